package route

import (
	"context"
	"errors"
	"image"
	"iter"
	"math"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/route/internal/search"
)

// FieldQuery is a request for the costs of many cells. Give From or To.
type FieldQuery struct {
	// From asks for the least cost from any of these cells. None may be blocked.
	From []image.Point
	// To asks for the least cost to any of these cells, and for each cell's
	// next step there. Not all may be blocked.
	To []image.Point

	// Seeds, if set, gives each point of From or To a cost of its own, from -1e6
	// to 1e6. A cell then has the least, over them, of that plus the path's cost.
	Seeds []float64

	// These are as in a [Query]. Heading and IgnoreOwn need From.
	Heading   image.Point
	Avoid     []image.Point
	Extra     []Extra
	Overlay   *Overlay
	IgnoreOwn bool

	// MaxCost, if set, leaves out every dearer cell, as for a unit's range. The
	// query then takes time in proportion to the cells it reaches. With Seeds it
	// may be negative.
	MaxCost *float64
}

const maxSeed = 1e6

// Field holds a cost for each cell that a [FieldQuery] reached. It does not
// change when the map does, only when it is given to [Router.Field] again. The
// zero Field is empty.
type Field struct {
	shape    lattice.Shape
	result   search.Result
	base     lattice.Cost // the least seed, from which the result's costs count
	scale    moves.Scale
	world    *store.World
	features moves.Features
	len      int
	backward bool
	hasNext  bool
	home     int // its slot in a Router's pool
}

// Field answers q in f, reusing f's memory. After an error f is empty.
func (r *Router) Field(ctx context.Context, q FieldQuery, f *Field) error {
	if f == nil {
		return errors.New("there is no Field to put the answer in")
	}
	f.result.Clear()
	f.len = 0
	c, err := r.ready(ctx, q.Overlay)
	if err != nil {
		return err
	}
	if err := q.check(c.table.Layout); err != nil {
		return err
	}
	w := r.takeWorker(c, &f.home)
	err = w.fill(ctx, &q, f)
	r.idle.put(w, &f.home)
	return err
}

func (q *FieldQuery) check(l lattice.Layout) error {
	switch {
	case (len(q.From) == 0) == (len(q.To) == 0):
		return badQuery("a field needs either cells to start from or cells to go to")
	case q.MaxCost != nil && !(*q.MaxCost >= 0 || len(q.Seeds) > 0 && *q.MaxCost < 0):
		return badQuery("the greatest cost, %v, is not 0 or more", *q.MaxCost)
	case len(q.Seeds) > 0 && len(q.Seeds) != len(q.From)+len(q.To):
		return badQuery("there are %d seeds for %d points: give one for each", len(q.Seeds), len(q.From)+len(q.To))
	case len(q.To) > 0 && q.Heading != image.Point{}:
		return badQuery("a heading cannot go with a field to goals, which has no start")
	case len(q.To) > 0 && q.IgnoreOwn:
		return badQuery("ignoring the unit's own cells cannot go with a field to goals, which has no start")
	}
	return checkHeading(l, q.Heading)
}

func (w *worker) fill(ctx context.Context, q *FieldQuery, f *Field) (err error) {
	t, own := w.table, q.From
	if f.base, err = w.setSeeds(q); err != nil {
		return err
	}
	if !q.IgnoreOwn {
		own = nil
	}
	if err := w.setExtras(ctx, q.Avoid, q.Extra, own); err != nil {
		return err
	}
	w.goals, w.facing, w.limit = w.goals[:0], facing(t.Layout, q.Heading), lattice.Infinite
	if q.MaxCost != nil {
		if w.limit = t.Scale.AtMost(*q.MaxCost); w.limit != lattice.Infinite {
			w.limit -= f.base
		}
	}
	job := w.job()
	if job.Backward = len(q.To) > 0; len(w.seeds) > 0 {
		job.Seeds = w.seeds
	}
	if job.Record = job.Limit != lattice.Infinite; !job.Record {
		w.scratch.SwapPlanes(&f.result)
	}
	meter := &search.Meter{Budget: math.MaxInt, Done: ctx.Done()}
	w.scratch.Fill(job, meter)
	if err := w.interruption(ctx, meter); err != nil {
		return err
	}
	f.shape, f.scale, f.backward, f.hasNext = t.Shape, t.Scale, job.Backward, job.Backward && t.Allows(moves.Headless)
	f.world, f.features = w.world, t.Features
	f.len = w.scratch.Keep(&f.result, meter)
	return nil
}

// setSeeds takes the cells that a field's search begins at, and returns the least
// of their own costs. Unless all are that, w.seeds holds how much more each is.
func (w *worker) setSeeds(q *FieldQuery) (least lattice.Cost, err error) {
	role, points := "start", q.From
	if len(q.To) > 0 {
		role, points = "goal", q.To
	}
	w.sources, w.seeds = w.sources[:0], w.seeds[:0]
	for i, p := range points {
		c, err := w.cell(role, p)
		switch {
		case err != nil:
			return 0, err
		case len(q.Seeds) > 0 && !(math.Abs(q.Seeds[i]) <= maxSeed):
			return 0, badQuery("the own cost of %s %d,%d, %v, is not between -1000000 and 1000000", role, p.X, p.Y, q.Seeds[i])
		case w.table.CanStand(c):
			if w.sources = append(w.sources, c); len(q.Seeds) > 0 {
				w.seeds = append(w.seeds, lattice.Cost(moves.PriceOf(q.Seeds[i]))*w.table.Straight())
			}
		case len(q.From) > 0:
			return 0, w.blocked(role, p)
		}
	}
	if len(w.sources) == 0 {
		return 0, w.blocked(role, points[0])
	}
	if len(w.seeds) > 0 {
		least = slices.Min(w.seeds)
	}
	for i := range w.seeds {
		w.seeds[i] -= least
	}
	if len(w.seeds) == 0 || slices.Max(w.seeds) == 0 {
		w.sources, w.seeds = sortedSet(w.sources), w.seeds[:0]
	}
	return least, nil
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
	return f.scale.Float(f.base + reached.Cost), true
}

// Next returns the cell after p on a cheapest path to a goal: a neighbour, or the far
// end of a link. It reports false where there is no cost, and at a goal, unless Seeds
// make it cheaper to go on to another. A field made with From has no next steps, nor
// has one under a turn cost, where the best depends on the one before: use [Field.Path].
func (f *Field) Next(p image.Point) (image.Point, bool) {
	reached, ok := f.at(p)
	if !ok || !f.hasNext || reached.Arrival == lattice.None {
		return image.Point{}, false
	}
	if reached.Arrival == lattice.ByLink {
		return f.shape.Point(f.result.LinkedFrom(reached.Cell)), true
	}
	return f.shape.Layout.Neighbour(p, reached.Arrival.Back()), true
}

// Path puts in path the way that gives p its cost: to p in a field made with From,
// and from p in one made with To. The path's cost leaves out the seed. If p has no
// cost, the error is [ErrNoPath].
//
// Its cells are those of the map as it was, but which steps are jumps, and the names and
// costs of its links, are read from the map as it is now, so it must not overlap an edit.
func (f *Field) Path(p image.Point, path *Path) error {
	if path == nil {
		return errors.New("there is no Path to put the answer in")
	}
	path.reset()
	reached, ok := f.at(p)
	if !ok {
		return ErrNoPath
	}
	turns := f.result.Trace(path.turns, &f.shape, reached.Cell)
	cost := reached.Cost - f.result.Seed(f.shape.AxialCell(turns[len(turns)-1]))
	if !f.backward {
		slices.Reverse(turns)
	}
	l := f.shape.Layout
	path.way = way{turns: turns, end: l.FromAxial(turns[len(turns)-1]), cost: cost, reached: true}
	path.start, path.layout, path.scale, path.algorithm = l.FromAxial(turns[0]), l, f.scale, Dijkstra
	path.classifySteps(f.world, f.features)
	return nil
}

// All yields each cell that has a cost, and that cost, in no promised order.
func (f *Field) All() iter.Seq2[image.Point, float64] {
	return func(yield func(image.Point, float64) bool) {
		for reached := range f.result.All() {
			if !yield(f.shape.Point(reached.Cell), f.scale.Float(f.base+reached.Cost)) {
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
