package answer

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/route"
)

// PathAnswer is the answer to a request for a path.
type PathAnswer struct {
	// Expansions lists the cells that were expanded, in order, if the request
	// had Trace.
	Expansions []image.Point

	units
	status   Status
	query    route.Query
	path     route.Path
	cells    []image.Point
	unitSize int
}

func (a *PathAnswer) find(ctx context.Context, router *route.Router, u units, r *Request) error {
	a.units, a.unitSize, a.Expansions, a.cells = u, r.rules.Size, a.Expansions[:0], a.cells[:0]
	if err := a.setQuery(r); err != nil {
		return err
	}
	switch err := router.Search(ctx, a.query, &a.path); {
	case errors.Is(err, route.ErrNoPath):
		a.status = NoPath
	case errors.Is(err, route.ErrGaveUp):
		a.status = GaveUp
	case err != nil:
		return err
	case a.path.Reached():
		a.status, a.cells = Found, a.path.AppendCells(a.cells)
	default:
		a.status, a.cells = Nearest, a.path.AppendCells(a.cells)
	}
	return nil
}

func (a *PathAnswer) setQuery(r *Request) (err error) {
	q := &a.query
	*q = route.Query{
		To: q.To[:0], Avoid: q.Avoid[:0],
		Algorithm: r.algorithm, Nearest: r.nearest, Smooth: r.smooth, MaxExpanded: r.maxExpanded,
	}
	if r.Trace {
		q.OnExpand = func(p image.Point) { a.Expansions = append(a.Expansions, p) }
	}
	if q.From, err = a.start(r.from); err != nil {
		return err
	}
	if q.To, err = a.units.cells(q.To, "to", r.to); err != nil {
		return err
	}
	if r.to == nil {
		if q.To = a.m.Goals(); len(q.To) == 0 {
			return errors.New("the map marks no goal: give --to X,Y")
		}
	}
	q.Avoid, err = a.units.cells(q.Avoid, "avoid", r.avoid)
	return err
}

// Status implements [Answer].
func (a *PathAnswer) Status() Status { return a.status }

func (a *PathAnswer) exists() bool { return len(a.cells) > 0 }

func (a *PathAnswer) waypoints() []image.Point { return slices.Collect(a.path.Waypoints()) }

func (a *PathAnswer) encode(e *Encoder) {
	measure := func(key string, v func() float64) {
		if e.key(key); a.exists() {
			e.number(v())
		} else {
			e.raw("null")
		}
	}
	e.key("status").word(string(a.status))
	measure("cost", a.path.Cost)
	e.key("cells").cells(a.cells)
	e.key("jumps").int(a.path.Jumps())
	e.key("expanded").int(a.path.Expanded())
	e.key("algorithm").word(a.path.Algorithm().String())
	if a.world {
		a.encodePoints(e, "points", slices.Values(a.cells))
		measure("distance", func() float64 { return a.distance(a.cells) })
	}
	if !a.query.Smooth {
		return
	}
	waypoints := a.waypoints()
	e.key("waypoints").cells(waypoints)
	measure("length", a.path.WaypointLength)
	if a.world {
		a.encodePoints(e, "waypoint_points", slices.Values(waypoints))
		measure("waypoint_distance", func() float64 { return a.distance(waypoints) })
	}
}

// Summary implements [Answer].
func (a *PathAnswer) Summary() string {
	from, goals := a.name(a.query.From), orList(a.names(a.query.To))
	effort := fmt.Sprintf("%v expanded %s", a.path.Algorithm(), Count(a.path.Expanded(), "cell"))
	switch a.status {
	case NoPath:
		return fmt.Sprintf("No path from %s to %s.", from, goals)
	case GaveUp:
		return fmt.Sprintf("Gave up on a path from %s to %s: %s.", from, goals, effort)
	}
	text := fmt.Sprintf("Cost %s from %s to %s in %s", render.Number(a.path.Cost()), from, a.name(a.path.End()), Count(len(a.cells)-1, "step"))
	if a.path.Jumps() > 0 {
		text += " with " + Count(a.path.Jumps(), "jump")
	}
	if a.world {
		text += ", " + a.withUnit(render.Number(a.distance(a.cells)))
	}
	text += "; " + effort + "."
	if a.status == Nearest {
		text = fmt.Sprintf("No path to %s; this is the nearest.\n%s", goals, text)
	}
	if waypoints := a.waypoints(); waypoints != nil {
		length := render.Number(a.path.WaypointLength())
		if a.world {
			length = a.withUnit(render.Number(a.distance(waypoints)))
		}
		text += fmt.Sprintf("\nSmoothed to %s, length %s.", Count(len(waypoints), "waypoint"), length)
	}
	return text
}

// Scene implements [Answer].
func (a *PathAnswer) Scene() *render.Scene {
	s := &render.Scene{
		Map: a.m, Starts: []image.Point{a.query.From}, Goals: a.query.To, Avoid: a.query.Avoid,
		Path: a.cells, Jumps: JumpSteps(&a.path), Waypoints: a.waypoints(), UnitSize: a.unitSize,
	}
	if a.query.OnExpand != nil {
		width := a.m.Width()
		expanded := make([]bool, width*a.m.Height())
		for _, p := range a.Expansions {
			expanded[p.Y*width+p.X] = true
		}
		s.Expanded = func(p image.Point) bool { return expanded[p.Y*width+p.X] }
	}
	return s
}

// JumpSteps returns the numbers of p's steps that are jumps, as a scene has them.
func JumpSteps(p *route.Path) (jumps []int) {
	i := 0
	for step := range p.Steps() {
		if step.Kind == route.Jump {
			jumps = append(jumps, i)
		}
		i++
	}
	return jumps
}
