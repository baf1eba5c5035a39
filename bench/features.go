package main

import (
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// feature is a small change to a game.
type feature struct {
	name  string
	apply func(*game)
}

var features = []feature{
	{"plain", func(*game) {}},
	{"one mud cell", func(g *game) { g.paint(square(g.floor(), 1), mud) }},
	{"20 mud patches of 8×8", func(g *game) {
		for range 20 {
			g.paint(square(g.floor(), 8), mud)
		}
	}},
	{"one road cell", func(g *game) { g.paint(square(g.floor(), 1), road) }},
	{"20 ledges", func(g *game) { g.build(20, grid.Ledge) }},
	{"20 fences to jump", func(g *game) { g.build(20, grid.Fence); g.rules.JumpCost = new(2.0) }},
	{"50 avoided cells", func(g *game) {
		for i := range g.queries {
			for range 50 {
				g.queries[i].Avoid = append(g.queries[i].Avoid, g.floor())
			}
		}
	}},
	{"cut corners", func(g *game) { g.rules.Corners = route.Cut }},
	{"25 goals together", goalsTogether},
}

func goalsTogether(g *game) { g.each(func(q *route.Query) { q.To = g.floorIn(square(q.To[0], 5)) }) }

// raceFeatures races auto on a game for each feature.
func raceFeatures(l level, moves route.Moves, features []feature) []result {
	var contenders []contender
	for _, f := range features {
		g := newGame(l, moves)
		f.apply(g)
		contenders = append(contenders, g.contender(f.name, route.Auto).unchecked())
	}
	return race(len(l.queries), contenders...)
}

func smallChanges() {
	for _, moves := range ways() {
		var t table
		for l := range likeGames {
			t.add(l.family, raceFeatures(l, moves, features))
		}
		t.printSlowdowns("times slower than plain, " + moves.String() + " ways")
	}
}
