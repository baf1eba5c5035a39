package main

import (
	"context"
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// countryside returns l with a third of its floor under round patches of cost 3
// to 8, from 9 to 49 cells across, and with a road of cost 0.5, two cells wide,
// about every 128 cells each way.
func countryside(l level) level {
	g := newGame(l, route.EightWay)
	for left := len(g.floorIn(g.m.Bounds())) / 3; left > 0; {
		centre, radius := g.floor(), 4+g.random.IntN(21)
		terrain, _ := grid.Builtin('3' + g.random.Int32N(6))
		for _, p := range g.floorInDisc(centre, radius) {
			if g.m.At(p).Cost == 1 {
				left--
			}
			check(g.m.Set(p, terrain))
		}
	}
	g.layRoads(g.m.Width(), g.m.Height(), image.Pt)
	g.layRoads(g.m.Height(), g.m.Width(), func(y, x int) image.Point { return image.Pt(x, y) })
	l.m = g.m
	return l
}

// layRoads crosses the map's length with roads that change course now and then.
func (g *game) layRoads(length, breadth int, point func(along, across int) image.Point) {
	for range (breadth + 127) / 128 {
		across, drift := g.random.IntN(breadth), 0
		for along := range length {
			if along%16 == 0 {
				drift = g.random.IntN(3) - 1
			}
			across += drift * (along % 2)
			g.paint(square(point(along, across), 2), road)
		}
	}
}

func countrysidePaths() {
	for _, moves := range ways() {
		var t table
		for l := range likeGames {
			l = countryside(l)
			contenders := []contender{gruidAStar(l, moves), ours(l, moves, route.AStar), ours(l, moves, route.Auto)}
			if moves == route.EightWay {
				r := newRouter(l, moves)
				must(r.BuildIndex(context.Background(), route.IndexOptions{}))
				contenders = append(contenders, eachQuery("waysight with an index", l, finder(r, route.Auto, new(route.Path))))
			}
			t.add(l.family, race(len(l.queries), contenders...))
		}
		t.printRatios("countryside, " + moves.String() + " ways")
	}
}
