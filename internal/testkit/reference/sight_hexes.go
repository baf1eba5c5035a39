package reference

import (
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
)

// centre returns where a cell's centre is, in units that make every corner whole:
// half cells, but quarters on the axis that runs through two corners of a hexagon.
func centre(l grid.Layout, p image.Point) image.Point {
	switch l {
	case grid.HexOddR:
		return image.Pt(2*p.X+p.Y&1, 3*p.Y)
	case grid.HexEvenR:
		return image.Pt(2*p.X-p.Y&1, 3*p.Y)
	case grid.HexOddQ:
		return image.Pt(3*p.X, 2*p.Y+p.X&1)
	case grid.HexEvenQ:
		return image.Pt(3*p.X, 2*p.Y-p.X&1)
	}
	return p.Mul(2)
}

func flatTopped(l grid.Layout) bool { return l == grid.HexOddQ || l == grid.HexEvenQ }

// trueOffset returns the way from one centre to another when cells are regular.
func trueOffset(l grid.Layout, from, to image.Point) (x, y float64) {
	d := centre(l, to).Sub(centre(l, from))
	x, y = float64(d.X), float64(d.Y)
	if flatTopped(l) {
		y *= math.Sqrt(3)
	} else if l.Hex() {
		x *= math.Sqrt(3)
	}
	return x, y
}

// hexagon returns the corners of a cell, in order.
func hexagon(l grid.Layout, p image.Point) []image.Point {
	corners := []image.Point{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}
	for i, c := range corners {
		if flatTopped(l) {
			c = image.Pt(c.Y, c.X)
		}
		corners[i] = centre(l, p).Add(c)
	}
	return corners
}

// outlineHexes adds the opaque walls, and the sides of each hexagon that is opaque
// or just outside the map.
func (s *Sight) outlineHexes() {
	l := s.m.Layout()
	for w := range s.m.Walls() {
		if beyond := l.Neighbor(w.At, w.Side); w.Wall.Opaque() {
			ends := slices.DeleteFunc(hexagon(l, w.At), func(c image.Point) bool { return !slices.Contains(hexagon(l, beyond), c) })
			s.sides = append(s.sides, sightSide{ends[0], ends[1], [2]image.Point{w.At, beyond}})
		}
	}
	for _, p := range sightCells(s.m.Bounds().Inset(-1)) {
		if s.m.At(p).Opaque {
			corners := hexagon(l, p)
			for i, c := range corners {
				s.sides = append(s.sides, sightSide{c, corners[(i+1)%6], [2]image.Point{p, p}})
			}
		}
	}
}

// lightsHex reports whether the seen clear hexagon p lights an opaque one.
func (s *Sight) lightsHex(viewer, p, opaque image.Point) bool {
	l := s.m.Layout()
	for side, next := range l.Neighbors(p) {
		if w, ok := s.m.Wall(p, side); next == opaque {
			return (!ok || !w.Wall.Opaque()) && l.Distance(viewer, opaque) >= l.Distance(viewer, p)
		}
	}
	return false
}

// Crosses reports whether the segment between two cells' centres crosses a side of
// the hexagon p when it is shifted to the left, and to the right.
func (s *Sight) Crosses(from, to, p image.Point) (left, right bool) {
	l := s.m.Layout()
	corners := hexagon(l, p)
	for i, c := range corners {
		onLeft, onRight, _ := sightSide{c: c, d: corners[(i+1)%6]}.meets(centre(l, from), centre(l, to))
		left, right = left || onLeft, right || onRight
	}
	return left, right
}
