package route

import (
	"context"
	"errors"
	"fmt"
	"image"
	"iter"
	"math"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/search"
)

// FieldQuery is a request for the costs of many cells. Give From or To.
type FieldQuery struct {
	// From asks for the least cost from any of these cells. None may be blocked.
	From []image.Point
	// To asks for the least cost to any of these cells, and for each cell's
	// next step there. Not all may be blocked.
	To []image.Point

	// Avoid holds cells that the unit may not step onto.
	Avoid []image.Point

	// MaxCost, if set, leaves out every dearer cell, as for a unit's range. The
	// query then takes time in proportion to the cells it reaches.
	MaxCost *float64
}

// Field holds a cost for each cell that a [FieldQuery] reached. It does not
// change when the map does, only when it is given to [Router.Field] again. The
// zero Field is empty.
type Field struct {
	shape   lattice.Shape
	result  search.Result
	len     int
	hasNext bool
	home    int // its slot in a Router's pool
}

// Field answers q in f, reusing f's memory. After an error f is empty.
func (r *Router) Field(ctx context.Context, q FieldQuery, f *Field) error {
	if f == nil {
		return errors.New("there is no Field to put the answer in")
	}
	f.result.Clear()
	f.len = 0
	switch err := r.ready(ctx); {
	case err != nil:
		return err
	case (len(q.From) == 0) == (len(q.To) == 0):
		return errors.New("a field needs either cells to start from or cells to go to")
	case q.MaxCost != nil && !(*q.MaxCost >= 0):
		return fmt.Errorf("the greatest cost, %v, is not 0 or more", *q.MaxCost)
	}
	w := r.takeWorker(&f.home)
	err := w.fill(ctx, &q, f)
	r.idle.put(w, &f.home)
	return err
}

func (w *worker) fill(ctx context.Context, q *FieldQuery, f *Field) error {
	if err := w.setSources(q.From); err != nil {
		return err
	}
	if err := w.setGoals(q.To); err != nil {
		return err
	}
	if len(w.sources)+len(w.goals) == 0 {
		return w.blocked("goal", q.To[0])
	}
	if err := w.setAvoid(ctx, q.Avoid); err != nil {
		return err
	}
	job := w.job()
	if len(q.To) > 0 {
		job.Sources, job.Goals, job.Backward = w.goals, nil, true
	}
	if q.MaxCost != nil {
		job.Limit = moves.CostAtMost(*q.MaxCost)
	}
	if job.Record = job.Limit != lattice.Infinite; !job.Record {
		w.scratch.SwapPlanes(&f.result)
	}
	meter := &search.Meter{Budget: math.MaxInt, Done: ctx.Done()}
	w.scratch.Fill(job, meter)
	if err := w.interruption(ctx, meter); err != nil {
		return err
	}
	f.shape, f.hasNext = w.table.Shape, job.Backward && w.table.Allows(moves.Headless)
	f.len = w.scratch.Keep(&f.result, meter)
	return nil
}

// Len returns the number of cells that have a cost.
func (f *Field) Len() int { return f.len }

// Cost returns the cost at p. It reports false for a cell that is blocked, out
// of reach, dearer than MaxCost or off the map.
func (f *Field) Cost(p image.Point) (float64, bool) {
	reached, ok := f.at(p)
	if !ok {
		return 0, false
	}
	return moves.Float(reached.Cost), true
}

// Next returns the cell after p on a cheapest path to a goal. It reports false
// at a goal and where there is no cost. A field made with From has no next
// steps, nor has one under a turn cost, where the best depends on the one before.
func (f *Field) Next(p image.Point) (image.Point, bool) {
	reached, ok := f.at(p)
	if !ok || !f.hasNext || reached.Arrival == lattice.None {
		return image.Point{}, false
	}
	return p.Sub(reached.Arrival.Delta()), true
}

// All yields each cell that has a cost, and that cost, in no promised order.
func (f *Field) All() iter.Seq2[image.Point, float64] {
	return func(yield func(image.Point, float64) bool) {
		for reached := range f.result.All() {
			if !yield(f.shape.Point(reached.Cell), moves.Float(reached.Cost)) {
				return
			}
		}
	}
}

func (f *Field) at(p image.Point) (search.Reached, bool) {
	if !p.In(f.shape.Bounds()) {
		return search.Reached{}, false
	}
	return f.result.At(f.shape.Cell(p))
}
