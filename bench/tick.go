package main

import (
	"context"
	"fmt"
	"image"
	"runtime"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

const (
	ticks, units, buildings, dangers = 10, 500, 20, 20
	buildingSide, dangerRadius       = 4, 10
	dangerCost, goalRange            = 5, 30
)

// moment is the state of a game in one tick.
type moment struct {
	units, goals  []image.Point
	built, danger []image.Point
}

// script returns the ticks of a game on plain's map. Units and dangers wander, and
// buildings go up anywhere else. No step depends on a path, so all can play it.
func script(plain level) []moment {
	g := newGame(plain, route.EightWay)
	r, reach := must(route.New(g.m, g.rules)), new(route.Field)
	wanderers := make([]image.Point, units+dangers)
	for i := range wanderers {
		wanderers[i] = g.floor()
	}
	moments := make([]moment, ticks)
	for i := range moments {
		for j, p := range wanderers {
			wanderers[j] = pickOne(g, g.floorIn(square(p, 3)))
		}
		now := &moments[i]
		now.units = slices.Clone(wanderers[:units])
		for _, p := range now.units {
			check(r.Field(context.Background(), route.FieldQuery{From: []image.Point{p}, MaxCost: new(float64(goalRange))}, reach))
			now.goals = append(now.goals, pickOne(g, slices.DeleteFunc(g.floorInDisc(p, goalRange), func(goal image.Point) bool {
				_, near := reach.Cost(goal)
				return !near
			})))
		}
		for _, p := range wanderers[units:] {
			now.danger = append(now.danger, g.floorInDisc(p, dangerRadius)...)
		}
		for left := buildings; left > 0; {
			site := square(g.floor(), buildingSide)
			if onSite := func(p image.Point) bool { return p.In(site) }; !slices.ContainsFunc(now.units, onSite) && !slices.ContainsFunc(now.goals, onSite) {
				now.built, left = append(now.built, g.floorIn(site)...), left-1
			}
		}
	}
	return moments
}

func pickOne(g *game, cells []image.Point) image.Point { return cells[g.random.IntN(len(cells))] }

// player plays a script on its own copy of a map.
type player struct {
	ground, m *grid.Map
	rules     route.Rules
	// mark lays down a moment's danger and units, or takes them up, and readies the query.
	mark func(now *moment, on bool, q *route.Query)
}

func (pl *player) contender(name string, moments []moment) contender {
	r, last := must(route.New(pl.m, pl.rules)), new(moment)
	var q route.Query
	var path route.Path
	play := func() (sum float64) {
		for i := range moments {
			now := &moments[i]
			for _, p := range last.built {
				check(pl.m.Set(p, pl.ground.At(p)))
			}
			pl.mark(last, false, &q)
			pl.mark(now, true, &q)
			for _, p := range now.built {
				check(pl.m.Set(p, grid.Rock))
			}
			for j, p := range now.units {
				q.From, q.To = p, now.goals[j:j+1]
				sum += costOf(r, q, &path)
			}
			last = now
		}
		return sum
	}
	return timed(name, play).warmed()
}

func withStepCost(l level) *player {
	costs := newCostTable(l.m)
	rules := route.Rules{Moves: route.EightWay, StepCost: costs.stepCost, MinStepCost: road.Cost}
	plain := slices.Clone(costs.costs)
	return &player{l.m, l.m.Clone(), rules, func(now *moment, on bool, q *route.Query) {
		for _, p := range now.danger {
			if *costs.at(p) = plain[p.Y*costs.width+p.X]; on {
				*costs.at(p) += dangerCost
			}
		}
		q.Avoid = now.units
	}}
}

func withPaint(l level) *player {
	m, dangerous := l.m.Clone(), map[float64]grid.Terrain{}
	for _, t := range m.Terrains() {
		dangerous[t.Cost] = dearer(t, dangerCost)
	}
	return &player{l.m, m, route.Rules{Moves: route.EightWay}, func(now *moment, on bool, q *route.Query) {
		for _, p := range now.danger {
			t := l.m.At(p)
			if on {
				t = dangerous[t.Cost]
			}
			check(m.Set(p, t))
		}
		q.Avoid = now.units
	}}
}

func withOverlay(l level) *player {
	m := l.m.Clone()
	overlay := must(route.NewOverlay(m))
	return &player{l.m, m, route.Rules{Moves: route.EightWay}, func(now *moment, on bool, q *route.Query) {
		if q.Overlay = overlay; !on {
			overlay.Clear()
			return
		}
		for _, p := range now.danger {
			check(overlay.SetExtra(p, dangerCost))
		}
		for _, p := range now.units {
			check(overlay.SetAvoided(p, true))
		}
	}}
}

func wholeTicks() {
	var t table
	var allocating []string
	for l := range gameMaps {
		moments := script(l)
		l = countryside(l)
		overlaid := withOverlay(l).contender("an overlay", moments)
		t.add(l.family, race(ticks, withStepCost(l).contender("StepCost and Avoid", moments), withPaint(l).contender("painting and Avoid", moments), overlaid))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		overlaid.pass()
		runtime.ReadMemStats(&after)
		if n := after.Mallocs - before.Mallocs; n > 0 {
			allocating = append(allocating, fmt.Sprintf("%s %s (%d a tick)", l.family, l.name, n/ticks))
		}
	}
	t.printRatios("a tick")
	fmt.Printf("\nmaps on which a tick with an overlay allocates: %v\n", allocating)
}
