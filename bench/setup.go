package main

import (
	"cmp"
	"fmt"
	"image"
	"runtime"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/movingai"
	"github.com/waysight/waysight/route"
)

func setup() {
	var times, memory table
	for l := range corpus() {
		long := l
		long.queries = []movingai.Query{slices.MaxFunc(l.queries, func(a, b movingai.Query) int { return cmp.Compare(a.Length, b.Length) })}
		yardstick := gruidAStar(long, route.EightWay)
		yardstick.name = "gruid A*, the longest query"
		times.add(l.family, race(1, yardstick, timed("waysight route.New", func() float64 {
			newRouter(l, route.EightWay)
			return unchecked
		})))

		cells, before := float64(l.m.Width()*l.m.Height()), heapBytes()
		r := must(route.New(l.m.Clone(), route.Rules{Moves: route.EightWay}))
		compiled := heapBytes()
		for _, q := range l.sample(*queries).queries {
			for _, algorithm := range []route.Algorithm{route.Auto, route.AStar} {
				finder(r, algorithm, new(route.Path))(q.From, q.To)
			}
		}
		memory.put("map and Router", l.family, (compiled-before)/cells)
		memory.put("one goroutine's scratch", l.family, (heapBytes()-compiled)/cells)
		runtime.KeepAlive(r)
		memory.put("map and Router, with terrain", l.family, bytesPerCell(newGame(countryside(l), route.EightWay)))
		fenced := newGame(countryside(l), route.EightWay)
		fenced.build(20, grid.Fence)
		fenced.rules.JumpCost = new(2.0)
		memory.put("and with walls to jump", l.family, bytesPerCell(fenced))
		runtime.KeepAlive(l)
	}
	times.printRatios("a new Router")
	memory.printValues("bytes a cell")
	smallStart()
}

func bytesPerCell(g *game) float64 {
	before := heapBytes()
	r := must(route.New(g.m.Clone(), g.rules))
	taken := heapBytes() - before
	runtime.KeepAlive(r)
	return taken / float64(g.m.Width()*g.m.Height())
}

// smallStart races a new Router and its first query on a small and a large map,
// for the same number of cells.
func smallStart() {
	const cells = 8 * 512 * 512
	var t table
	for _, rockPercent := range []int{0, 10} {
		start := func(width, height int) contender {
			g := newGame(level{m: must(grid.New(width, height))}, route.EightWay)
			g.drop(width * height * rockPercent / 100)
			from, to := g.floorIn(image.Rect(3, 3, 6, 6))[0], g.floorIn(image.Rect(width-6, height-6, width-3, height-3))[0]
			return timed(fmt.Sprintf("%d×%d", width, height), func() float64 {
				for range cells / (width * height) {
					must(must(route.New(g.m, g.rules)).Find(from, to))
				}
				return unchecked
			})
		}
		t.add(fmt.Sprintf("%d%% rock", rockPercent), race(cells/1000, start(512, 512), start(40, 30)))
	}
	t.printSlowdowns("a new Router and its first query, for 1000 cells")
}

func heapBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
