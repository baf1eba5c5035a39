package route_test

import (
	"context"
	"errors"
	"image"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// These tests count expansions. None of the queries may search the whole map.

var eightWay = route.Rules{Moves: route.EightWay}

// ring returns the cells that are a number of steps from a centre.
func ring(centre image.Point, radius int) []image.Point {
	outer := image.Rect(-radius, -radius, radius+1, radius+1).Add(centre)
	return slices.DeleteFunc(area(outer), func(p image.Point) bool { return p.In(outer.Inset(1)) })
}

func fill(m *grid.Map, cells []image.Point, terrain grid.Terrain) {
	for _, p := range cells {
		check(m.Set(p, terrain))
	}
}

// pillars returns a square map with a rock every 8 cells.
func pillars(side int) *grid.Map {
	m := must(grid.New(side, side))
	for _, p := range area(image.Rect(0, 0, side/8, side/8)) {
		check(m.Set(p.Mul(8).Add(image.Pt(7, 7)), grid.Rock))
	}
	return m
}

func TestAnEndThatIsShutInNeedsNoFlood(t *testing.T) {
	inside, outside := image.Pt(203, 203), image.Pt(198, 203)
	for name, shut := range map[string]func(*grid.Map, *route.Rules, *route.Query){
		"by avoided cells": func(_ *grid.Map, _ *route.Rules, q *route.Query) { q.Avoid = ring(inside, 2) },
		"by new rock":      func(m *grid.Map, _ *route.Rules, _ *route.Query) { fill(m, ring(inside, 2), grid.Rock) },
		"by rock, on a budget": func(m *grid.Map, _ *route.Rules, q *route.Query) {
			fill(m, ring(inside, 2), grid.Rock)
			q.MaxExpanded = new(1000)
		},
		"by ledges": func(m *grid.Map, _ *route.Rules, q *route.Query) {
			room := image.Rect(-1, -1, 2, 2).Add(inside)
			for _, p := range area(room.Inset(-1)) {
				for side := range grid.Dir(4) {
					if next := p.Add(side.Step()); p.In(room) != next.In(room) && p.In(room) == q.From.In(room) {
						check(m.SetWall(p, side, grid.Ledge))
					}
				}
			}
		},
		"by forbidden steps": func(_ *grid.Map, rules *route.Rules, _ *route.Query) {
			moat := ring(inside, 2)
			rules.MinStepCost, rules.StepCost = 1, func(_, to image.Point) float64 {
				return map[bool]float64{false: 1, true: route.Blocked}[slices.Contains(moat, to)]
			}
		},
	} {
		for _, q := range []route.Query{
			{From: outside, To: []image.Point{inside}},
			{From: outside, To: []image.Point{inside, inside.Add(image.Pt(1, 0))}},
			{From: inside, To: []image.Point{outside, outside.Add(image.Pt(0, 1))}},
		} {
			for _, q.Algorithm = range []route.Algorithm{route.Auto, route.Dijkstra, route.AStar, route.JPS} {
				m, rules, p := pillars(400), eightWay, new(route.Path)
				r := must(route.New(m, rules))
				if shut(m, &rules, &q); rules.StepCost != nil {
					r = must(route.New(m, rules))
				}
				for _, q.Nearest = range []bool{false, true} {
					err := r.Search(t.Context(), q, p)
					if errors.Is(err, route.ErrNotExact) {
						continue
					}
					if want := map[bool]error{false: route.ErrNoPath}[q.Nearest]; !errors.Is(err, want) || p.Reached() || p.Expanded() > 1000 {
						t.Errorf("%s: got %v after %d expansions for %+v", name, err, p.Expanded(), q)
					}
				}
			}
		}
	}
}

func TestEveryKindOfQueryRenewsTheRegions(t *testing.T) {
	start, behind, afar := image.Pt(198, 10), image.Pt(202, 10), image.Pt(2, 398)
	for name, q := range map[string]route.Query{
		"an avoided cell": {To: []image.Point{behind}, Avoid: pts(5, 5)},
		"one more goal":   {To: []image.Point{behind, afar}},
		"nearest":         {To: []image.Point{behind}, Avoid: pts(5, 5), Nearest: true},
	} {
		for _, q.Algorithm = range []route.Algorithm{route.Auto, route.AStar, route.JPS} {
			m := pillars(400)
			fill(m, area(image.Rect(200, 1, 201, 400)), grid.Rock)
			r := must(route.New(m, eightWay))
			check(m.Set(image.Pt(200, 0), grid.Rock))
			q.From = start
			var got, want route.Path
			wantErr := must(route.New(m, eightWay)).Search(t.Context(), q, &want)
			var err error
			for range 10 {
				err = r.Search(t.Context(), q, &got)
			}
			if !errors.Is(err, wantErr) || got.Expanded() != want.Expanded() || got.Expanded() > 5000 {
				t.Errorf("%s, %v: got %v after %d expansions; a new Router makes %d", name, q.Algorithm, err, got.Expanded(), want.Expanded())
			}
		}
	}
}

// Here every diagonal is shared by the sweeps of many corners. A wall hides the
// goal, so all of them are expanded, and none should be many times.
func TestJumpSearchAmongPillarsExpandsEachCornerAboutOnce(t *testing.T) {
	const side = 800
	m := pillars(side)
	fill(m, area(image.Rect(side-20, 0, side-19, side-1)), grid.Rock)
	for _, moves := range []route.Moves{route.FourWay, route.EightWay} {
		r := must(route.New(m, route.Rules{Moves: moves}))
		var jps, astar route.Path
		check(r.Search(t.Context(), route.Query{To: pts(side-2, 0), Algorithm: route.JPS}, &jps))
		check(r.Search(t.Context(), route.Query{To: pts(side-2, 0), Algorithm: route.AStar}, &astar))
		if corners := 4 * side / 8 * side / 8; jps.Cost() != astar.Cost() || jps.Expanded() > 2*corners {
			t.Errorf("%v ways: cost %v, want %v; %d expansions for %d corners", moves, jps.Cost(), astar.Cost(), jps.Expanded(), corners)
		}
	}
}

// afterChecks is a context that is cancelled once its Err has been asked.
type afterChecks struct {
	context.Context
	cancel func()
}

func (c afterChecks) Err() error {
	defer c.cancel()
	return c.Context.Err()
}

func TestWorkBesideTheSearchHeedsContextAndBudget(t *testing.T) {
	m := must(grid.New(1000, 1000))
	fill(m, area(image.Rect(10, 0, 1000, 1000)), grid.Rock)
	r, p := must(route.New(m, eightWay)), new(route.Path)
	q := route.Query{To: area(image.Rect(872, 500, 1000, 628)), Nearest: true}
	if err := r.Search(t.Context(), q, p); err != nil || p.End() != image.Pt(9, 500) {
		t.Errorf("the path ends at %v (%v)", p.End(), err)
	}
	search := func(r *route.Router, q route.Query) error {
		ctx, cancel := context.WithCancel(t.Context())
		return r.Search(afterChecks{ctx, cancel}, q, p)
	}
	if err := search(r, q); !errors.Is(err, context.Canceled) || p.Expanded() != 0 {
		t.Errorf("looking for the nearest cell gives %v after %d expansions", err, p.Expanded())
	}
	if err := search(must(route.New(m, route.Rules{Size: 5})), route.Query{To: pts(0, 1), Avoid: q.To}); !errors.Is(err, context.Canceled) {
		t.Errorf("avoiding cells with a large unit gives %v", err)
	}
	q.MaxExpanded = new(100)
	if err := r.Search(t.Context(), q, p); !errors.Is(err, route.ErrGaveUp) {
		t.Errorf("a small budget gives %v", err)
	}
}

// Each pocket is a miss, and there are more than the query has patience for.
func TestNearestAmongManyPockets(t *testing.T) {
	w := worldOf(nil, must(grid.New(41, 41)), route.Rules{})
	var avoid []image.Point
	for _, p := range area(image.Rect(5, 5, 36, 36)) {
		if (p.X+p.Y)%2 == 1 {
			avoid = append(avoid, p)
		}
	}
	w.verify(t, w.Router(), route.Query{From: image.Pt(0, 3), To: pts(20, 20), Avoid: avoid, Nearest: true})
}

func TestAutoJumpsOnMapsThatAreMostlyPlain(t *testing.T) {
	for name, change := range map[string]func(*grid.Map, *route.Rules, *route.Query){
		"mud": func(m *grid.Map, _ *route.Rules, _ *route.Query) {
			fill(m, ring(image.Pt(50, 50), 4), grid.Terrain{Char: 'm', Cost: 3})
		},
		"a road": func(m *grid.Map, _ *route.Rules, _ *route.Query) {
			fill(m, pts(50, 50), grid.Terrain{Char: 'r', Cost: 0.5})
		},
		"a ledge": func(m *grid.Map, _ *route.Rules, _ *route.Query) {
			check(m.SetWall(image.Pt(50, 50), grid.East, grid.Ledge))
		},
		"a fence": func(m *grid.Map, rules *route.Rules, _ *route.Query) {
			rules.JumpCost = new(1.0)
			check(m.SetWall(image.Pt(50, 50), grid.East, grid.Fence))
		},
		"avoided cells": func(_ *grid.Map, _ *route.Rules, q *route.Query) { q.Avoid = pts(50, 50, 20, 20) },
		"cut corners":   func(_ *grid.Map, rules *route.Rules, _ *route.Query) { rules.Corners = route.Cut },
		"a goal area":   func(_ *grid.Map, _ *route.Rules, q *route.Query) { q.To = area(image.Rect(190, 5, 195, 10)) },
	} {
		for _, moves := range []route.Moves{route.FourWay, route.EightWay} {
			m, rules, q, p := must(grid.New(200, 200)), route.Rules{Moves: moves}, route.Query{To: pts(190, 5)}, new(route.Path)
			fill(m, area(image.Rect(100, 0, 101, 190)), grid.Rock)
			change(m, &rules, &q)
			if check(must(route.New(m, rules)).Search(t.Context(), q, p)); p.Algorithm() != route.JPS || p.Expanded() > 400 {
				t.Errorf("%s, %v ways: %v makes %d expansions", name, moves, p.Algorithm(), p.Expanded())
			}
		}
	}
}
