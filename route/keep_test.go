package route_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/route"
)

// indexableWorld has any rules that can be indexed, and often those of hub labels.
func indexableWorld(r *rand.Rand, side int) *world {
	w := anyWorld(r, side)
	if w.Rules.StepCost, w.Rules.MinStepCost = nil, 0; w.OneIn(3) {
		w = labelWorld(r, 1+r.IntN(2*side), 1+r.IntN(2*side))
		w.Rules.Size, w.Rules.JumpCost = pick(r, 1, 1, 1, 2), pick(r, nil, nil, new(1.0))
		w.scatter()
		w.Links = pick(r, 0, 0, 1.0) // which only edits add
	}
	return w
}

func (w *world) keepingRouter(ix *route.Index) *route.Router {
	r := w.Router()
	if w.OneIn(2) {
		check(errors.Join(r.KeepIndex(), r.UseIndex(ix)))
	} else {
		check(errors.Join(r.UseIndex(ix), r.KeepIndex()))
	}
	return r
}

func (w *world) index() *route.Index {
	return must(route.ReadIndex(bytes.NewReader(indexBytes(w.Router()))))
}

// upheave makes some edits of one kind. Those that only raise costs leave hub labels in use.
func (w *world) upheave() {
	switch w.IntN(12) {
	case 0:
		for range pick(w.Rand, 30, 2000) {
			w.Edit()
		}
	case 1:
		check(w.Map.Define(grid.Terrain{Name: "shifting", Char: 's', Cost: pick(w.Rand, 0.001, 0.7, 1, 1000)}))
		shifting, _ := w.Map.Terrain("shifting")
		check(w.Map.Set(w.Point(), shifting))
	case 2:
		w.addSpot()
	case 3, 4:
		w.Edit()
	case 5:
		check(w.Map.SetWall(w.Point(), maptest.Side(w.Rand, w.Map), pick(w.Rand, grid.Ledge, grid.Fence)))
	case 6, 7:
		if p := w.Point(); !w.Map.At(p).Blocked {
			check(w.Map.Set(p, grid.Terrain{Name: "bog", Cost: 9}))
		}
	default:
		check(w.Map.Set(w.Point(), grid.Rock))
	}
}

func TestKeptIndexAgreesWithTheReferenceUnderEdits(t *testing.T) {
	forEachSeed(t, 500, func(t *testing.T, r *rand.Rand) {
		w := indexableWorld(r, 15)
		ix, before := w.index(), w.Map.Clone()
		router, file := w.keepingRouter(ix), indexBytes(w.Router())
		for range 10 {
			if w.upheave(); !router.Indexed() {
				t.Fatal("the index is gone")
			}
			w.verify(t, router, w.query())
			w.verify(t, router, route.Query{From: w.Foothold(), To: []image.Point{w.Foothold()}})
		}
		var after bytes.Buffer
		if must(ix.WriteTo(&after)); !bytes.Equal(after.Bytes(), file) || must(route.New(before, w.Rules)).UseIndex(ix) != nil {
			t.Fatal("the Index has changed")
		}
	})
}

// verifyManyGoals has one search by the reference answer many queries.
func (w *world) verifyManyGoals(t *testing.T, router *route.Router, q route.Query) {
	unit, p := w.unitFor(q), new(route.Path)
	for goal, cost := range unit.CostsFrom(q.From) {
		if q.To = []image.Point{goal}; (goal.X*7+goal.Y*13)%61 == 0 {
			v := verdict{unit: unit, query: q, cost: cost}
			if fault := v.fault(p, router.Search(t.Context(), q, p)); fault != nil {
				t.Fatalf("%v\n%+v\n%v", fault, q, w)
			}
		}
	}
}

// Here the index outlasts many edits.
func TestKeptIndexOnLargeMaps(t *testing.T) {
	forEachSeed(t, 50, func(t *testing.T, r *rand.Rand) {
		w := sparseWorld(r)
		if w.OneIn(2) {
			w = labelWorld(r, 70, 60)
			w.Rock, w.Walls = w.Rock/2, w.Walls/2
			w.scatter()
		}
		router := w.keepingRouter(w.index())
		for range 3 {
			for range 1 + r.IntN(4) {
				w.upheave()
				_, _ = router.Find(w.Point(), w.Point())
			}
			q := route.Query{From: w.Foothold(), Avoid: w.Points(pick(r, 0, 20)), Extra: w.extras(), Overlay: w.maybeOverlay()}
			w.verifyManyGoals(t, router, q)
		}
	})
}

// A jump search of plain ground turns to its landmarks only once it has grown long.
func TestLandmarksJoinALongSearch(t *testing.T) {
	forEachSeed(t, 12, func(t *testing.T, r *rand.Rand) {
		w := plainWorld(r, 90, 90)
		w.Rock, w.Walls, w.Rules = 0.3, 0, pick(r, route.Rules{}, route.Rules{Moves: route.EightWay, Diagonal: 1.5})
		w.scatter()
		router := w.keepingRouter(w.index())
		q := route.Query{From: w.Foothold(), Avoid: w.Points(pick(r, 0, 20)), Algorithm: route.JPS}
		w.verifyManyGoals(t, router, q)
	})
}

// Two players of a lockstep game make the same edits and queries, but one on many
// goroutines and in another order within each tick.
func TestKeptIndexGivesTheSameCellsOnAnyNumberOfGoroutines(t *testing.T) {
	forEachSeed(t, 100, func(t *testing.T, r *rand.Rand) {
		w := indexableWorld(r, 24)
		ix := w.index()
		alone, crowded := w.keepingRouter(ix), w.keepingRouter(ix)
		for range 8 {
			w.upheave()
			queries, paths := make([]route.Query, 12), make([]route.Path, 12)
			for i := range queries {
				queries[i] = w.query()
			}
			var wg sync.WaitGroup
			for i, q := range slices.Backward(queries) {
				wg.Go(func() { _ = crowded.Search(t.Context(), q, &paths[i]) })
			}
			wg.Wait()
			var want route.Path
			for i, q := range queries {
				if _ = alone.Search(t.Context(), q, &want); !slices.Equal(paths[i].Cells(), want.Cells()) {
					t.Fatalf("got %v and %v\n%+v\n%v", paths[i].Cells(), want.Cells(), q, w)
				}
			}
		}
	})
}

func TestAQueryThatFailsMendsTheIndexAllTheSame(t *testing.T) {
	forEachSeed(t, 20, func(t *testing.T, r *rand.Rand) {
		w := plainWorld(r, 30, 30)
		w.Rock, w.Rules = 0.25, route.Rules{TurnCost: 0.001}
		w.scatter()
		ix, spots := w.index(), w.Points(30)
		timely, late := w.keepingRouter(ix), w.keepingRouter(ix)
		expired, cancel := context.WithCancel(t.Context())
		cancel()
		fill(w.Map, spots, grid.Terrain{Name: "road", Cost: 0.1})
		q := route.Query{From: spots[0], To: spots[1:2]}
		_ = timely.Search(t.Context(), q, new(route.Path))
		_ = late.Search(expired, q, new(route.Path))
		fill(w.Map, spots, grid.Floor)
		var got, want route.Path
		for range 20 {
			q := route.Query{From: w.Foothold(), To: []image.Point{w.Foothold()}}
			_, _ = late.Search(t.Context(), q, &got), timely.Search(t.Context(), q, &want)
			if got.Expanded() != want.Expanded() || !slices.Equal(got.Cells(), want.Cells()) {
				t.Fatalf("got %v in %d expansions, and %v in %d", got.Cells(), got.Expanded(), want.Cells(), want.Expanded())
			}
		}
	})
}

// halls returns a map of two halls with pillars, joined by a door in a corner, where
// a bare search has much to do.
func halls() *grid.Map {
	m := pillars(208)
	fill(m, area(image.Rect(0, 80, 204, 81)), grid.Rock)
	return m
}

func TestAnIndexHelpsWithEveryOption(t *testing.T) {
	start, goal, bend := image.Pt(2, 77), image.Pt(2, 83), image.Pt(204, 80)
	for name, vary := range map[string]func(*grid.Map, *route.Rules, *route.Query){
		"avoided": func(_ *grid.Map, _ *route.Rules, q *route.Query) { q.Avoid = []image.Point{bend} },
		"extra":   func(_ *grid.Map, _ *route.Rules, q *route.Query) { q.Extra = []route.Extra{{At: bend, Cost: 5}} },
		"overlay": func(m *grid.Map, _ *route.Rules, q *route.Query) {
			q.Overlay = must(route.NewOverlay(m))
			check(q.Overlay.SetAvoided(bend, true))
		},
		"within":   func(_ *grid.Map, _ *route.Rules, q *route.Query) { q.Within = new(2.0) },
		"diagonal": func(_ *grid.Map, rules *route.Rules, _ *route.Query) { rules.Diagonal = 1.5 },
		"heading": func(_ *grid.Map, rules *route.Rules, q *route.Query) {
			rules.TurnCost, q.Heading = 0.001, image.Pt(0, 1)
		},
	} {
		var ix *route.Index
		for edit, terrain := range map[string]grid.Terrain{"none": grid.Floor, "rock": grid.Rock, "road": {Name: "road", Cost: 0.5}} {
			m, rules, q := halls(), eightWay, route.Query{From: start, To: []image.Point{goal}}
			vary(m, &rules, &q)
			bare, kept := must(route.New(m, rules)), must(route.New(m, rules))
			if ix == nil {
				ix = must(kept.BuildIndex(t.Context(), route.IndexOptions{}))
			}
			check(errors.Join(kept.UseIndex(ix), kept.KeepIndex(), m.Set(image.Pt(90, 77), terrain)))
			var got, want route.Path
			check(errors.Join(kept.Search(t.Context(), q, &got), bare.Search(t.Context(), q, &want)))
			if got.Cost() != want.Cost() || 3*got.Expanded() > 2*want.Expanded() {
				t.Errorf("%s, %s: %v in %d expansions, and without the index %v in %d", name, edit, got.Cost(), got.Expanded(), want.Cost(), want.Expanded())
			}
		}
	}
}

func TestHubLabelsAnswerAgainOnceAnEditIsUndone(t *testing.T) {
	m, door := halls(), image.Pt(2, 80)
	r := must(route.New(m, eightWay))
	must(r.BuildIndex(t.Context(), route.IndexOptions{}))
	check(r.KeepIndex())
	for _, terrain := range []grid.Terrain{grid.Floor, grid.Rock} {
		check(m.Set(door, terrain))
		if got := must(r.Find(image.Pt(2, 77), image.Pt(2, 83))).Algorithm(); (got == route.Indexed) != terrain.Blocked {
			t.Errorf("with %s in the door, %v answers", terrain.Name, got)
		}
	}
}

func TestLandmarksAreRenewed(t *testing.T) {
	m, wanted := pillars(208), halls()
	fill(wanted, area(image.Rect(0, 180, 208, 208)), grid.Rock)
	kept := must(route.New(m, route.Rules{}))
	must(kept.BuildIndex(t.Context(), route.IndexOptions{}))
	check(kept.KeepIndex())
	for _, p := range area(m.Bounds()) {
		check(m.Set(p, wanted.At(p)))
		must(kept.Find(image.Point{}, image.Point{}))
	}
	start, goal := image.Pt(2, 77), image.Pt(2, 83)
	if got, bare := must(kept.Find(start, goal)), must(must(route.New(m, route.Rules{})).Find(start, goal)); 2*got.Expanded() > bare.Expanded() {
		t.Errorf("%d expansions, and %d without the index", got.Expanded(), bare.Expanded())
	}
}
