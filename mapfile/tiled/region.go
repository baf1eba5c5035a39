package tiled

import (
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
)

// region is a rectangle of some map's columns and rows, placed on the canvas.
//
// Shapes work in the axial coordinates of [lattice.Layout], where centres lie on a
// square grid whatever the layout, and a shape has the same effect in every cell.
// There a region of hexagons is a parallelogram.
type region struct {
	layout lattice.Layout
	cells  image.Rectangle
	origin image.Point // the axial coordinates of the map's cell 0,0
}

func (g *region) toAxial(cell image.Point) image.Point { return g.layout.ToAxial(cell).Add(g.origin) }

func (g *region) holds(axial image.Point) bool {
	return g.layout.FromAxial(axial.Sub(g.origin)).In(g.cells)
}

// rows returns the cells with flat-topped hexagons flipped, so that rows are axial ones.
func (g *region) rows() image.Rectangle {
	return g.layout.FlipRect(g.cells)
}

// trim returns the part of an axial row, from one cell up to another, that is in
// the region. If there is none, first is not less than end.
func (g *region) trim(y, from, to int) (first, end int) {
	rows := g.rows()
	if y -= g.origin.Y; y < rows.Min.Y || y >= rows.Max.Y {
		return 0, 0
	}
	shift := g.origin.X - g.layout.Shear(y)
	return max(from, rows.Min.X+shift), min(to, rows.Max.X+shift)
}

// box returns the rectangle of axial coordinates around the region.
func (g *region) box() image.Rectangle {
	box := g.rows()
	box.Min.X -= g.layout.Shear(box.Max.Y - 1)
	box.Max.X -= g.layout.Shear(box.Min.Y)
	return box.Add(g.origin)
}

// axialSteps returns the step through each side, or zero for one that cells don't have.
func axialSteps(l lattice.Layout) (steps [grid.NorthWest + 1]image.Point) {
	for side, next := range grid.Layout(l).Neighbors(image.Point{}) {
		steps[side] = l.ToAxial(next)
	}
	return steps
}
