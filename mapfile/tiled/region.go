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

func (g region) toAxial(cell image.Point) image.Point { return g.layout.ToAxial(cell).Add(g.origin) }

func (g region) holds(axial image.Point) bool {
	return g.layout.FromAxial(axial.Sub(g.origin)).In(g.cells)
}

// borders reports whether the region has a cell on either side of a cut.
func (g region) borders(c cut) bool { return g.holds(c.cell) || g.holds(c.cell.Add(c.step)) }

// rows returns the cells with flat-topped hexagons flipped, so that rows are axial ones.
func (g region) rows() image.Rectangle {
	return image.Rectangle{g.layout.Flip(g.cells.Min), g.layout.Flip(g.cells.Max)}
}

// trim returns the part of a run that is in the region, if any is.
func (g region) trim(r run) (run, bool) {
	rows, y := g.rows(), r.y-g.origin.Y
	shift := g.origin.X - g.layout.Shear(y)
	r.from, r.to = max(r.from, rows.Min.X+shift), min(r.to, rows.Max.X+shift)
	return r, rows.Min.Y <= y && y < rows.Max.Y && r.from < r.to
}

// box returns the rectangle of axial coordinates around the region.
func (g region) box() image.Rectangle {
	box := g.rows()
	box.Min.X -= g.layout.Shear(box.Max.Y - 1)
	box.Max.X -= g.layout.Shear(box.Min.Y)
	return box.Add(g.origin)
}

// run is the cells of an axial row, from one up to another.
type run struct{ y, from, to int }

// cut is the side of a cell, and the step through it, in axial coordinates.
type cut struct {
	cell, step image.Point
	side       grid.Dir
}

// axialSteps returns the step through each side, or zero for one that cells don't have.
func axialSteps(l lattice.Layout) (steps [grid.NorthWest + 1]image.Point) {
	for side, next := range grid.Layout(l).Neighbors(image.Point{}) {
		steps[side] = l.ToAxial(next)
	}
	return steps
}
