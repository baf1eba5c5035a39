package route_test

import (
	"context"
	"errors"
	"image"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

func TestSmoothingKeepsTheCellBesideARock(t *testing.T) {
	for _, moves := range []route.Moves{route.FourWay, route.EightWay} {
		var p route.Path
		check(routerOn(route.Rules{Moves: moves}, ".#", "..").Search(t.Context(), route.Query{To: pts(1, 1), Smooth: true}, &p))
		if got := slices.Collect(p.Waypoints()); !slices.Equal(got, pts(0, 0, 0, 1, 1, 1)) {
			t.Errorf("%v ways: the waypoints are %v", moves, got)
		}
	}
}

func TestPathAlongARowDoesNotWander(t *testing.T) {
	for _, moves := range []route.Moves{route.FourWay, route.EightWay} {
		r, p := must(route.New(must(grid.New(40, 9)), route.Rules{Moves: moves})), new(route.Path)
		for _, algorithm := range algorithms {
			err := r.Search(t.Context(), route.Query{From: image.Pt(38, 4), To: pts(1, 4), Algorithm: algorithm}, p)
			if got := slices.Collect(p.Turns()); !errors.Is(err, route.ErrNotExact) && !slices.Equal(got, pts(38, 4, 1, 4)) {
				t.Errorf("%v, %v ways: the turns are %v", algorithm, moves, got)
			}
		}
	}
}

func TestSameQueryGivesTheSameCells(t *testing.T) {
	forEachSeed(t, 200, func(t *testing.T, r *rand.Rand) {
		w := anyWorld(r, 20)
		router, q, other := w.Router(), w.query(), w.query()
		var first, between, again route.Path
		errs := []error{router.Search(t.Context(), q, &first), router.Search(t.Context(), other, &between), router.Search(t.Context(), q, &again)}
		if !slices.Equal(first.Cells(), again.Cells()) {
			t.Fatalf("first %v, then %v (%v)", first.Cells(), again.Cells(), errs)
		}
	})
}

// The first query meets stale region labels, and pays for new ones.
func TestNearestCellIsTheSameAfterAnEditAsOnANewRouter(t *testing.T) {
	for _, algorithm := range algorithms {
		m := must(grid.FromRows([]string{".#.", ".#.", "..."}))
		edited := must(route.New(m, route.Rules{}))
		check(m.Set(image.Pt(0, 1), grid.Rock))
		q := route.Query{From: image.Pt(2, 2), To: pts(0, 0), Nearest: true, Algorithm: algorithm}
		var got, want route.Path
		check(must(route.New(m, route.Rules{})).Search(t.Context(), q, &want))
		for range 3 {
			if check(edited.Search(t.Context(), q, &got)); got.Cost() != 2 || !slices.Equal(got.Cells(), want.Cells()) {
				t.Errorf("%v: got %v, want %v", algorithm, got.Cells(), want.Cells())
			}
		}
	}
}

func TestAutoLeavesJumpSearchWhileRockIsScattered(t *testing.T) {
	m := must(grid.New(30, 30))
	r := must(route.New(m, route.Rules{}))
	for _, stage := range []struct {
		terrain grid.Terrain
		want    route.Algorithm
	}{{grid.Rock, route.AStar}, {grid.Floor, route.JPS}} {
		for i := range 100 {
			check(m.Set(image.Pt(i%10*3+1, i/10*3+1), stage.terrain))
		}
		if got := must(r.Find(image.Pt(0, 0), image.Pt(29, 29))).Algorithm(); got != stage.want {
			t.Errorf("with pillars of %s, auto takes %v", stage.terrain.Name, got)
		}
	}
}

func TestBudgetAndWatcherCountTheSameExpansions(t *testing.T) {
	forEachSeed(t, 300, func(t *testing.T, r *rand.Rand) {
		w := anyWorld(r, 16)
		router, q, watched := w.Router(), w.query(), 0
		q.Algorithm, q.MaxExpanded = pick(r, algorithms...), new(1_000_000)
		q.OnExpand = func(p image.Point) {
			if watched++; !w.Unit(nil).Stands(p) {
				t.Errorf("%v was expanded", p)
			}
		}
		var p route.Path
		want := router.Search(t.Context(), q, &p)
		needed := p.Expanded()
		if watched != needed {
			t.Fatalf("watched %d of %d expansions", watched, needed)
		}
		q.OnExpand, q.MaxExpanded = nil, &needed
		if err := router.Search(t.Context(), q, &p); (err == nil) != (want == nil) || errors.Is(err, route.ErrGaveUp) {
			t.Fatalf("with just enough budget got %v, want %v", err, want)
		}
		if needed--; needed >= 0 {
			if err := router.Search(t.Context(), q, &p); !errors.Is(err, route.ErrGaveUp) || p.Expanded() != needed || p.Len() != 0 {
				t.Fatalf("one short, got %v after %d of %d expansions", err, p.Expanded(), needed)
			}
		}
	})
}

func TestCancellingEndsASearch(t *testing.T) {
	w := plainWorld(rand.New(rand.NewPCG(5, 5)), 100, 100)
	w.Rock, w.Walls, w.Rules.Moves = 0.2, 0, route.FourWay
	r, q := w.scatter().Router(), route.Query{From: image.Pt(1, 1), To: pts(98, 98), Nearest: true}
	check(w.Map.Set(q.From, grid.Floor))
	for _, q.Algorithm = range algorithms {
		ctx, cancel := context.WithCancel(t.Context())
		q.OnExpand = func(image.Point) { cancel() }
		var p route.Path
		if err := r.Search(ctx, q, &p); !errors.Is(err, context.Canceled) || p.Expanded() != 1 {
			t.Errorf("%v gives %v after %d expansions", q.Algorithm, err, p.Expanded())
		}
		if err := r.Field(ctx, route.FieldQuery{From: pts(1, 1)}, new(route.Field)); !errors.Is(err, context.Canceled) {
			t.Errorf("a field gives %v", err)
		}
	}
}

func TestWalledOffGoalNeedsNoFlood(t *testing.T) {
	m := must(grid.New(200, 200))
	r, q, p := must(route.New(m, route.Rules{})), route.Query{To: pts(100, 100), Algorithm: route.AStar}, new(route.Path)
	for side := range grid.Dir(4) {
		check(m.SetWall(q.To[0], side, grid.Wall{}))
	}
	wantError(t, r.Search(t.Context(), q, p), "no path") // the first to fail pays for new labels
	for _, r := range []*route.Router{r, must(route.New(m, route.Rules{}))} {
		if err := r.Search(t.Context(), q, p); !errors.Is(err, route.ErrNoPath) || p.Expanded() != 0 {
			t.Errorf("got %v after %d expansions", err, p.Expanded())
		}
	}
	q.Nearest = true
	if err := r.Search(t.Context(), q, p); err != nil || p.Expanded() > 2000 {
		t.Errorf("the nearest cell gives %v after %d expansions", err, p.Expanded())
	}
}

// There are more pairs of cells here than there are region labels.
func TestMapOfCountlessRegions(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat("..#", 300), strings.Repeat("###", 300)}, 250)
	m := must(grid.FromRows(append(rows, strings.Repeat(".", 900))))
	r, p := must(route.New(m, route.Rules{})), new(route.Path)
	if err := r.Search(t.Context(), route.Query{From: image.Pt(0, 500), To: pts(0, 498)}, p); !errors.Is(err, route.ErrNoPath) || p.Expanded() != 0 {
		t.Errorf("from the one large region, got %v after %d expansions", err, p.Expanded())
	}
	_, err := r.Find(image.Pt(0, 498), image.Pt(3, 498))
	wantError(t, err, "no path")
	check(m.Set(image.Pt(0, 499), grid.Floor))
	if cost := must(r.Find(image.Pt(1, 498), image.Pt(9, 500))).Cost(); cost != 12 {
		t.Errorf("through the new opening costs %v", cost)
	}
}

func TestWarmQueriesAllocateNothing(t *testing.T) {
	for seed := range uint64(150) {
		r := rand.New(rand.NewPCG(seed, 6))
		w := anyWorld(r, 24)
		if seed%5 == 0 {
			w = labelWorld(r, 20, 20).scatter()
		}
		router, q := w.Router(), w.query()
		if w.Rules.StepCost == nil && w.OneIn(2) {
			must(router.BuildIndex(t.Context(), route.IndexOptions{}))
		}
		q.Algorithm = pick(r, route.Auto, route.Auto, pick(r, algorithms...))
		var p route.Path
		var f route.Field
		if err := router.Search(t.Context(), q, &p); err != nil && !errors.Is(err, route.ErrNoPath) || !w.Unit(nil).Stands(q.From) {
			continue
		}
		ask := func() {
			_ = router.Search(t.Context(), q, &p)
			_ = router.Search(t.Context(), route.Query{From: q.From, To: []image.Point{{}}, Nearest: true, MaxExpanded: new(50)}, &p)
			check(router.Field(t.Context(), route.FieldQuery{To: []image.Point{q.From}, MaxCost: new(4.0), Seeds: []float64{1}}, &f))
			check(f.Path(q.From, &p))
		}
		ask()
		if n := testing.AllocsPerRun(5, ask); n != 0 {
			t.Fatalf("%v allocations\n%+v\n%v", n, q, w)
		}
	}
}

func TestPathAndFieldSurviveEdits(t *testing.T) {
	m := must(grid.New(3, 1))
	r, f := must(route.New(m, route.Rules{})), new(route.Field)
	p := must(r.Find(image.Pt(0, 0), image.Pt(2, 0)))
	check(r.Field(t.Context(), route.FieldQuery{To: pts(2, 0)}, f))
	check(m.Set(image.Pt(1, 0), grid.Rock))
	check(r.Field(t.Context(), route.FieldQuery{To: pts(0, 0)}, new(route.Field)))
	if next, _ := f.Next(image.Pt(0, 0)); next != image.Pt(1, 0) || p.Len() != 3 {
		t.Errorf("the next cell is %v and the path is %v", next, p.Cells())
	}
}

func TestBoundedFieldTakesMemoryForItsCellsOnly(t *testing.T) {
	r := must(route.New(must(grid.New(1000, 1000)), route.Rules{}))
	must(r.Find(image.Pt(0, 0), image.Pt(1, 1)))
	var before, after runtime.MemStats
	var f route.Field
	runtime.ReadMemStats(&before)
	check(r.Field(t.Context(), route.FieldQuery{From: pts(10, 10, 900, 900), MaxCost: new(5.0)}, &f))
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; f.Len() != 2*61 || taken > 50_000 {
		t.Errorf("%d cells took %d bytes", f.Len(), taken)
	}
}

// The dearest steps on a long way overflow 32 bits many times over.
func TestExtremeCosts(t *testing.T) {
	const length = 200_000
	m := must(grid.FromRows([]string{"c" + strings.Repeat("d", length)}, grid.Terrain{Char: 'c', Cost: 0.001}, grid.Terrain{Char: 'd', Cost: 1000}))
	r := must(route.New(m, route.Rules{}))
	for range 2 {
		if cost := must(r.Find(image.Pt(length, 0), image.Pt(0, 0))).Cost(); !near(cost, 1000*(length-1)+0.001) {
			t.Errorf("the way costs %v", cost)
		}
		must(r.BuildIndex(t.Context(), route.IndexOptions{}))
	}
}

func TestLargestPromisedMap(t *testing.T) {
	if testing.Short() {
		t.Log("the map is cut down under -short")
	}
	side := map[bool]int{false: 8192, true: 1024}[testing.Short()]
	m := must(grid.New(side, side))
	for y := range side - 1 {
		check(m.Set(image.Pt(side/2, y), grid.Rock))
	}
	p := must(must(route.New(m, route.Rules{Moves: route.EightWay})).Find(image.Pt(side/2-1, 0), image.Pt(side/2+1, 0)))
	if p.Cost() != float64(2*side) {
		t.Errorf("the way round costs %v", p.Cost())
	}
}
