package render

import (
	"image"
	"slices"
)

// A marker is a kind of thing that stands on a cell.
type marker struct {
	label  string
	glyph  rune
	color  rgb
	shape  shape
	points []image.Point
}

type shape uint8

const (
	disc shape = iota
	ring
	diamond
	square
	cross
	plus
)

// These two stand on no list of cells.
var (
	hitMarker  = marker{label: "hit", glyph: 'X', color: purple, shape: cross}
	areaMarker = marker{label: "goal area", glyph: 'g', color: blue}
)

func (s *Scene) inGoalArea(cells image.Rectangle) bool {
	return slices.ContainsFunc(s.GoalAreas, cells.Overlaps)
}

// markers returns the kinds that the scene has, the topmost last.
func (s *Scene) markers() []marker {
	var bends []image.Point
	if len(s.Waypoints) > 2 {
		bends = s.Waypoints[1 : len(s.Waypoints)-1]
	}
	return slices.DeleteFunc([]marker{
		{"waypoint", waypointGlyph, blue, ring, bends},
		{"extra cost", '+', purple, plus, s.Extras},
		{"avoided", 'x', ink, cross, s.Avoid},
		{"guard", 'g', blue, square, s.Guards},
		{"new guard", 'N', vermilion, diamond, s.NewGuards},
		{"goal", 'G', blue, diamond, s.Goals},
		{"start", 'S', green, disc, s.Starts},
		{"viewer", '@', vermilion, ring, s.Viewers},
	}, func(m marker) bool { return len(m.points) == 0 })
}
