package main

import (
	"fmt"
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
			t.add(l.family, raceFeatures(l.sample(*queries), moves, linkings))
		}
		t.printSlowdowns("times slower than without links, " + moves.String() + " ways")
	}
}

// linkEdits adds a link, asks for a path along it, and takes it away, in one district of a map.
func linkEdits() {
	const ops, district = 5000, 256
	var t table
	for _, links := range []int{20, 10_000} {
		var contenders []contender
		for _, side := range []int{district, 4096} {
			g := newGame(level{m: must(grid.New(side, side))}, route.EightWay)
			g.link(links, grid.MaxSide)
			find := finder(must(route.New(g.m, g.rules)), route.Auto, new(route.Path))
			contenders = append(contenders, timed(fmt.Sprintf("%d×%d", side, side), func() float64 {
				for i := range ops {
					l := grid.Link{From: image.Pt(i%district, i*7%100), To: image.Pt(i*3%district, 100+i*5%100)}
					check(g.m.SetLink(l))
					find(l.From, l.To)
					g.m.RemoveLink(l.From, l.To)
				}
				return unchecked
			}))
		}
		t.add(fmt.Sprint("among ", links, " links"), race(ops, contenders...))
	}
	t.printRatios("a link's edit and a short query")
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
				t.add(l.family, race(len(g.queries), g.contender("waysight dijkstra", route.Dijkstra), g.contender("waysight auto", route.Auto)))
			}
			t.printRatios(f.name + ", " + moves.String() + " ways")
		}
	}
}
