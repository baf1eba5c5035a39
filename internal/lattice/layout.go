package lattice

import "image"

// Layout says how a map's columns and rows are put together. Its values are
// those of grid.Layout.
//
// On hexes, what a step adds to a column and row depends on where it starts. So
// geometry is done in axial coordinates, in which each [Dir] has one delta. They
// take rows as they are and shear them, which leaves N, NE, E, S, SW and W as the
// six steps. Flat-topped hexes are first flipped, so that their columns are rows.
// On squares, axial coordinates are the map's own.
type Layout uint8

// The layouts.
const (
	Squares Layout = iota
	OddR
	EvenR
	OddQ
	EvenQ
)

// Hexes holds the steps that cross a side of a hexagon.
const Hexes = Straights | 1<<NE | 1<<SW

// Hex reports whether the cells are hexagons.
func (l Layout) Hex() bool { return l != Squares }

// Flat reports whether they are hexagons with flat tops.
func (l Layout) Flat() bool { return l >= OddQ }

// Sides returns the steps that cross a side of a cell.
func (l Layout) Sides() Set {
	if l.Hex() {
		return Hexes
	}
	return Straights
}

// Flip exchanges the coordinates of a point on flat-topped hexes.
func (l Layout) Flip(p image.Point) image.Point {
	if l.Flat() {
		p.X, p.Y = p.Y, p.X
	}
	return p
}

// FlipRect is Flip for a rectangle.
func (l Layout) FlipRect(r image.Rectangle) image.Rectangle {
	return image.Rectangle{l.Flip(r.Min), l.Flip(r.Max)}
}

// Shear returns by how much axial X is less than the column, in a flipped row.
func (l Layout) Shear(row int) int {
	if !l.Hex() {
		return 0
	}
	return (row + int(^l&1)) >> 1
}

// Indent returns 1 for a flipped row that lies half a cell to the right, or else 0.
func (l Layout) Indent(row int) int { return l.Shear(row+1) - l.Shear(row) }

// ToAxial returns the axial coordinates of a point of the map.
func (l Layout) ToAxial(p image.Point) image.Point {
	p = l.Flip(p)
	p.X -= l.Shear(p.Y)
	return p
}

// FromAxial is the inverse of ToAxial.
func (l Layout) FromAxial(p image.Point) image.Point {
	p.X += l.Shear(p.Y)
	return l.Flip(p)
}

// Neighbour returns the point of the map that a step from p leads to.
func (l Layout) Neighbour(p image.Point, d Dir) image.Point {
	return l.FromAxial(l.ToAxial(p).Add(d.Delta()))
}

// The step that goes each way on the compass, or None.
var (
	pointySteps = [8]Dir{N: None, NE: NE, E: E, SE: S, S: None, SW: SW, W: W, NW: N}
	flatSteps   = [8]Dir{N: W, NE: SW, E: None, SE: S, S: E, SW: NE, W: None, NW: N}
)

// Heading returns the step that goes one way on the compass, as the map is drawn.
// It is None where a hexagon has a corner.
func (l Layout) Heading(compass Dir) Dir {
	switch {
	case l.Flat():
		return flatSteps[compass&7]
	case l.Hex():
		return pointySteps[compass&7]
	}
	return compass
}

// Steps returns how many sides lie between two points of the map.
func (l Layout) Steps(a, b image.Point) int {
	v := l.ToAxial(b).Sub(l.ToAxial(a))
	if l.Hex() {
		return max(abs(v.X), abs(v.Y), abs(v.X+v.Y))
	}
	return abs(v.X) + abs(v.Y)
}

// SquaredDistance returns the square of the distance from p to the closest cell of
// r: a straight line on squares, and a number of steps on hexes.
func (l Layout) SquaredDistance(p image.Point, r image.Rectangle) int64 {
	closest := Closest(p, r)
	if l.Hex() {
		steps := int64(l.Steps(p, closest))
		return steps * steps
	}
	return Squared(p.Sub(closest))
}

func abs(n int) int { return max(n, -n) }
