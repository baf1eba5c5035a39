package main

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"
	"time"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/movingai"
	"github.com/waysight/waysight/route"
)

// crossing returns l with the quarter of its queries whose ends are furthest apart.
func crossing(l level) level {
	apart := func(q movingai.Query) int { v := q.To.Sub(q.From); return v.X*v.X + v.Y*v.Y }
	l.queries = slices.SortedStableFunc(slices.Values(l.queries), func(a, b movingai.Query) int {
		return cmp.Compare(apart(b), apart(a))
	})[:(len(l.queries)+3)/4]
	return l
}

// liveGame is a game whose map is edited as it goes, the same way in every copy.
type liveGame struct {
	*game
	ends map[image.Point]bool // of its queries, which stay open
}

func newLiveGame(l level, avoided int, indexed bool) liveGame {
	g := liveGame{newGame(l, route.EightWay), map[image.Point]bool{}}
	for _, q := range l.queries {
		g.ends[q.From], g.ends[q.To] = true, true
	}
	for i := range g.queries {
		for range avoided {
			g.queries[i].Avoid = append(g.queries[i].Avoid, g.spot())
		}
	}
	if g.router = must(route.New(g.m, g.rules)); indexed {
		check(g.router.KeepIndex())
		must(g.router.BuildIndex(context.Background(), route.IndexOptions{}))
	}
	return g
}

func (g liveGame) spot() image.Point {
	for {
		if p := g.floor(); !g.ends[p] {
			return p
		}
	}
}

var roundOfEdits = []grid.Terrain{grid.Rock, grid.Rock, mud, grid.Floor, road}

func (g liveGame) edit(terrains ...grid.Terrain) {
	for _, t := range terrains {
		check(g.m.Set(g.spot(), t))
	}
}

// touch has the Router catch up with its map.
func (g liveGame) touch() {
	must(g.router.Find(g.queries[0].From, g.queries[0].From))
}

// rounds plays n rounds of edits and ten queries. Its passes go on from each other.
func (g liveGame) rounds(name string, n int) contender {
	var p route.Path
	return timed(name, func() (sum float64) {
		for i := range 10 * n {
			if i%10 == 0 {
				g.edit(roundOfEdits...)
			}
			sum += costOf(g.router, g.queries[i%len(g.queries)], &p)
		}
		return sum
	})
}

func liveIndex() {
	var fresh, playing, worn table
	worst := findings{}
	for l := range gameMaps {
		l = crossing(countryside(l))
		bare, kept := newLiveGame(l, 20, false), newLiveGame(l, 20, true)
		compare := func(t *table, what string, results []result) {
			t.add(l.family, results)
			if len(results) > 1 {
				worst.note("least gain, "+what, l, results[0].micros/results[1].micros, math.Min)
			}
		}
		both := func() []contender {
			return []contender{bare.contender("no index", route.Auto), kept.contender("a kept index", route.Auto)}
		}
		compare(&fresh, "fresh", race(len(l.queries), append(both(), gruidAStar(l, route.EightWay).unchecked())...))
		each := (100 + *rounds - 1) / *rounds
		compare(&playing, "under edits", relay(10*each, bare.rounds("no index", each), kept.rounds("a kept index", each)))
		for range 1000 - each**rounds {
			bare.edit(roundOfEdits...)
			kept.edit(roundOfEdits...)
			kept.touch()
		}
		compare(&worn, "after 5,000", race(len(l.queries), both()...))
	}
	fresh.printRatios("fresh")
	playing.printRatios("100 rounds of 5 edits and 10 queries")
	worn.printRatios("after 5,000 edits")
	worst.print()
}

// mending times single edits, each with the query that accounts for it.
func mending() {
	const edits = 200
	var t table
	for l := range gameMaps {
		for _, terrain := range []grid.Terrain{grid.Rock, {Name: "bog", Cost: 9}, grid.Floor, road} {
			g := newLiveGame(countryside(l), 0, true)
			g.edit(road) // so that it has its own planes
			g.touch()
			var times []float64
			for len(times) < edits {
				if p := g.spot(); terrain.Blocked || terrain.Cost > 8 || g.m.At(p).Cost > terrain.Cost {
					start := time.Now()
					check(g.m.Set(p, terrain))
					g.touch()
					times = append(times, time.Since(start).Seconds()*1e6)
				}
			}
			for _, micros := range times {
				t.put(terrain.Name+", mean µs", l.family, micros)
			}
			t.put(terrain.Name+", worst µs", l.family, slices.Max(times))
		}
	}
	t.printValues("an edit")
}

func (g liveGame) overlayDanger() {
	overlay := must(route.NewOverlay(g.m))
	for p, extra := range g.danger(16) {
		check(overlay.SetExtra(p, extra))
	}
	for i := range g.queries {
		g.queries[i].Overlay = overlay
	}
}

func blockedLabels() {
	var plain, rocks, avoided, overlaid, opened table
	for l := range likeGames {
		index := must(newRouter(l, route.EightWay).BuildIndex(context.Background(), route.IndexOptions{}))
		compare := func(t *table, avoid int, change func(liveGame)) {
			bare, kept := newLiveGame(l, avoid, false), newLiveGame(l, avoid, false)
			check(kept.router.KeepIndex())
			check(kept.router.UseIndex(index))
			change(bare)
			change(kept)
			t.add(l.family, race(len(l.queries), bare.contender("no index", route.Auto), kept.contender("a kept index", route.Auto)))
		}
		compare(&plain, 0, func(liveGame) {})
		compare(&rocks, 0, func(g liveGame) { g.edit(slices.Repeat([]grid.Terrain{grid.Rock}, 50)...) })
		compare(&avoided, 50, func(liveGame) {})
		compare(&overlaid, 0, liveGame.overlayDanger)
		compare(&opened, 0, func(g liveGame) { g.edit(road) })
	}
	plain.printRatios("no edits")
	rocks.printRatios("50 rocks dropped")
	avoided.printRatios("50 avoided cells")
	overlaid.printRatios("discs of extra cost")
	opened.printRatios("one cell of road")
}
