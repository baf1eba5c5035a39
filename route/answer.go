package route

import (
	"context"
	"image"
	"math"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/search"
)

// answer checks the points of q, and finds its path.
func (w *worker) answer(ctx context.Context, q *Query, meter *search.Meter, p *Path) error {
	t := w.table
	start, err := w.cell("start", q.From)
	if err != nil {
		return err
	}
	stands := t.CanStand(start)
	if !stands && !q.Escape {
		return w.blocked("start", q.From)
	}
	if err := w.setEnds(q); err != nil {
		return err
	}
	var own []image.Point
	if q.IgnoreOwn && (t.Size > 1 || t.Has(moves.Links) || q.AnyAngle) { // otherwise it is of no matter that the start is avoided
		own = []image.Point{q.From}
	}
	if err := w.setExtras(ctx, q.Avoid, q.Extra, own); err != nil {
		return err
	}
	w.index, w.useLabels, w.facing, w.limit = w.router.currentIndex(), q.MaxExpanded == nil, facing(t.Layout, q.Heading), lattice.Infinite
	if q.MaxCost != nil {
		w.limit = t.Scale.AtMost(*q.MaxCost)
	}
	w.chooseLine(q, p)
	if p.algorithm, err = w.firstChoice(q); err != nil {
		return err
	}

	var found bool
	if p.start, p.scale, p.layout = q.From, t.Scale, t.Layout; stands {
		found = w.solve(q, start, meter, p)
	} else {
		found = w.escape(q, meter, p)
	}
	if meter.Exhausted && q.Partial {
		found, p.reached = true, false
	}
	if found {
		w.finish(q, meter, p)
	}
	if err := w.interruption(ctx, meter); err != nil || found {
		return err
	}
	return ErrNoPath
}

// solve gives p its way from a position where the unit can stand. If the query
// gives up, p has a partial way, if it asks for one.
func (w *worker) solve(q *Query, start lattice.Cell, meter *search.Meter, p *Path) bool {
	w.stayAt(start, p)
	w.sources, w.flooding, w.closest = append(w.sources[:0], start), false, math.MaxInt64
	if !w.listEnds(q, meter) {
		return false
	}
	p.algorithm = w.choose(q)
	p.reached = w.findGoal(q, meter, p)
	found := p.reached || q.Nearest && w.findNearest(q, meter, p)
	if found && w.table.Has(moves.OwnDiagonal) && !q.CostOnly {
		w.spareDiagonals(&p.way)
	}
	return found
}

// stayAt gives p the way that takes no step.
func (w *worker) stayAt(c lattice.Cell, p *Path) {
	p.turns, p.end, p.cost, p.reached = append(p.turns[:0], w.table.Axial(c)), w.table.Point(c), 0, false
}

// finish adds to p what follows from its way.
func (w *worker) finish(q *Query, meter *search.Meter, p *Path) {
	if q.CostOnly {
		p.turns = p.turns[:0]
		return
	}
	p.classifySteps(w.world, w.table.Features)
	switch {
	case w.exactLine:
		w.walkLine(p)
		p.exact = !meter.Exhausted
	case q.Smooth || q.AnyAngle:
		w.smoother.smooth(w.table, &w.extras.Local, bodyFor(q, w.router.m), meter, p)
	}
}
