package answer

import (
	"fmt"

	"github.com/waysight/waysight/internal/wording"
)

// Summary implements [Answer].
func (a *PathAnswer) Summary() string {
	from, goals := a.name(a.Query.From), a.goals()
	effort := fmt.Sprintf("%v expanded %s", a.Path.Algorithm(), wording.Count(a.Path.Expanded(), "cell"))
	budget := ""
	if limit := a.Query.MaxCost; limit != nil {
		budget = " for a cost of at most " + exact(*limit)
	}
	switch {
	case a.status == NoPath:
		return fmt.Sprintf("No path from %s to %s%s.", from, goals, budget)
	case !a.exists:
		return fmt.Sprintf("Gave up on a path from %s to %s: %s.", from, goals, effort)
	}
	text := fmt.Sprintf("Cost %s from %s to %s%s; %s.", wording.Number(a.Path.Cost()), from, a.name(a.Path.End()), a.steps(), effort)
	switch a.status {
	case Nearest:
		text = fmt.Sprintf("No path to %s%s; this is the nearest.\n%s", goals, budget, text)
	case GaveUp:
		text = fmt.Sprintf("Gave up on a path to %s; this is the nearest so far.\n%s", goals, text)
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

// goals says where the path was to end.
func (a *PathAnswer) goals() string {
	const mostAreas = 4
	names, areas := a.names(a.Query.To), a.Query.ToArea
	for _, area := range areas[:min(len(areas), mostAreas)] {
		name := a.name(area.Min)
		if area.Dx() > 1 || area.Dy() > 1 {
			name = fmt.Sprintf("the %d×%d cells from %s", area.Dx(), area.Dy(), name)
		}
		names = append(names, name)
	}
	if len(areas) > mostAreas {
		names = append(names, wording.Count(len(areas)-mostAreas, "more area"))
	}
	goals := orList(names)
	switch {
	case a.within != nil && a.inSight:
		return fmt.Sprintf("within %s and in sight of %s", a.length(*a.within), goals)
	case a.within != nil:
		return fmt.Sprintf("within %s of %s", a.length(*a.within), goals)
	case a.inSight:
		return "within sight of " + goals
	}
	return goals
}
