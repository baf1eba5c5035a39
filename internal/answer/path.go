package answer

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/route"
)

// PathAnswer is the answer to a request for a path.
type PathAnswer struct {
	Query    route.Query
	Path     route.Path
	Cells    []image.Point // the path's; none if there is no path, or only its cost was asked for
	UnitSize int
	// Expansions lists the cells that were expanded, in order, if the request
	// had ListExpansions.
	Expansions []image.Point

	units
	status Status
}

func (a *PathAnswer) find(ctx context.Context, router *route.Router, u units, r *Request) error {
	a.units, a.UnitSize, a.Expansions, a.Cells = u, r.rules.Size, a.Expansions[:0], a.Cells[:0]
	if err := a.setQuery(r); err != nil {
		return err
	}
	switch err := router.Search(ctx, a.Query, &a.Path); {
	case errors.Is(err, route.ErrNoPath):
		a.status = NoPath
	case errors.Is(err, route.ErrGaveUp):
		a.status = GaveUp
	case err != nil:
		return err
	case a.Path.Reached():
		a.status, a.Cells = Found, a.Path.AppendCells(a.Cells)
	default:
		a.status, a.Cells = Nearest, a.Path.AppendCells(a.Cells)
	}
	return nil
}

func (a *PathAnswer) setQuery(r *Request) (err error) {
	if r.costOnly && r.smooth {
		return r.refuse("cost-only", "smooth")
	}
	q := &a.Query
	*q = route.Query{
		To: q.To[:0], Avoid: q.Avoid[:0],
		Algorithm: r.algorithm, Nearest: r.nearest, Smooth: r.smooth, MaxExpanded: r.maxExpanded, CostOnly: r.costOnly,
	}
	if r.ListExpansions {
		q.OnExpand = func(p image.Point) { a.Expansions = append(a.Expansions, p) }
	}
	if q.From, err = a.start(r); err != nil {
		return err
	}
	if q.To, err = a.cells(q.To, "to", r.to); err != nil {
		return err
	}
	if r.to == nil {
		if q.To = a.m.Goals(); len(q.To) == 0 {
			return fmt.Errorf("the map marks no goal: give %s", r.askFor("to"))
		}
	}
	q.Avoid, err = a.cells(q.Avoid, "avoid", r.avoid)
	return err
}

// Status implements [Answer].
func (a *PathAnswer) Status() Status { return a.status }

// Exists reports whether there is a path, with a cost and an end.
func (a *PathAnswer) Exists() bool { return a.status == Found || a.status == Nearest }

func (a *PathAnswer) waypoints() []image.Point { return slices.Collect(a.Path.Waypoints()) }

func (a *PathAnswer) encode(e *Encoder) {
	measure := func(key string, v func() float64) { e.key(key).numberOrNull(v(), len(a.Cells) > 0) }
	e.key("status").word(string(a.status))
	e.key("cost").numberOrNull(a.Path.Cost(), a.Exists())
	e.key("cells").cells(a.Cells)
	if a.Query.CostOnly {
		e.key("end").cellOrNull(a.Path.End(), a.Exists())
	}
	e.key("jumps").numberOrNull(float64(a.Path.Jumps()), !a.Query.CostOnly)
	e.key("expanded").int(a.Path.Expanded())
	e.key("algorithm").word(a.Path.Algorithm().String())
	if a.world {
		a.encodePoints(e, "points", slices.Values(a.Cells))
		measure("distance", func() float64 { return a.distance(a.Cells) })
	}
	if !a.Query.Smooth {
		return
	}
	waypoints := a.waypoints()
	e.key("waypoints").cells(waypoints)
	measure("length", a.Path.WaypointLength)
	if a.world {
		a.encodePoints(e, "waypoint_points", slices.Values(waypoints))
		measure("waypoint_distance", func() float64 { return a.distance(waypoints) })
	}
}

// Summary implements [Answer].
func (a *PathAnswer) Summary() string {
	from, goals := a.name(a.Query.From), orList(a.names(a.Query.To))
	effort := fmt.Sprintf("%v expanded %s", a.Path.Algorithm(), wording.Count(a.Path.Expanded(), "cell"))
	switch a.status {
	case NoPath:
		return fmt.Sprintf("No path from %s to %s.", from, goals)
	case GaveUp:
		return fmt.Sprintf("Gave up on a path from %s to %s: %s.", from, goals, effort)
	}
	text := fmt.Sprintf("Cost %s from %s to %s%s; %s.", wording.Number(a.Path.Cost()), from, a.name(a.Path.End()), a.steps(), effort)
	if a.status == Nearest {
		text = fmt.Sprintf("No path to %s; this is the nearest.\n%s", goals, text)
	}
	if waypoints := a.waypoints(); waypoints != nil {
		length := wording.Number(a.Path.WaypointLength())
		if a.world {
			length = a.withUnit(wording.Number(a.distance(waypoints)))
		}
		text += fmt.Sprintf("\nSmoothed to %s, length %s.", wording.Count(len(waypoints), "waypoint"), length)
	}
	return text
}

// steps says what the path's cells tell of it.
func (a *PathAnswer) steps() string {
	if a.Query.CostOnly {
		return ""
	}
	text := " in " + wording.Count(len(a.Cells)-1, "step")
	if a.Path.Jumps() > 0 {
		text += " with " + wording.Count(a.Path.Jumps(), "jump")
	}
	if a.world {
		text += ", " + a.withUnit(wording.Number(a.distance(a.Cells)))
	}
	return text
}
