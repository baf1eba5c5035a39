package route

import (
	"context"
	"errors"
	"image"
	"sync"
)

// Connected reports whether the unit has a path from one cell to another. With
// one-way walls or links there may be none back. A cell where the unit cannot stand is
// connected to nothing, not even itself, and a point off the map is a
// [*grid.PointError].
//
// It searches until that has taken about as long as labelling the map's regions,
// and from then on looks the answer up, until an edit may have joined or parted
// regions. Under a step-cost function, which may forbid any step, only "no" can be
// looked up.
func (r *Router) Connected(ctx context.Context, from, to image.Point) (bool, error) {
	if _, err := r.ready(ctx, nil); err != nil {
		return false, err
	}
	t, regions := r.compiled.table, r.compiled.regions
	if !r.compiled.world.Holds(from) {
		return false, r.m.CheckPoint("start", from)
	}
	if !r.compiled.world.Holds(to) {
		return false, r.m.CheckPoint("goal", to)
	}
	a, b := t.Cell(from), t.Cell(to)
	if stands := t.CanStand(a) && t.CanStand(b); !stands || a == b {
		return stands, nil
	}
	components := regions.CheapComponents()
	if components != nil {
		if reaches, known := components.Reaches(a, b); known && (!reaches || r.stepCost == nil) {
			return reaches, nil
		}
	}
	expanded, err := r.searchForAnyPath(ctx, from, to)
	if components == nil {
		// About how many cells can be labelled in the time of a query, and of an expansion.
		const perQuery, perExpansion = 128, 32
		regions.PayForComponents(perQuery+perExpansion*int64(expanded), ctx.Done())
	}
	if errors.Is(err, ErrNoPath) {
		return false, nil
	}
	return err == nil, err
}

// trial is the memory for a search whose path nobody wants.
type trial struct {
	goal [1]image.Point
	path Path
}

var trials = sync.Pool{New: func() any { return new(trial) }}

func (r *Router) searchForAnyPath(ctx context.Context, from, to image.Point) (expanded int, err error) {
	t := trials.Get().(*trial)
	defer trials.Put(t)
	t.goal[0] = to
	err = r.Search(ctx, Query{From: from, To: t.goal[:], CostOnly: true}, &t.path)
	return t.path.Expanded(), err
}

// Region returns a number that two cells share exactly when the unit can get from
// each to the other. It is y*width + x for the first such cell in reading order, or
// by columns on flat-topped hexes, so it depends only on the map as it is now. Region
// reports false where the unit cannot stand, or off the map.
//
// It does not ask a step-cost function, whose answers may change from query to
// query: steps that one forbids count as open. [Router.Connected] heeds them.
//
// The first call takes time in proportion to the map, as does the first after an
// edit that may have joined or parted regions. Others take constant time.
func (r *Router) Region(p image.Point) (int, bool) {
	if _, err := r.ready(context.Background(), nil); err != nil {
		return 0, false
	}
	t := r.compiled.table
	if !p.In(t.Bounds()) || !t.CanStand(t.Cell(p)) {
		return 0, false
	}
	first := t.Point(r.compiled.regions.Components().First(t.Cell(p)))
	return first.Y*t.Width + first.X, true
}
