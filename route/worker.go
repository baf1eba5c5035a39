package route

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/hub"
	"github.com/waysight/waysight/route/internal/jump"
	"github.com/waysight/waysight/route/internal/nearest"
	"github.com/waysight/waysight/route/internal/search"
)

// worker is the memory for one of a Router's queries at a time.
type worker struct {
	router *Router
	*compiled
	scratch search.Scratch
	jumps   jump.Search
	hubs    hub.Query
	index   *attachment // for the query at hand

	reach

	sources, goals []lattice.Cell // each sorted, without repeats
	candidates     []lattice.Cell // the goals that may be within reach
	avoid          lattice.CellSet
	finder         nearest.Finder
	smoother       smoother

	probe func(expanded int) bool                 // hopeless, made once so that queries allocate nothing
	price func(from, to lattice.Cell) moves.Price // askStepCost, if the rules have one
	fault error                                   // its first bad answer
}

func newWorker(r *Router) *worker {
	w := &worker{router: r, compiled: &r.compiled}
	w.probe = w.hopeless
	if r.currentIndex().oracle == nil { // labels need no planes
		w.scratch.Prepare(w.table)
	}
	if r.stepCost != nil {
		w.price = w.askStepCost
	}
	return w
}

func (w *worker) askStepCost(from, to lattice.Cell) moves.Price {
	a, b := w.table.Point(from), w.table.Point(to)
	cost := w.router.stepCost(a, b)
	if cost > 0 && cost <= grid.MaxCost && moves.PriceOf(cost) >= w.router.minStep {
		return moves.PriceOf(cost)
	}
	if w.fault == nil && !math.IsInf(cost, 1) {
		w.fault = fmt.Errorf("StepCost from %d,%d to %d,%d is %v, which is not between MinStepCost (%v) and %v",
			a.X, a.Y, b.X, b.Y, cost, float64(w.router.minStep)/1000, grid.MaxCost)
	}
	return 0
}

func (w *worker) job() search.Job {
	return search.Job{
		Table: w.table, Sources: w.sources, Goals: w.goals, Avoid: &w.avoid,
		Limit: lattice.Infinite, Price: w.price, MinPrice: w.router.minStep,
	}
}

func (w *worker) features() moves.Features {
	return w.table.With(w.stepPrices, len(w.avoid.Cells) > 0)
}

// interruption returns the error, if any, that voids the last search.
func (w *worker) interruption(ctx context.Context, meter *search.Meter) error {
	switch {
	case w.fault != nil:
		return w.fault
	case meter.Cancelled:
		return ctx.Err()
	case meter.Exhausted:
		return ErrGaveUp
	}
	return nil
}

// setSources takes the cells that a search starts from. None may be blocked.
func (w *worker) setSources(points []image.Point) error {
	w.sources, w.fault = w.sources[:0], nil
	for _, p := range points {
		if err := w.router.m.CheckPoint("start", p); err != nil {
			return err
		}
		c := w.table.Cell(p)
		if !w.table.CanStand(c) {
			return w.blocked("start", p)
		}
		w.sources = append(w.sources, c)
	}
	w.sources = sortedSet(w.sources)
	return nil
}

// setGoals takes those of the points where the unit can stand.
func (w *worker) setGoals(points []image.Point) error {
	w.goals = w.goals[:0]
	for _, p := range points {
		if err := w.router.m.CheckPoint("goal", p); err != nil {
			return err
		}
		if c := w.table.Cell(p); w.table.CanStand(c) {
			w.goals = append(w.goals, c)
		}
	}
	w.goals = sortedSet(w.goals)
	return nil
}

// setAvoid takes the positions where the unit would cover one of the points,
// other than the sources.
func (w *worker) setAvoid(ctx context.Context, points []image.Point) error {
	t := w.table
	w.avoid.Reset(t.Cells())
	for _, p := range points {
		if err := w.router.m.CheckPoint("avoided cell", p); err != nil {
			return err
		}
		if t.Size > 1 && ctx.Err() != nil {
			return ctx.Err()
		}
		for y := max(p.Y-t.Size+1, 0); y <= p.Y; y++ {
			first, last := t.Cell(image.Pt(max(p.X-t.Size+1, 0), y)), t.Cell(image.Pt(p.X, y))
			for i, _ := slices.BinarySearch(w.sources, first); i < len(w.sources) && w.sources[i] <= last; i++ {
				w.avoid.AddRun(first, w.sources[i]-1)
				first = w.sources[i] + 1
			}
			w.avoid.AddRun(first, last)
		}
	}
	return nil
}

func (w *worker) blocked(role string, p image.Point) error {
	detail := fmt.Sprintf("its terrain is %q", w.router.m.At(p).Name)
	if size := w.table.Size; size > 1 {
		detail = fmt.Sprintf("a unit of %d×%d does not fit there", size, size)
	}
	return &grid.PointError{Role: role, Point: p, Err: grid.ErrBlocked, Detail: detail}
}

func sortedSet(cells []lattice.Cell) []lattice.Cell {
	if len(cells) < 2 {
		return cells
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

func has(sorted []lattice.Cell, c lattice.Cell) bool {
	_, found := slices.BinarySearch(sorted, c)
	return found
}
