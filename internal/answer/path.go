package answer

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"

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

	// Links holds the path's steps along links, and LinkSteps the index in Cells where each begins.
	Links     []route.Step
	LinkSteps []int

	units
	status  Status
	exists  bool
	within  *float64 // as it was given
	areas   []area   // likewise
	inSight bool
	labels  map[string]string
}

func (a *PathAnswer) setQuery(overlay *route.Overlay, u units, r *Request) (err error) {
	a.units, a.UnitSize, a.within, a.areas, a.inSight, a.labels = u, r.rules.Size, r.within, r.areas, r.inSight, r.Labels
	q := &a.Query
	*q = route.Query{
		To: q.To[:0], ToArea: q.ToArea[:0], Avoid: q.Avoid[:0], Extra: q.Extra[:0],
		Heading: r.heading.step(), Overlay: overlay, IgnoreOwn: r.ignoreOwn, Escape: r.escape,
		Nearest: r.nearest, MaxCost: r.maxCost, MaxExpanded: r.maxExpanded, Partial: r.partial,
		Algorithm: r.algorithm, Smooth: r.smooth, AnyAngle: r.anyAngle, CostOnly: r.costOnly,
	}
	if r.ListExpansions {
		q.OnExpand = func(p image.Point) { a.Expansions = append(a.Expansions, p) }
	}
	if q.From, err = u.start(r); err != nil {
		return err
	}
	if err := a.setGoals(r); err != nil {
		return err
	}
	if q.Avoid, err = u.cells(q.Avoid, "avoid", r.avoid); err != nil {
		return err
	}
	q.Extra, err = u.extras(q.Extra, r.extra)
	return err
}

func (a *PathAnswer) setGoals(r *Request) (err error) {
	q := &a.Query
	if q.To, err = a.cells(q.To, "to", r.to); err != nil {
		return err
	}
	if q.ToArea, err = a.rectangles(q.ToArea, "goal area", r.areas); err != nil {
		return err
	}
	if q.ToArea = a.onFloors(q.ToArea); len(r.areas) > 0 && len(q.To)+len(q.ToArea) == 0 {
		return a.missed("goal area", r.areas[0])
	}
	if r.to == nil && r.areas == nil {
		if q.To = a.m.Goals(); len(q.To) == 0 {
			return fmt.Errorf("the map marks no goal: give %s", r.askFor("to"))
		}
	}
	if q.Within = r.within; r.within != nil && a.world {
		q.Within, err = a.radius(r.within, a.goalCorners()...)
	}
	return err
}

// goalCorners returns the first cell of each goal.
func (a *PathAnswer) goalCorners() []image.Point {
	corners := slices.Clone(a.Query.To)
	for _, area := range a.Query.ToArea {
		corners = append(corners, area.Min)
	}
	return corners
}

func (a *PathAnswer) find(ctx context.Context, router *route.Router) error {
	a.Expansions = a.Expansions[:0]
	switch err := router.Search(ctx, a.Query, &a.Path); {
	case errors.Is(err, route.ErrNoPath):
		a.status, a.exists = NoPath, false
	case errors.Is(err, route.ErrGaveUp):
		a.status, a.exists = GaveUp, a.Query.Partial
	case err != nil:
		return err
	case a.Path.Reached():
		a.status, a.exists = Found, true
	default:
		a.status, a.exists = Nearest, true
	}
	a.Cells = a.Path.AppendCells(a.Cells[:0])
	if a.Links, a.LinkSteps = a.Links[:0], a.LinkSteps[:0]; a.m.LinkCount() > 0 {
		a.findLinks()
	}
	return nil
}

func (a *PathAnswer) findLinks() {
	i := 0
	for step := range a.Path.Steps() {
		if step.Kind == route.Link {
			a.Links, a.LinkSteps = append(a.Links, step), append(a.LinkSteps, i)
		}
		i++
	}
}

// Status implements [Answer].
func (a *PathAnswer) Status() Status { return a.status }

func (a *PathAnswer) waypoints() []image.Point { return slices.Collect(a.Path.Waypoints()) }

func (a *PathAnswer) encode(e *Encoder) {
	e.key("status").word(string(a.status))
	e.key("cost").numberOrNull(a.Path.Cost(), a.exists)
	e.key("cells").cells(a.Cells)
	a.encodePlaces(e, a.Cells)
	if a.Query.CostOnly {
		if e.key("end").cellOrNull(a.Path.End(), a.exists); a.hasFloors() {
			end, _ := a.m.Place(a.Path.End())
			e.key("end_place").placeOrNull(end, a.exists)
		}
	}
	if a.m.LinkCount() > 0 {
		e.key("link_steps").array(len(a.LinkSteps), func(i int) { e.int(a.LinkSteps[i]) })
	}
	e.key("jumps").numberOrNull(float64(a.Path.Jumps()), !a.Query.CostOnly)
	e.key("expanded").int(a.Path.Expanded())
	e.key("algorithm").word(a.Path.Algorithm().String())
	if a.world {
		a.encodePoints(e, "points", slices.Values(a.Cells))
		e.key("distance").numberOrNull(a.distance(a.Cells, a.Links))
		if a.Query.CostOnly {
			if e.key("end_point"); a.exists {
				e.pair(a.m.Center(a.Path.End()))
			} else {
				e.raw("null")
			}
		}
	}
	if !a.Query.Smooth && !a.Query.AnyAngle {
		return
	}
	waypoints := a.waypoints()
	e.key("waypoints").cells(waypoints)
	e.key("length").numberOrNull(a.Path.WaypointLength(), len(a.Cells) > 0)
	if a.Query.AnyAngle {
		e.key("exact").raw(strconv.FormatBool(a.Path.Exact()))
	}
	if a.world {
		a.encodePoints(e, "waypoint_points", slices.Values(waypoints))
		e.key("waypoint_distance").numberOrNull(a.distance(waypoints, a.Links))
	}
}
