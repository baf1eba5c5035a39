package route

import (
	"context"
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/mover"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/hub"
	"github.com/waysight/waysight/route/internal/jump"
	"github.com/waysight/waysight/route/internal/nearest"
	"github.com/waysight/waysight/route/internal/search"
	"github.com/waysight/waysight/route/internal/taut"
)

// worker is the memory for one of a Router's queries at a time.
type worker struct {
	router *Router
	*compiled
	scratch search.Scratch
	jumps   jump.Search
	angles  taut.Search
	hubs    hub.Query
	index   *attachment // for the query at hand

	reach

	sources, goals []lattice.Cell // each sorted, without repeats
	candidates     []lattice.Cell // the goals that may be within reach
	seeds          []lattice.Cost
	facing         lattice.Set  // as in a Job
	limit          lattice.Cost // likewise
	exactLine      bool         // the search is for the shortest line, not for steps
	closest        int64        // the squared distance from the end of a partial way to the goals

	task          search.Job
	ends          ends
	extras        extras
	finder        nearest.Finder
	floorsReached []bool
	rings         nearest.Rings
	survey        taut.Survey
	smoother      smoother
	sidestepper   search.Sidestepper
	oracle        func(lattice.Cell, lattice.Cost) bool
	escaper       escaper
	spare         lattice.Line

	probe func(expanded int) bool                 // hopeless, made once so that queries allocate nothing
	price func(from, to lattice.Cell) moves.Price // askStepCost, if the rules have one
	fault error                                   // its first bad answer
}

func newWorker(r *Router, c *compiled) *worker {
	w := &worker{router: r, compiled: c}
	w.probe, w.oracle, w.ends.test.Accepts, w.survey.Distance = w.hopeless, w.isWithinByHubs, w.ends.near, w.ends.distance
	if a := r.index.Load(); a == nil || a.landmarks != nil { // hub labels may never need its planes
		w.scratch.Prepare(w.table)
	}
	if r.stepCost != nil {
		w.price = w.askStepCost
	}
	return w
}

func (w *worker) askStepCost(from, to lattice.Cell) moves.Price {
	price, err := w.router.stepPrice(w.table.Point(from), w.table.Point(to))
	if w.fault == nil {
		w.fault = err
	}
	return price
}

func (w *worker) job() (job search.Job) {
	w.describe(&job)
	return job
}

// describe makes a job of the query at hand, in place, as copying one shows in a short query.
func (w *worker) describe(job *search.Job) {
	*job = search.Job{}
	job.Table, job.Local, job.Sources, job.Facing, job.Goals = w.table, &w.extras.Local, w.sources, w.facing, w.goals
	job.Limit, job.Price, job.MinPrice = w.limit, w.price, w.router.minStep
}

func (w *worker) features() moves.Features {
	features := w.table.Features | w.extras.Features
	if w.price != nil {
		features |= moves.StepPrices
	}
	if w.exactLine {
		features |= moves.AnyAngle
	}
	return features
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

// cell returns the cell of a point that the user gave in some role.
func (w *worker) cell(role string, p image.Point) (lattice.Cell, error) {
	if !w.world.Holds(p) {
		return 0, w.router.m.CheckPoint(role, p)
	}
	return w.table.Cell(p), nil
}

func (w *worker) blocked(role string, p image.Point) error {
	return mover.Blocked(w.router.m, w.table.Size, role, p)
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
