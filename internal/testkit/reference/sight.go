package reference

import (
	"image"
	"math"

	"github.com/waysight/waysight/grid"
)

// Sight is the rule of sight taken literally: it tests a segment against every
// side of every obstacle. It measures in half cells, so that a cell's centre is
// at twice its point. It does not follow edits.
type Sight struct {
	m     *grid.Map
	sides [][2]image.Point
}

var sightDirs = []grid.Dir{grid.North, grid.East, grid.South, grid.West}

// NewSight outlines the obstacles of m.
func NewSight(m *grid.Map) *Sight {
	s := &Sight{m: m}
	touching := map[image.Point]int{} // by corner, the obstacles there
	for w := range m.Walls() {
		if w.Wall.Opaque() {
			middle, along := w.At.Mul(2).Add(w.Side.Step()), ((w.Side + 1) % 4).Step()
			s.sides = append(s.sides, [2]image.Point{middle.Sub(along), middle.Add(along)})
			touching[middle.Sub(along)]++
			touching[middle.Add(along)]++
		}
	}
	eachCorner := func(visit func(midpoint, corner, nextMidpoint image.Point)) {
		for _, p := range sightCells(m.Bounds().Inset(-1)) {
			for _, side := range sightDirs {
				if a, b := side.Step(), ((side + 1) % 4).Step(); m.At(p).Opaque {
					visit(p.Mul(2).Add(a), p.Mul(2).Add(a).Add(b), p.Mul(2).Add(b))
				}
			}
		}
	}
	eachCorner(func(_, corner, _ image.Point) { touching[corner]++ })
	eachCorner(func(a, corner, b image.Point) {
		if touching[corner] == 1 {
			s.sides = append(s.sides, [2]image.Point{a, b})
		} else {
			s.sides = append(s.sides, [2]image.Point{a, corner}, [2]image.Point{corner, b})
		}
	})
	return s
}

func sightCells(r image.Rectangle) (cells []image.Point) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			cells = append(cells, image.Pt(x, y))
		}
	}
	return cells
}

// Sees reports whether two clear cells see each other.
func (s *Sight) Sees(from, to image.Point) bool {
	turn := func(a, b, c image.Point) int64 {
		return int64(b.X-a.X)*int64(c.Y-a.Y) - int64(b.Y-a.Y)*int64(c.X-a.X)
	}
	a, b := from.Mul(2), to.Mul(2)
	var left, right bool
	for _, side := range s.sides {
		c, d := side[0], side[1]
		if turn(c, d, a)*turn(c, d, b) >= 0 {
			continue // the side's line does not pass between the centres
		}
		low, high := min(turn(a, b, c), turn(a, b, d)), max(turn(a, b, c), turn(a, b, d))
		left = left || low < 0 && high >= 0
		right = right || low <= 0 && high > 0
		if left && right {
			return false
		}
	}
	return true
}

// View returns the cells that are seen from one, in reading order.
func (s *Sight) View(from image.Point, radius float64) (view []image.Point) {
	if s.m.At(from).Opaque {
		return []image.Point{from}
	}
	all, seenClear := sightCells(s.m.Bounds()), map[image.Point]bool{}
	for _, p := range all {
		seenClear[p] = !s.m.At(p).Opaque && withinRadius(p.Sub(from), radius) && s.Sees(from, p)
	}
	for _, p := range all {
		seen := seenClear[p]
		if s.m.At(p).Opaque && withinRadius(p.Sub(from), radius) {
			for _, step := range sightCells(image.Rect(-1, -1, 2, 2)) {
				seen = seen || seenClear[p.Sub(step)] && s.lights(from, p.Sub(step), step)
			}
		}
		if seen {
			view = append(view, p)
		}
	}
	return view
}

func withinRadius(d image.Point, radius float64) bool {
	return float64(d.X)*float64(d.X)+float64(d.Y)*float64(d.Y) <= radius*radius
}

// lights reports whether a step from the seen clear cell p lights where it ends.
func (s *Sight) lights(viewer, p, step image.Point) bool {
	abs := func(n int) int { return max(n, -n) }
	before, after := p.Sub(viewer), p.Add(step).Sub(viewer)
	if abs(after.X) < abs(before.X) || abs(after.Y) < abs(before.Y) {
		return false
	}
	for _, side := range sightDirs {
		if d := side.Step(); d == image.Pt(step.X, 0) || d == image.Pt(0, step.Y) {
			if w, ok := s.m.Wall(p, side); ok && w.Wall.Opaque() || !s.m.At(p.Add(d)).Opaque {
				return false
			}
		}
	}
	return true
}

// InCone reports whether the cell at d from a viewer is in a cone.
func InCone(d image.Point, facing, angle float64) bool {
	bearing := math.Atan2(float64(-d.Y), float64(d.X)) * 180 / math.Pi
	return d == image.Point{} || math.Abs(math.Remainder(bearing-facing, 360)) <= angle/2+1e-9
}
