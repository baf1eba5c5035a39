package route_test

import (
	"errors"
	"image"
	"math"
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
		mayRefuse := q.Algorithm == route.BFS || q.Algorithm == route.JPS && (v.exact || w.Rules.TurnCost != 0 || w.Rules.StepCost != nil)
		if mayRefuse && errors.Is(err, route.ErrNotExact) {
			continue
		}
		if fault := v.fault(&p, err); fault != nil {
			t.Fatalf("%v\n%+v\n%v", fault, q, w)
		}
	}
}

func TestEveryRuleAndOptionAgreesWithTheReference(t *testing.T) {
	forEachSeed(t, 4000, func(t *testing.T, r *rand.Rand) {
		w := anyWorld(r, 13)
		router := w.Router()
		for range 3 {
			q := w.query()
			q.CostOnly = !q.Smooth && !q.AnyAngle && w.OneIn(4)
			q.MaxExpanded = pick(r, nil, nil, new(1_000_000))
			w.verify(t, router, q)
		}
	})
}

// Rays span several words here, and sweeps are cut short and resumed.
func TestJumpSearchOnWideMaps(t *testing.T) {
	forEachSeed(t, 100, func(t *testing.T, r *rand.Rand) {
		w := wideWorld(r).pickShape(20).scatter()
		router, from := w.Router(), w.Foothold()
		costs, p := w.Unit(nil).CostsFrom(from), new(route.Path)
		for goal, cost := range costs {
			q := route.Query{From: from, To: []image.Point{goal}, Algorithm: route.JPS, CostOnly: (goal.X+goal.Y)%16 != 0}
			v := verdict{unit: w.Unit(nil), query: q, cost: cost}
			if fault := v.fault(p, router.Search(t.Context(), q, p)); fault != nil {
				t.Fatalf("%v\n%+v\n%v", fault, q, w)
			}
		}
	})
}

func TestEditedRouterAnswersAsANewOne(t *testing.T) {
	forEachSeed(t, 300, func(t *testing.T, r *rand.Rand) {
		w := anyWorld(r, pick(r, 5, 12, 20))
		router := w.Router()
		for range 8 {
			for range pick(r, 1, 1, 2, 10, 10, 4000) {
				w.Edit()
			}
			if last := len(w.Terrains) - 1; last > 0 && w.OneIn(8) {
				w.Terrains[last].Cost = pick(r, 1, 0.1, 6)
				check(w.Map.Define(w.Terrains[last]))
			}
			w.verifyEdited(t, router, w.query())
		}
	})
}

// verifyEdited is verify, and also compares the cells with a new Router's.
func (w *world) verifyEdited(t *testing.T, router *route.Router, q route.Query) {
	t.Helper()
	w.verify(t, router, q)
	q.MaxExpanded = pick(w.Rand, nil, nil, new(w.IntN(30)))
	var old, fresh route.Path
	oldErr, freshErr := router.Search(t.Context(), q, &old), w.Router().Search(t.Context(), q, &fresh)
	if errors.Is(oldErr, route.ErrGaveUp) != errors.Is(freshErr, route.ErrGaveUp) || !slices.Equal(old.Cells(), fresh.Cells()) {
		t.Fatalf("got %v (%v), but a new Router gives %v (%v)\n%+v\n%v", old.Cells(), oldErr, fresh.Cells(), freshErr, q, w)
	}
}

func TestSixteenQueriesAtOnceAfterAnEdit(t *testing.T) {
	forEachSeed(t, 30, func(t *testing.T, r *rand.Rand) {
		w := anyWorld(r, 12)
		router := w.Router()
		for range 4 {
			w.Edit()
			var queries []route.Query
			var verdicts []verdict
			for range 16 {
				queries = append(queries, w.query())
			}
			for _, q := range queries { // now that the overlay has stopped changing
				verdicts = append(verdicts, w.judge(q))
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

// A partial path is legal, and no expanded cell is closer to a goal than its end.
func TestPartialPaths(t *testing.T) {
	forEachSeed(t, 1500, func(t *testing.T, r *rand.Rand) {
		w := anyWorld(r, 20)
		w.verifyPartial(t, w.Router(), w.query(), r.IntN(25))
	})
}

func (w *world) verifyPartial(t *testing.T, router *route.Router, q route.Query, budget int) {
	t.Helper()
	if len(q.To)+len(q.ToArea) == 0 {
		q.To = w.Points(1)
	}
	q.Partial, q.MaxExpanded, q.Smooth = true, &budget, false
	v, p := w.judge(q), new(route.Path)
	for _, q.Algorithm = range algorithms {
		closest, goals := math.MaxInt, v.goals()
		q.OnExpand = func(p image.Point) { closest = min(closest, v.squaredDistance(p, goals)) }
		err := router.Search(t.Context(), q, p)
		spent := p.Cost()
		if v.exact {
			spent = v.lineCost(p)
		}
		switch cells := p.Cells(); {
		case errors.Is(err, route.ErrNotExact):
		case !errors.Is(err, route.ErrGaveUp):
			if fault := v.fault(p, err); fault != nil {
				t.Fatalf("%v\n%+v\n%v", fault, q, w)
			}
		case len(cells) == 0 || cells[0] != q.From || cells[len(cells)-1] != p.End() || p.Reached() || p.Exact() ||
			!near(v.unit.PathCost(cells), p.Cost()) || !affordable(spent, q.MaxCost):
			t.Fatalf("%v is no path of cost %v\n%+v\n%v", cells, p.Cost(), q, w)
		case v.squaredDistance(p.End(), goals) > closest && v.distanceFrom(p.End(), goals) > 0:
			t.Fatalf("%v ends further than √%d from a goal\n%+v\n%v", cells, closest, q, w)
		}
	}
}

// On so large a map a predicate is asked as the search goes, not beforehand.
func TestPredicateOnALargeMap(t *testing.T) {
	forEachSeed(t, 40, func(t *testing.T, r *rand.Rand) {
		w := plainWorld(r, 130, 130).pickShape(5)
		w.Links = 0
		w.PickRules()
		for _, p := range ring(image.Pt(20, 20), 12) { // which keeps the reference quick
			check(w.Map.Set(p, grid.Terrain{Name: "cliff", Char: '^', Blocked: true}))
		}
		if w.OneIn(2) {
			check(w.Map.AddLink(grid.Link{From: image.Pt(12, 12), To: image.Pt(27, 25)}))
		}
		router := w.Router()
		for range 3 {
			q, salt := w.query(), r.IntN(50)
			q.From, q.Where = image.Pt(14+r.IntN(12), 14+r.IntN(12)), func(p image.Point) bool { return (p.X*p.Y+salt)%50 == 0 }
			q.To, q.ToArea, q.Within = w.Points(1), nil, new(150.0)
			w.verify(t, router, q)
		}
	})
}

func TestFewestDiagonalsOnOpenGround(t *testing.T) {
	forEachSeed(t, 400, func(t *testing.T, r *rand.Rand) {
		w := plainWorld(r, 1+r.IntN(30), 1+r.IntN(30))
		w.Rules = route.Rules{Moves: route.EightWay, Diagonal: pick(r, 1, 1, 1.5, 2), Corners: pick(r, route.Strict, route.Cut, route.Squeeze)}
		q := route.Query{From: w.Point(), To: w.Points(pick(r, 1, 1, 4)), Within: pick(r, nil, nil, new(3.0))}
		router, cost, p := w.Router(), w.judge(q).cost, new(route.Path)
		// If diagonals were a hair longer, the cheapest path would be the one with the fewest.
		const hair = 1e-4
		w.Rules.Diagonal += hair
		want := int(math.Round((w.judge(q).cost - cost) / hair))
		for _, q.Algorithm = range []route.Algorithm{route.Auto, route.Dijkstra, route.AStar, route.JPS} {
			check(router.Search(t.Context(), q, p))
			got := 0
			for step := range p.Steps() {
				if step.From.X != step.To.X && step.From.Y != step.To.Y {
					got++
				}
			}
			if got != want || p.Cost() != cost {
				t.Fatalf("%v costs %v with %d diagonals, want %v with %d\n%+v\n%v", p.Cells(), p.Cost(), got, cost, want, q, w)
			}
		}
	})
}
