package answer

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/waysight/waysight/internal/wording"
)

// Summary implements [Answer].
func (a *PathAnswer) Summary() string {
	from, goals := a.name(a.Query.From), a.goals()
	search := a.Path.Algorithm().String()
	effort := fmt.Sprintf("%s expanded %s", cmp.Or(a.labels[search], search), wording.Count(a.Path.Expanded(), "cell"))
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
	return text + a.linksTaken() + a.line()
}

// line returns a line about the waypoints, if there are any.
func (a *PathAnswer) line() string {
	waypoints := a.waypoints()
	if waypoints == nil {
		return ""
	}
	count, length := wording.Count(len(waypoints), "waypoint"), wording.Number(a.Path.WaypointLength())
	if distance, ok := a.inWorld(waypoints); ok {
		length = distance
	}
	switch why := a.Path.WhyNotExact(); {
	case a.Query.Smooth:
		return fmt.Sprintf("\nSmoothed to %s, length %s.", count, length)
	case a.Path.Exact():
		return fmt.Sprintf("\nThe shortest line has %s, length %s.", count, length)
	case why != "":
		return fmt.Sprintf("\nThe line has %s, length %s. It may not be the shortest, because %s.", count, length, why)
	}
	return fmt.Sprintf("\nThe line has %s, length %s.", count, length)
}

// steps says what the path's cells tell of it.
func (a *PathAnswer) steps() string {
	if a.Query.CostOnly {
		return ""
	}
	text := " in " + wording.Count(len(a.Cells)-1, "step")
	joint := " with "
	if a.Path.Jumps() > 0 {
		text, joint = text+joint+wording.Count(a.Path.Jumps(), "jump"), " and "
	}
	if len(a.Links) > 0 {
		text += joint + wording.Count(len(a.Links), "link")
	}
	if distance, ok := a.inWorld(a.Cells); ok {
		text += ", " + distance
	}
	return text
}

// inWorld returns the length of a line along the path, if it is wanted in world units.
func (a *PathAnswer) inWorld(line []image.Point) (string, bool) {
	if !a.world {
		return "", false
	}
	distance, ok := a.distance(line, a.Links)
	return a.floorAt(a.Query.From).withUnit(wording.Number(distance)), ok
}

// linksTaken returns a line for each of the first few, if there are any.
func (a *PathAnswer) linksTaken() string {
	if len(a.Links) == 0 {
		return ""
	}
	var taken []string
	for _, step := range a.Links[:min(len(a.Links), mostNamed)] {
		name := "a link"
		if step.Link.Name != "" {
			name = strconv.Quote(excerpt(step.Link.Name))
		}
		taken = append(taken, fmt.Sprintf("%s from %s to %s", name, a.name(step.From), a.name(step.To)))
	}
	if len(a.Links) > mostNamed {
		taken = append(taken, fmt.Sprintf("%d more", len(a.Links)-mostNamed))
	}
	return "\nTakes " + strings.Join(taken, ",\nthen ") + "."
}

// goals says where the path was to end.
func (a *PathAnswer) goals() string {
	const mostAreas = 4
	count := len(a.Query.ToArea)
	if a.hasRaggedAreas() {
		count = len(a.areas)
	}
	names := a.names(a.Query.To)
	for i := range min(count, mostAreas) {
		names = append(names, a.areaName(i))
	}
	if count > mostAreas {
		names = append(names, wording.Count(count-mostAreas, "more area"))
	}
	goals := wording.OneOf(names)
	switch {
	case a.within != nil && a.inSight:
		return fmt.Sprintf("within %s and in sight of %s", a.reach(), goals)
	case a.within != nil:
		return fmt.Sprintf("within %s of %s", a.reach(), goals)
	case a.inSight:
		return "within sight of " + goals
	}
	return goals
}

// hasRaggedAreas reports whether an area may have become many rectangles, and so
// is better told as it was given.
func (a *PathAnswer) hasRaggedAreas() bool { return a.world && a.layout().Hex() }

func (a *PathAnswer) areaName(i int) string {
	if a.hasRaggedAreas() {
		return "the area " + wording.Printable(a.areas[i].String())
	}
	area := a.Query.ToArea[i]
	if area.Dx() > 1 || area.Dy() > 1 {
		return fmt.Sprintf("the %d×%d cells from %s", area.Dx(), area.Dy(), a.name(area.Min))
	}
	return a.name(area.Min)
}

// reach returns how near to a goal the path was to end, with its unit if it has one.
func (a *PathAnswer) reach() string {
	if corners := a.goalCorners(); a.world && len(corners) > 0 {
		return a.floorAt(corners[0]).withUnit(exact(*a.within))
	}
	return exact(*a.within)
}
