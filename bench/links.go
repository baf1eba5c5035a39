package main

import (
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

var linkings = []feature{
	{"no link", func(*game) {}},
	{"1 portal", func(g *game) { g.link(1, grid.MaxSide) }},
	{"20 portals", func(g *game) { g.link(20, grid.MaxSide) }},
	{"20 ladders", func(g *game) { g.link(20, 8) }},
	{"200 portals", func(g *game) { g.link(200, grid.MaxSide) }},
	{"200 ladders", func(g *game) { g.link(200, 8) }},
	{"a world that wraps", (*game).wrap},
}

// link adds n links between cells of floor that are at most so far apart each way.
func (g *game) link(n, reach int) {
	for g.m.LinkCount() < n {
		from, to := g.floor(), g.floor()
		if reach < grid.MaxSide {
			to = from.Add(image.Pt(g.random.IntN(2*reach+1)-reach, g.random.IntN(2*reach+1)-reach))
		}
		if from != to && !g.m.At(to).Blocked {
			check(g.m.SetLink(grid.Link{From: from, To: to}))
		}
	}
}

func (g *game) wrap() {
	last := g.m.Bounds().Max.Sub(image.Pt(1, 1))
	for y := range g.m.Height() {
		check(g.m.AddLink(grid.Link{From: image.Pt(0, y), To: image.Pt(last.X, y)}))
	}
	for x := range g.m.Width() {
		check(g.m.AddLink(grid.Link{From: image.Pt(x, 0), To: image.Pt(x, last.Y)}))
	}
}

func fewLinks() {
	for _, moves := range ways() {
		var t table
		for l := range corpus() {
			l = l.sample(*queries)
			var contenders []contender
			for _, f := range linkings {
				g := newGame(l, moves)
				f.apply(g)
				contenders = append(contenders, g.contender(f.name, route.Auto).unchecked())
			}
			t.add(l.family, race(len(l.queries), contenders...))
		}
		t.printSlowdowns("times slower than without links, " + moves.String() + " ways")
	}
}

func manyLinks() {
	for _, moves := range ways() {
		for _, f := range []feature{
			{"10,000 portals", func(g *game) { g.link(10_000, grid.MaxSide) }},
			{"10,000 ladders", func(g *game) { g.link(10_000, 8) }},
		} {
			var t table
			for l := range corpus() {
				g := newGame(l.sample(*queries), moves)
				f.apply(g)
				t.add(l.family, race(len(g.queries), g.contender("waysight dijkstra", route.Dijkstra),
					g.contender("waysight astar", route.AStar), g.contender("waysight jps", route.JPS), g.contender("waysight auto", route.Auto)))
			}
			t.printRatios(f.name + ", " + moves.String() + " ways")
		}
	}
}
