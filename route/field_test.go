package route_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/route"
)

func TestFieldsAgreeWithTheReference(t *testing.T) {
	var f route.Field // shared, so that it meets maps of other sizes
	forEachSeed(t, 2000, func(t *testing.T, r *rand.Rand) {
		w := anyWorld(r, 14)
		router := w.Router()
		for range 3 {
			w.verifyField(t, router, w.fieldOptions(), &f)
			w.Edit()
		}
	})
}

// Runs are cut short here, and overwrite each other.
func TestWholeFieldsOnWideMaps(t *testing.T) {
	var f route.Field
	forEachSeed(t, 100, func(t *testing.T, r *rand.Rand) {
		w := wideWorld(r).pickShape(20).scatter()
		router := w.Router()
		for range 2 {
			w.verifyField(t, router, route.FieldQuery{}, &f)
		}
	})
}

// fieldVerdict is what the reference says of a field.
type fieldVerdict struct {
	unit  *reference.Unit
	query route.FieldQuery
	costs map[image.Point]float64
	seeds map[image.Point]float64 // the least of each end's
	least float64                 // of them all
}

// verifyField gives q random ends, and checks its answer cell by cell.
func (w *world) verifyField(t *testing.T, router *route.Router, q route.FieldQuery, f *route.Field) {
	t.Helper()
	ends := []image.Point{w.Foothold(), w.Foothold(), w.Foothold(), w.Foothold()}[:1+w.IntN(4)]
	if w.OneIn(3) {
		for range ends {
			q.Seeds = append(q.Seeds, pick(w.Rand, 0, 0, 2, -3.6, 0.001, 11, pick(w.Rand, -1e6, 1e6, 900)))
		}
		q.MaxCost = pick(w.Rand, q.MaxCost, q.MaxCost, new(-1.5))
	}
	if q.From = ends; w.OneIn(2) {
		q.From, q.To, q.Heading, q.IgnoreOwn = nil, ends, image.Point{}, false
	}
	v := w.judgeField(q, ends)
	blocked := len(v.costs) == 0 || slices.ContainsFunc(q.From, func(p image.Point) bool { return !v.unit.Stands(p) })
	if err := router.Field(t.Context(), q, f); blocked && errors.Is(err, grid.ErrBlocked) && f.Len() == 0 {
		return
	} else if blocked || err != nil {
		t.Fatalf("got error %v, blocked is %v\n%+v\n%v", err, blocked, q, w)
	}

	count, listed, path := 0, 0, new(route.Path)
	for _, p := range area(w.Map.Bounds().Inset(-1)) {
		if fault := v.fault(f, p, path); fault != nil {
			t.Fatalf("at %v: %v\n%+v\n%v", p, fault, q, w)
		}
		if _, ok := f.Cost(p); ok {
			count++
		}
	}
	for p, cost := range f.All() {
		if got, ok := f.Cost(p); ok && got == cost {
			listed++
		}
	}
	if listed != count || f.Len() != count {
		t.Fatalf("All lists %d cells and Len is %d, want %d\n%+v\n%v", listed, f.Len(), count, q, w)
	}
}

func (w *world) judgeField(q route.FieldQuery, ends []image.Point) fieldVerdict {
	options := route.Query{From: ends[0], Heading: q.Heading, Avoid: q.Avoid, Extra: q.Extra, Overlay: q.Overlay, IgnoreOwn: q.IgnoreOwn}
	v := fieldVerdict{unit: w.unitFor(options, ends[1:]...), query: q, seeds: map[image.Point]float64{}, least: math.Inf(1)}
	if q.From != nil {
		v.costs = v.unit.SeededFrom(ends, q.Seeds)
	} else {
		v.costs = v.unit.SeededTo(ends, q.Seeds)
	}
	for i, p := range ends {
		seed := 0.0
		if q.Seeds != nil {
			seed = q.Seeds[i]
		}
		if other, twice := v.seeds[p]; v.unit.Stands(p) && (!twice || seed < other) {
			v.seeds[p], v.least = seed, min(v.least, seed)
		}
	}
	return v
}

// near allows for the error of the path's cost, and for that of a float beside a large seed.
func (v *fieldVerdict) near(got, want float64) bool {
	return math.Abs(got-want) <= 1e-7*min(want-v.least, 1e4+math.Abs(want)/1e3)+1e-8
}

// fault returns what is wrong with all that f says of p, or nil.
func (v *fieldVerdict) fault(f *route.Field, p image.Point, path *route.Path) error {
	cost, within := v.costs[p]
	within = within && affordable(cost, v.query.MaxCost)
	if got, ok := f.Cost(p); ok != within || ok && !v.near(got, cost) {
		return fmt.Errorf("got %v, %v; want %v, %v", got, ok, cost, within)
	}
	seed, seeded := v.seeds[p]
	moves := within && !(seeded && math.Abs(seed-cost) < 1e-8)
	if next, ok := f.Next(p); ok != (moves && v.query.To != nil && v.unit.TurnCost == 0) || ok && !v.near(min(v.unit.Step(p, next), v.unit.LinkStep(p, next))+v.costs[next], cost) {
		return fmt.Errorf("the next cell is %v, %v", next, ok)
	}
	if err := f.Path(p, path); (err == nil) != within || !within && !errors.Is(err, route.ErrNoPath) {
		return fmt.Errorf("its path gives %w", err)
	}
	if !within || len(v.costs) > 500 && (p.X+p.Y)%32 != 0 {
		return nil
	}
	cells, end, far := path.Cells(), path.Start(), path.End()
	if v.query.To != nil {
		end, far = far, end
	}
	if seed, seeded = v.seeds[end]; !seeded || far != p || !v.near(seed+path.Cost(), cost) || !near(v.unit.PathCost(cells), path.Cost()) {
		return fmt.Errorf("the path %v of cost %v does not account for %v", cells, path.Cost(), cost)
	}
	return (&verdict{unit: v.unit}).stepFault(path, cells)
}
