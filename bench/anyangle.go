package main

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/movingai"
	"github.com/waysight/waysight/route"
)

// anyAngle checks no answers: the lines are shorter than paths, and a peer's unit is a point.
func anyAngle() {
	var t table
	for l := range corpus() {
		l = l.sample(*queries)
		smoothed := newGame(l, route.EightWay)
		smoothed.each(func(q *route.Query) { q.Smooth = true })
		contenders := append([]contender{
			ours(l, route.EightWay, route.Auto), smoothed.contender("smoothed", route.Auto), lineGame(l).contender("any angle", route.Auto),
		}, natives(l)...)
		for i, c := range contenders {
			contenders[i] = c.unchecked()
		}
		t.add(l.family, race(len(l.queries), contenders...))
	}
	t.printSlowdowns("times slower")
}

func lineGame(l level) *game {
	g := newGame(l, route.EightWay)
	g.each(func(q *route.Query) { q.AnyAngle = true })
	return g
}

func ofQueries(change func(g *game, q *route.Query)) func(*game) {
	return func(g *game) { g.each(func(q *route.Query) { change(g, q) }) }
}

var lineFeatures = []feature{
	{"plain", func(*game) {}},
	{"25 goals together", goalsTogether},
	{"4 goals apart", ofQueries(func(g *game, q *route.Query) { q.To = append(q.To, g.floor(), g.floor(), g.floor()) })},
	{"an area of 64×64", ofQueries(func(_ *game, q *route.Query) { q.ToArea = []image.Rectangle{square(q.To[0], 64)} })},
	{"a predicate", ofQueries(func(_ *game, q *route.Query) { q.To, q.Where = nil, q.To[0].Eq })},
	{"nearest to any cell", ofQueries(func(g *game, q *route.Query) {
		q.To, q.Nearest = []image.Point{{g.random.IntN(g.m.Width()), g.random.IntN(g.m.Height())}}, true
	})},
	{"nearest for a cost of 30", ofQueries(func(_ *game, q *route.Query) { q.Nearest, q.MaxCost = true, new(30.0) })},
	{"200 fences", func(g *game) { g.build(200, grid.Fence) }},
	{"one mud cell", func(g *game) { g.paint(square(g.floor(), 1), mud) }},
}

// lineOptions races each option at any angle, beside the same by 8 ways.
func lineOptions() {
	var t table
	for l := range likeGames {
		for _, f := range lineFeatures {
			steps, line := newGame(l, route.EightWay), lineGame(l)
			f.apply(steps)
			f.apply(line)
			t.add(f.name, race(len(l.queries), steps.contender("8 ways", route.Auto).unchecked(), line.contender("any angle", route.Auto).unchecked()))
		}
		first := func(name string, anyAngle bool) contender {
			q := route.Query{From: l.queries[0].From, To: []image.Point{l.queries[0].To}, AnyAngle: anyAngle, Algorithm: route.Dijkstra, MaxExpanded: new(0)}
			return timed(name, func() float64 {
				_ = newRouter(l, route.EightWay).Search(context.Background(), q, new(route.Path)) // it gives up once it is ready
				return unchecked
			})
		}
		t.add("a new Router, made ready", race(1, first("8 ways", false), first("any angle", true)))
	}
	t.printSlowdowns("times slower")
}

// scatteredLines races lines across open ground with a rock here and there, where each corner
// sees many others.
func scatteredLines() {
	const side = 1024
	var t table
	rocks := func(n int) *game {
		g := newGame(level{m: must(grid.New(side, side))}, route.EightWay)
		g.drop(n)
		return g
	}
	for i, g := range []*game{rocks(500), rocks(10_000), pillars(side, route.Query{})} {
		name := []string{"500 rocks", "10,000 rocks", "pillars"}[i]
		for _, wall := range []int{0, side - 3} {
			if g.paint(image.Rect(side/2, 0, side/2+1, wall), grid.Rock); wall > 0 {
				name += " and a wall"
			}
			l := level{m: g.m}
			for range 20 {
				l.queries = append(l.queries, movingai.Query{From: g.floor(), To: g.floor()})
			}
			t.add(name, race(len(l.queries), ours(l, route.EightWay, route.Auto).unchecked(), lineGame(l).contender("any angle", route.Auto).unchecked()))
		}
	}
	t.printSlowdowns("times slower")
}

// longSmoothing has paths along maps that repeat a few columns.
func longSmoothing() {
	var t table
	for _, pattern := range []struct{ name, rows string }{{"open", "... ... ..."}, {"posts", "....... ...#... ......."}, {"terrain", "221 322 321"}} {
		var contenders []contender
		for _, cells := range []int{1_000, 1_000_000} {
			rows := strings.Fields(pattern.rows)
			for y, row := range rows {
				rows[y] = strings.Repeat(row, cells/len(row))
			}
			g := newGame(level{m: must(grid.FromRows(rows))}, route.EightWay)
			q := route.Query{From: image.Pt(2, 1), To: []image.Point{{g.m.Width() - 1, 2}}, Smooth: true}
			g.queries = slices.Repeat([]route.Query{q}, 1_000_000/cells)
			contenders = append(contenders, g.contender(fmt.Sprintf("paths of %d cells", cells), route.Auto).unchecked())
		}
		t.add(pattern.name, race(1000, contenders...))
	}
	t.printSlowdowns("finding and smoothing, for 1000 cells")
}
