// Package place finds the cells of things that an editor places freely. Its
// coordinates are in cells, where the centre of cell 0,0 is at 0.5,0.5.
package place

import (
	"image"
	"math"
)

// slack keeps rounding from moving what lies exactly on a line.
const slack = 1e-7

// Cell returns the cell that a point is in.
func Cell(x, y float64) image.Point { return image.Pt(floor(x+slack), floor(y+slack)) }

// Under returns the cells whose centres a box covers, or those along its middle
// if it is too thin to cover any.
func Under(left, top, right, bottom float64) (cells image.Rectangle) {
	cells.Min.X, cells.Max.X = stretch(left, right)
	cells.Min.Y, cells.Max.Y = stretch(top, bottom)
	return cells
}

func stretch(low, high float64) (first, end int) {
	if first, end = covered(low, high); first < end {
		return first, end
	}
	first = floor((low+high)/2 + slack)
	return first, first + 1
}

// covered returns the cells whose centres lie from low up to high.
func covered(low, high float64) (first, end int) {
	return -floor(0.5 - low + slack), -floor(0.5 - high + slack)
}

// Nearest returns the corner of a cell that is nearest to a point, and whether
// the point lies on it.
func Nearest(x, y float64) (corner image.Point, exact bool) {
	corner = Cell(x+0.5, y+0.5)
	return corner, math.Hypot(x-float64(corner.X), y-float64(corner.Y)) <= slack
}

// floor stops far beyond any map, but where sums still fit in 32 bits.
func floor(v float64) int {
	const far = 1 << 28
	if !(v > -far) {
		return -far
	}
	return int(min(math.Floor(v), far))
}

// Including returns cells, grown to hold one more.
func Including(cells image.Rectangle, cell image.Point) image.Rectangle {
	return cells.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
}

// Squares is to squares what [Hexes] is to hexagons.
type Squares struct{}

// Cell is [Cell].
func (Squares) Cell(x, y float64) image.Point { return Cell(x, y) }

// Under is [Under], grown to hold one cell.
func (Squares) Under(left, top, right, bottom float64, cell image.Point) image.Rectangle {
	return Including(Under(left, top, right, bottom), cell)
}
