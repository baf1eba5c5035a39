package route_test

import (
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

var algorithms = []route.Algorithm{route.Auto, route.BFS, route.Dijkstra, route.AStar, route.JPS}

// verify puts q to r with every algorithm that takes it.
func (w *world) verify(t *testing.T, r *route.Router, q route.Query) {
	t.Helper()
	v := w.judge(q)
	var p route.Path
	for _, q.Algorithm = range algorithms {
		err := r.Search(t.Context(), q, &p)
		mayRefuse := q.Algorithm == route.BFS || q.Algorithm == route.JPS && (w.rules.TurnCost != 0 || w.rules.StepCost != nil)
		if mayRefuse && errors.Is(err, route.ErrNotExact) {
			continue
		}
		if fault := v.fault(&p, err); fault != nil {
			t.Fatalf("%v\n%+v\n%v", fault, q, w)
		}
	}
}

func TestEveryRuleAndOptionAgreesWithTheReference(t *testing.T) {
	forEachSeed(t, 2000, func(t *testing.T, r *rand.Rand) {
		w := anyWorld(r, 13)
		router := w.router()
		for range 3 {
			q := w.query()
			q.CostOnly = !q.Smooth && w.oneIn(4)
			q.MaxExpanded = pick(r, nil, nil, new(1_000_000))
			w.verify(t, router, q)
		}
	})
}

// Rays span several words here, and sweeps are cut short and resumed.
func TestJumpSearchOnWideMaps(t *testing.T) {
	forEachSeed(t, 60, func(t *testing.T, r *rand.Rand) {
		w := wideWorld(r)
		router, from := w.router(), w.foothold()
		costs, p := w.unit(nil).CostsFrom(from), new(route.Path)
		for goal, cost := range costs {
			q := route.Query{From: from, To: []image.Point{goal}, Algorithm: route.JPS, CostOnly: (goal.X+goal.Y)%16 != 0}
			v := verdict{unit: w.unit(nil), query: q, cost: cost}
			if fault := v.fault(p, router.Search(t.Context(), q, p)); fault != nil {
				t.Fatalf("%v\n%+v\n%v", fault, q, w)
			}
		}
	})
}

func TestEditedRouterAnswersAsANewOne(t *testing.T) {
	forEachSeed(t, 300, func(t *testing.T, r *rand.Rand) {
		w := anyWorld(r, pick(r, 5, 12, 20))
		router := w.router()
		for range 8 {
			for range pick(r, 1, 1, 2, 10, 10, 4000) {
				w.edit()
			}
			if last := len(w.terrains) - 1; last > 0 && w.oneIn(8) {
				w.terrains[last].Cost = pick(r, 1, 0.1, 6)
				check(w.m.Define(w.terrains[last]))
			}
			q := w.query()
			w.verify(t, router, q)

			q.MaxExpanded = pick(r, nil, nil, new(r.IntN(30)))
			var old, fresh route.Path
			oldErr, freshErr := router.Search(t.Context(), q, &old), w.router().Search(t.Context(), q, &fresh)
			if errors.Is(oldErr, route.ErrGaveUp) != errors.Is(freshErr, route.ErrGaveUp) || !slices.Equal(old.Cells(), fresh.Cells()) {
				t.Fatalf("got %v (%v), but a new Router gives %v (%v)\n%+v\n%v", old.Cells(), oldErr, fresh.Cells(), freshErr, q, w)
			}
		}
	})
}

func TestSixteenQueriesAtOnceAfterAnEdit(t *testing.T) {
	forEachSeed(t, 30, func(t *testing.T, r *rand.Rand) {
		w := anyWorld(r, 12)
		router := w.router()
		for range 4 {
			w.edit()
			var verdicts []verdict
			for range 16 {
				verdicts = append(verdicts, w.judge(w.query()))
			}
			var wg sync.WaitGroup
			for _, v := range verdicts {
				wg.Go(func() {
					var p route.Path
					if fault := v.fault(&p, router.Search(t.Context(), v.query, &p)); fault != nil {
						t.Errorf("%v\n%+v\n%v", fault, v.query, w)
					}
				})
			}
			wg.Wait()
		}
	})
}

func TestFieldsAgreeWithTheReference(t *testing.T) {
	var f route.Field // shared, so that it meets maps of other sizes
	forEachSeed(t, 1200, func(t *testing.T, r *rand.Rand) {
		w := anyWorld(r, 14)
		router := w.router()
		for range 3 {
			w.verifyField(t, router, w.fieldOptions(), &f)
			w.edit()
		}
	})
}

// Runs are cut short here, and overwrite each other.
func TestWholeFieldsOnWideMaps(t *testing.T) {
	var f route.Field
	forEachSeed(t, 100, func(t *testing.T, r *rand.Rand) {
		w := wideWorld(r)
		router := w.router()
		for range 2 {
			w.verifyField(t, router, route.FieldQuery{}, &f)
		}
	})
}

// verifyField gives q random ends, and checks its answer cell by cell.
func (w *world) verifyField(t *testing.T, router *route.Router, q route.FieldQuery, f *route.Field) {
	t.Helper()
	unit := w.unit(q.Avoid)
	ends := []image.Point{w.foothold(), w.foothold(), w.foothold()}[:1+w.IntN(3)]
	var want map[image.Point]float64
	var blocked bool
	if w.oneIn(2) {
		q.From, want = ends, unit.CostsFrom(ends...)
		blocked = slices.ContainsFunc(ends, func(p image.Point) bool { return !unit.Stands(p) })
	} else {
		q.To, want = ends, unit.CostsTo(ends...)
		blocked = len(want) == 0
	}
	if err := router.Field(t.Context(), q, f); blocked && errors.Is(err, grid.ErrBlocked) && f.Len() == 0 {
		return
	} else if blocked || err != nil {
		t.Fatalf("got error %v, blocked is %v\n%+v\n%v", err, blocked, q, w)
	}

	count := 0
	for y := -1; y <= w.m.Height(); y++ {
		for x := -1; x <= w.m.Width(); x++ {
			p := image.Pt(x, y)
			cost, within := want[p]
			within = within && (q.MaxCost == nil || cost <= *q.MaxCost+1e-9)
			if got, ok := f.Cost(p); ok != within || ok && !near(got, cost) {
				t.Fatalf("at %v got %v, %v; want %v, %v\n%+v\n%v", p, got, ok, cost, within, q, w)
			}
			next, ok := f.Next(p)
			if ok != (within && cost > 0 && q.To != nil && w.rules.TurnCost == 0) || ok && !near(unit.Step(p, next)+want[next], cost) {
				t.Fatalf("at %v the next cell is %v, %v\n%+v\n%v", p, next, ok, q, w)
			}
			if within {
				count++
			}
		}
	}
	listed := 0
	for p, cost := range f.All() {
		if got, ok := f.Cost(p); ok && got == cost {
			listed++
		}
	}
	if listed != count || f.Len() != count {
		t.Fatalf("All lists %d cells and Len is %d, want %d\n%+v\n%v", listed, f.Len(), count, q, w)
	}
}
