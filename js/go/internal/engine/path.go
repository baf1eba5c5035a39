package engine

import (
	"context"
	"errors"
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/js/go/internal/wire"
	"github.com/waysight/waysight/route"
)

// The statuses of a path or plan, as in src/.
const (
	found = iota
	none
	gaveUp
)

func (e *engine) find(r *router, in *wire.Reader, out *wire.Message) error {
	q := &e.query
	*q = route.Query{From: in.Point(), To: in.Points(q.To[:0]), ToArea: q.ToArea[:0], Avoid: q.Avoid[:0], Extra: q.Extra[:0]}
	for range in.Int() {
		q.ToArea = append(q.ToArea, in.Rect())
	}
	inSight := e.readQuery(in, q)
	err := e.afford(r.cells)
	if err == nil && inSight {
		if len(q.To)+len(q.ToArea) == 0 {
			return errors.New("inSight needs a goal to see")
		}
		err = e.lookouts.Restrict(context.Background(), r.world.sight(), r.world.Map, q, r.size)
	}
	if err != nil {
		return err
	}
	err = r.Search(context.Background(), *q, &e.path)
	q.Overlay = nil // which may be disposed of
	return e.writePath(err, q.Partial, r.world, out)
}

func (e *engine) readQuery(in *wire.Reader, q *route.Query) (inSight bool) {
	for range in.Int() {
		switch string(in.Option()) {
		case "heading":
			q.Heading = grid.Dir(in.Int()).Step()
		case "avoid":
			q.Avoid = in.Points(q.Avoid)
		case "extra":
			for range in.Int() {
				q.Extra = append(q.Extra, route.Extra{At: in.Point(), Cost: in.Float()})
			}
		case "overlay":
			q.Overlay = object[*route.Overlay](e, in)
		case "ignoreOwn":
			q.IgnoreOwn = in.Bool()
		case "maxCost":
			q.MaxCost = new(in.Float())
		case "escape":
			q.Escape = in.Bool()
		case "within":
			q.Within = new(in.Float())
		case "inSight":
			inSight = in.Bool()
		case "nearest":
			q.Nearest = in.Bool()
		case "smooth":
			q.Smooth = in.Bool()
		case "anyAngle":
			q.AnyAngle = in.Bool()
		case "costOnly":
			q.CostOnly = in.Bool()
		case "algorithm":
			q.Algorithm = route.Algorithm(in.Int())
		case "maxExpanded":
			q.MaxExpanded = new(in.Int())
		case "partial":
			q.Partial = in.Bool()
		case "where":
			q.Where = func(p image.Point) bool { return e.callBack(where, float64(p.X), float64(p.Y), 0, 0) == 1 }
		case "onExpand":
			q.OnExpand = func(p image.Point) { e.callBack(onExpand, float64(p.X), float64(p.Y), 0, 0) }
		}
	}
	return inSight
}

// writePath writes the outcome of a search.
func (e *engine) writePath(err error, partial bool, w *world, out *wire.Message) error {
	p, status := &e.path, found
	switch {
	case err == nil:
	case errors.Is(err, route.ErrNoPath):
		status = none
	case errors.Is(err, route.ErrGaveUp):
		status = gaveUp
	default:
		return err
	}
	out.Int(status)
	out.Int(p.Expanded())
	if !out.Bool(status == found || status == gaveUp && partial) {
		return nil
	}
	out.Floats(p.Cost())
	out.Bool(p.Reached())
	out.Point(p.End())
	e.points = p.AppendCells(e.points[:0])
	out.Points(e.points)
	wire.List(out, p.Waypoints(), out.Point)
	out.Floats(p.WaypointLength())
	out.Bool(p.Exact())
	for _, kind := range [...]route.StepKind{route.Jump, route.Link} {
		if kind == route.Jump && p.Jumps() == 0 || kind == route.Link && w.LinkCount() == 0 {
			out.Int(0)
		} else {
			wire.List(out, stepsOf(p, kind), out.Int)
		}
	}
	return nil
}

// stepsOf yields the index of each cell that a path leaves by some kind of step.
func stepsOf(p *route.Path, kind route.StepKind) func(func(int) bool) {
	return func(yield func(int) bool) {
		i := 0
		for step := range p.Steps() {
			if step.Kind == kind && !yield(i) {
				return
			}
			i++
		}
	}
}
