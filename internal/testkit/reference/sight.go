package reference

import (
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
)

// Sight is the rule of sight taken literally: it tests a segment against every
// side of every obstacle. It measures in the whole units of [centre], and does
// not follow edits.
type Sight struct {
	m     *grid.Map
	sides []sightSide
}

// sightSide is a part of the outline of an obstacle: of the wall between two
// cells, or of one cell that is given twice.
type sightSide struct {
	c, d  image.Point
	owner [2]image.Point
}

var sightDirs = []grid.Dir{grid.North, grid.East, grid.South, grid.West}

// NewSight outlines the obstacles of m.
func NewSight(m *grid.Map) *Sight {
	s := &Sight{m: m}
	if m.Layout().Hex() {
		s.outlineHexes()
		return s
	}
	touching := map[image.Point]int{} // by corner, the obstacles there
	for w := range m.Walls() {
		if w.Wall.Opaque() {
			middle, along := w.At.Mul(2).Add(w.Side.Step()), ((w.Side + 1) % 4).Step()
			s.sides = append(s.sides, sightSide{middle.Sub(along), middle.Add(along), [2]image.Point{w.At, w.At.Add(w.Side.Step())}})
			touching[middle.Sub(along)]++
			touching[middle.Add(along)]++
		}
	}
	eachCorner := func(visit func(cell, midpoint, corner, nextMidpoint image.Point)) {
		for _, p := range sightCells(m.Bounds().Inset(-1)) {
			for _, side := range sightDirs {
				if a, b := side.Step(), ((side + 1) % 4).Step(); m.At(p).Opaque {
					visit(p, p.Mul(2).Add(a), p.Mul(2).Add(a).Add(b), p.Mul(2).Add(b))
				}
			}
		}
	}
	eachCorner(func(_, _, corner, _ image.Point) { touching[corner]++ })
	eachCorner(func(p, a, corner, b image.Point) {
		if owner := [2]image.Point{p, p}; touching[corner] == 1 {
			s.sides = append(s.sides, sightSide{a, b, owner})
		} else {
			s.sides = append(s.sides, sightSide{a, corner, owner}, sightSide{corner, b, owner})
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

func sightTurn(a, b, c image.Point) int64 {
	return int64(b.X-a.X)*int64(c.Y-a.Y) - int64(b.Y-a.Y)*int64(c.X-a.X)
}

// meets reports whether the segment between two centres meets s when it is
// shifted to the left, and to the right; and how far along, from 0 to 1.
func (s sightSide) meets(a, b image.Point) (left, right bool, along float64) {
	before, after := sightTurn(s.c, s.d, a), sightTurn(s.c, s.d, b)
	if before*after >= 0 {
		return false, false, 0 // the side's line does not pass between the centres
	}
	c, d := sightTurn(a, b, s.c), sightTurn(a, b, s.d)
	low, high := min(c, d), max(c, d)
	return low < 0 && high >= 0, low <= 0 && high > 0, float64(before) / float64(before-after)
}

// Sees reports whether two clear cells see each other.
func (s *Sight) Sees(from, to image.Point) bool {
	var left, right bool
	from, to = centre(s.m.Layout(), from), centre(s.m.Layout(), to)
	for _, side := range s.sides {
		l, r, _ := side.meets(from, to)
		if left, right = left || l, right || r; left && right {
			return false
		}
	}
	return true
}

// IsFirstHit reports whether a shot from a clear cell is stopped by the wall
// between a and b or, if those are one cell, by that cell. The shot takes the side
// of the segment on which it gets further. Several obstacles may tie.
func (s *Sight) IsFirstHit(from, to, a, b image.Point) bool {
	from, to = centre(s.m.Layout(), from), centre(s.m.Layout(), to)
	never := math.Inf(1)
	first, own := [2]float64{never, never}, [2]float64{never, never} // on the left and on the right
	for _, side := range s.sides {
		left, right, along := side.meets(from, to)
		for i, meets := range [2]bool{left, right} {
			if !meets {
				continue
			}
			first[i] = min(first[i], along)
			if side.owner == [2]image.Point{a, b} || side.owner == [2]image.Point{b, a} {
				own[i] = min(own[i], along)
			}
		}
	}
	end := max(first[0], first[1])
	return end != never && (own[0] == end && first[0] == end || own[1] == end && first[1] == end)
}

// View returns the cells that are seen from one, in reading order.
func (s *Sight) View(from image.Point, radius float64) (view []image.Point) {
	if s.m.At(from).Opaque {
		return []image.Point{from}
	}
	all, seenClear := s.cells(), map[image.Point]bool{}
	for _, p := range all {
		seenClear[p] = !s.m.At(p).Opaque && s.withinRadius(from, p, radius) && s.Sees(from, p)
	}
	for _, p := range all {
		seen := seenClear[p]
		if s.m.At(p).Opaque && s.withinRadius(from, p, radius) {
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

// SeenFrom returns the cells within a radius of target whose views hold it, in
// reading order.
func (s *Sight) SeenFrom(target image.Point, radius float64) []image.Point {
	return slices.DeleteFunc(s.cells(), func(viewer image.Point) bool {
		sees := func(p image.Point) bool { return !s.m.At(p).Opaque && s.Sees(viewer, p) }
		switch {
		case viewer == target:
			return false
		case s.m.At(viewer).Opaque || !s.withinRadius(viewer, target, radius):
			return true
		case !s.m.At(target).Opaque:
			return !sees(target)
		}
		return !slices.ContainsFunc(sightCells(image.Rect(-1, -1, 2, 2)), func(step image.Point) bool {
			return s.lights(viewer, target.Sub(step), step) && sees(target.Sub(step))
		})
	})
}

// cells returns the cells of the map, or of its floors, in reading order.
func (s *Sight) cells() []image.Point {
	return slices.DeleteFunc(sightCells(s.m.Bounds()), func(p image.Point) bool { return s.m.CheckPoint("", p) != nil })
}

func (s *Sight) withinRadius(a, b image.Point, radius float64) bool {
	if l := s.m.Layout(); l.Hex() {
		return float64(l.Distance(a, b)) <= radius
	}
	d := b.Sub(a)
	return float64(d.X)*float64(d.X)+float64(d.Y)*float64(d.Y) <= radius*radius
}

// lights reports whether a step from the seen clear cell p lights where it ends.
func (s *Sight) lights(viewer, p, step image.Point) bool {
	if s.m.Layout().Hex() {
		return s.lightsHex(viewer, p, p.Add(step))
	}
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

// InCone reports whether the cell p is in the cone of a viewer.
func InCone(l grid.Layout, viewer, p image.Point, facing, angle float64) bool {
	x, y := trueOffset(l, viewer, p)
	bearing := math.Atan2(-y, x) * 180 / math.Pi
	return p == viewer || math.Abs(math.Remainder(bearing-facing, 360)) <= angle/2+1e-9
}
