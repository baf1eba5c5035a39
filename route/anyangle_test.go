package route_test

import (
	"context"
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/route"
)

// evenWorld is one where the line is exact: of rock, thin walls, pinches and corridors.
func evenWorld(r *rand.Rand, side int) *world {
	w := plainWorld(r, 1+r.IntN(side), 1+r.IntN(side))
	if w.OneIn(10) {
		w.Map = maptest.Join(w.Map, must(grid.New(1+r.IntN(side), 1+r.IntN(4))))
	}
	w.Rules.Corners, w.Rules.Size = pick(r, route.Strict, route.Cut, route.Squeeze), pick(r, 1, 1, 1, 2, 3)
	w.Rules.Terrain = map[string]float64{"floor": pick(r, 1, 1, 0.25, 7)}
	w.Rock, w.Walls = w.Rock/float64(w.Rules.Size*w.Rules.Size), w.Walls/float64(w.Rules.Size*w.Rules.Size)
	w.scatter()
	for range r.IntN(4) {
		size, p := w.Rules.Size, w.Point()
		if w.OneIn(2) { // two squares that are free meet at one point between these
			w.fill(image.Rectangle{p, p.Add(image.Pt(1, 1))}, grid.Rock)
			w.fill(image.Rectangle{p, p.Add(image.Pt(1, 1))}.Add(image.Pt(pick(r, size+1, -size-1), size+1)), grid.Rock)
			continue
		}
		corridor := pick(r, image.Rect(0, 0, size, side/2), image.Rect(0, 0, side/2, size)).Add(p)
		w.fill(corridor.Inset(-1), grid.Rock)
		w.fill(pick(r, corridor.Add(image.Pt(0, 1)), corridor.Add(image.Pt(1, 0))).Union(corridor), grid.Floor)
	}
	return w
}

func (w *world) fill(r image.Rectangle, terrain grid.Terrain) {
	for _, p := range w.Cells(r) {
		check(w.Map.Set(p, terrain))
	}
}

// lineQuery has any option but those that make a line inexact.
func (w *world) lineQuery() route.Query {
	q := w.query()
	q.AnyAngle, q.Smooth, q.Avoid, q.Extra, q.Overlay = true, false, nil, nil, nil
	return q
}

func TestLinesAreTheShortestUnderEdits(t *testing.T) {
	forEachSeed(t, 500, func(t *testing.T, r *rand.Rand) {
		w := evenWorld(r, pick(r, 8, 14, 20))
		router := w.Router()
		for range 4 {
			if q := w.lineQuery(); w.OneIn(4) {
				w.verifyPartial(t, router, q, r.IntN(8))
			} else {
				w.verifyEdited(t, router, q)
			}
			for range pick(r, 1, 1, 5, 2000) {
				w.Edit()
			}
		}
	})
}

func TestLinesToEveryCell(t *testing.T) {
	forEachSeed(t, 100, func(t *testing.T, r *rand.Rand) {
		w := evenWorld(r, 24)
		router, q, p := w.Router(), route.Query{From: w.Foothold(), AnyAngle: true}, new(route.Path)
		unit := w.unitFor(q)
		for goal, cost := range unit.LineCostsFrom(q.From) {
			q.To = []image.Point{goal}
			v := verdict{unit: unit, query: q, exact: true, cost: cost}
			if fault := v.fault(p, router.Search(t.Context(), q, p)); fault != nil {
				t.Fatalf("%v\n%+v\n%v", fault, q, w)
			}
		}
	})
}

// The rule by squares is the one that a sliding square needs, whatever the walls.
func TestLegalSegmentsAreThoseThatClipNothing(t *testing.T) {
	forEachSeed(t, 300, func(t *testing.T, r *rand.Rand) {
		w := evenWorld(r, 8)
		unit := w.unitFor(route.Query{AnyAngle: true})
		for range 20 {
			if a, b := w.Foothold(), w.Foothold(); a != b && unit.IsLegalSegment(a, b) == unit.Clips(a, b) {
				t.Fatalf("from %v to %v, clips is %v, and so is legal\n%v", a, b, unit.Clips(a, b), w)
			}
		}
	})
}

// There the ends are too many to list at once.
func TestLinesToAPredicateOnALargeMap(t *testing.T) {
	forEachSeed(t, 60, func(t *testing.T, r *rand.Rand) {
		w := plainWorld(r, 150, 130)
		router, salt, rarity := w.scatter().Router(), r.IntN(5000), pick(r, 50, 2000, 10_000)
		where := func(p image.Point) bool { return (p.X*p.Y+7*p.X+salt)%rarity == 0 }
		q := route.Query{From: w.Foothold(), Escape: true, MaxCost: pick(r, nil, nil, new(20.0), new(70.0)), Within: new(0.0), AnyAngle: true}
		q.To = slices.DeleteFunc(w.Cells(w.Map.Bounds()), func(p image.Point) bool { return !where(p) })
		var asked, listed route.Path
		_ = router.Search(t.Context(), q, &listed)
		q.To, q.Within, q.Where, q.Nearest = w.Points(1), new(300.0), where, w.OneIn(2)
		q.Partial, q.MaxExpanded = true, pick(r, nil, new(1_000_000))
		err := router.Search(t.Context(), q, &asked)
		if asked.Reached() != listed.Reached() || asked.Reached() && !near(asked.WaypointLength(), listed.WaypointLength()) {
			t.Fatalf("asking gives %v (%v), and listing %v\n%+v", asked.WaypointLength(), err, listed.WaypointLength(), q)
		}
	})
}

func TestWhyALineIsNotExact(t *testing.T) {
	for want, change := range map[string]func(m *grid.Map, rules *route.Rules, q *route.Query){
		"": func(m *grid.Map, _ *route.Rules, _ *route.Query) {
			check(m.SetWall(image.Pt(4, 0), grid.South, grid.Fence))
		},
		"the terrains differ in cost": func(m *grid.Map, _ *route.Rules, _ *route.Query) {
			check(m.Set(image.Pt(4, 0), grid.Terrain{Char: 'm', Cost: 2}))
		},
		"the map has one-way walls": func(m *grid.Map, _ *route.Rules, _ *route.Query) {
			check(m.SetWall(image.Pt(4, 0), grid.South, grid.Ledge))
		},
		"the map has links": func(m *grid.Map, _ *route.Rules, _ *route.Query) {
			check(m.AddLink(grid.Link{From: image.Pt(4, 0), To: image.Pt(4, 2)}))
		},
		"cells have extra costs": func(_ *grid.Map, _ *route.Rules, q *route.Query) {
			q.Extra = []route.Extra{{At: image.Pt(4, 0), Cost: 1}}
		},
		"cells are avoided": func(_ *grid.Map, _ *route.Rules, q *route.Query) { q.Avoid = pts(4, 0) },
		"walls can be jumped": func(m *grid.Map, rules *route.Rules, _ *route.Query) {
			rules.JumpCost = new(1.0)
			check(m.SetWall(image.Pt(4, 0), grid.South, grid.Fence))
		},
	} {
		m, rules, q, p := must(grid.New(5, 3)), route.Rules{}, route.Query{To: pts(3, 1), AnyAngle: true}, new(route.Path)
		change(m, &rules, &q)
		check(must(route.New(m, rules)).Search(t.Context(), q, p))
		if line := slices.Collect(p.Waypoints()); p.WhyNotExact() != want || p.Exact() != (want == "") || !slices.Equal(line, pts(0, 0, 3, 1)) {
			t.Errorf("want %q, but %v has exact %v: %q", want, line, p.Exact(), p.WhyNotExact())
		}
	}
}

// A limit that was read from an answer must allow that answer.
func TestMaxCostBoundsTheLine(t *testing.T) {
	router, p := must(route.New(must(grid.New(9, 9)), route.Rules{})), new(route.Path)
	for goal, limits := range map[image.Point][2]float64{{8, 8}: {8 * 8119.0 / 5741, 11.3137}, {1, 2}: {2.236068, 2.23606}, {2, 3}: {3.605551, 3.60554}, {3, 4}: {5, 4.99999}} {
		for i, want := range []error{nil, route.ErrNoPath} {
			if err := router.Search(t.Context(), route.Query{To: []image.Point{goal}, AnyAngle: true, MaxCost: &limits[i]}, p); !errors.Is(err, want) {
				t.Errorf("to %v for %v: got %v", goal, limits[i], err)
			}
		}
	}
	router = routerOn(route.Rules{Terrain: map[string]float64{"floor": grid.MinCost}}, "...")
	for limit, want := range map[float64]error{0.002: nil, 0.00199999: route.ErrNoPath} {
		if err := router.Search(t.Context(), route.Query{To: pts(2, 0), AnyAngle: true, MaxCost: &limit}, p); !errors.Is(err, want) {
			t.Errorf("on the cheapest ground for %v: got %v", limit, err)
		}
	}
}

// Rays here differ by as little as any can. A rock that the direct line misses by a hair
// must leave it alone, and one that it meets by a hair must bend it.
func TestSlopesOnTheLongestMaps(t *testing.T) {
	t.Parallel()
	for _, at := range []func(along, across int) image.Point{image.Pt, func(y, x int) image.Point { return image.Pt(x, y) }} {
		size := at(grid.MaxSide, 8)
		m := must(grid.New(size.X, size.Y))
		router, p := must(route.New(m, route.Rules{Moves: route.EightWay})), new(route.Path)
		for _, c := range []struct{ end, corner image.Point }{
			{image.Pt(1048575, 7), image.Pt(299593, 2)},
			{image.Pt(1048575, 7), image.Pt(748982, 5)},
			{image.Pt(1048573, 7), image.Pt(898777, 6)},
			{image.Pt(1048571, 7), image.Pt(898775, 6)},
			{image.Pt(1048572, 7), image.Pt(898776, 6)}, // on the line
		} {
			rock, end := at(c.corner.X+1, c.corner.Y-1), at(c.end.X, c.end.Y)
			want := []image.Point{{}, end}
			if c.corner.X*c.end.Y < c.corner.Y*c.end.X {
				want = slices.Insert(want, 1, at(c.corner.X, c.corner.Y))
			}
			check(m.Set(rock, grid.Rock))
			// Dijkstra's search does not try the direct line first.
			for _, q := range []route.Query{{To: []image.Point{end}, Algorithm: route.Dijkstra}, {From: end, To: want[:1], Algorithm: route.Dijkstra}, {From: end, To: want[:1]}} {
				q.AnyAngle = true
				check(router.Search(t.Context(), q, p))
				line := slices.Collect(p.Waypoints())
				if q.From == end {
					slices.Reverse(line)
				}
				if !slices.Equal(line, want) || !near(p.WaypointLength(), math.Hypot(float64(end.X), float64(end.Y))) {
					t.Errorf("with a rock at %v, the line from %v is %v, want %v", rock, q.From, line, want)
				}
			}
			check(m.Set(rock, grid.Floor))
		}
	}
}

// A search that strays expands all 2,500 corners.
func TestLinesAimAtWhatCanBeReached(t *testing.T) {
	w := plainWorld(rand.New(rand.NewPCG(1, 1)), 400, 400)
	for _, p := range area(image.Rect(0, 0, 25, 25)) {
		check(w.Map.Set(p.Mul(16).Add(image.Pt(8, 8)), grid.Rock))
	}
	for _, p := range ring(image.Pt(20, 4), 1) {
		check(w.Map.Set(p, grid.Rock))
	}
	router, p := w.Router(), new(route.Path)
	for name, q := range map[string]route.Query{
		"a near goal that is walled in": {To: pts(20, 4, 399, 380)},
		"a range":                       {To: pts(399, 380), Within: new(50.0)},
		"as far as a limit allows":      {To: pts(399, 380), Nearest: true, MaxCost: new(300.0)},
	} {
		q.AnyAngle, q.MaxExpanded = true, new(400)
		if err := router.Search(t.Context(), q, p); err != nil || p.End().X < 200 {
			t.Errorf("%s: got %v at %v after %d expansions", name, err, p.End(), p.Expanded())
		}
	}
}

func TestCancellingALine(t *testing.T) {
	w := plainWorld(rand.New(rand.NewPCG(1, 1)), 200, 200)
	w.Rock, w.Walls = 0.1, 0
	w.scatter().fill(image.Rect(0, 0, 3, 3), grid.Floor)
	for _, q := range []route.Query{
		{ToArea: []image.Rectangle{image.Rect(190, 190, 200, 200)}},
		{Where: func(p image.Point) bool { return p.X > 190 }},
		{To: pts(199, 199), Nearest: true, MaxCost: new(25.0)},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		p := new(route.Path)
		q.AnyAngle, q.OnExpand = true, func(image.Point) { cancel() }
		if err := w.Router().Search(ctx, q, p); !errors.Is(err, context.Canceled) || p.Expanded() != 1 || p.Len() != 0 {
			t.Errorf("got %v after %d expansions", err, p.Expanded())
		}
	}
}

func TestWarmLinesAllocateNothing(t *testing.T) {
	for seed := range uint64(100) {
		w := evenWorld(rand.New(rand.NewPCG(seed, 6)), 40)
		router, q, p := w.Router(), w.lineQuery(), new(route.Path)
		if err := router.Search(t.Context(), q, p); err != nil && !errors.Is(err, route.ErrNoPath) {
			continue
		}
		ask := func() { _ = router.Search(t.Context(), q, p) }
		if ask(); testing.AllocsPerRun(5, ask) != 0 {
			t.Fatalf("it allocates\n%+v\n%v", q, w)
		}
	}
}
