package main

import (
	"cmp"
	"runtime"
	"slices"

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
		runtime.KeepAlive(l)
	}
	times.printRatios("a new Router")
	memory.printValues("bytes a cell")
}

func heapBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
