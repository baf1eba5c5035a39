package place

import (
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
)

// Hexes finds the cells of things on a map of hexagons that is not built yet.
// Its coordinates are those of the map's frame.
type Hexes struct {
	layout lattice.Layout
	model  *grid.Map // of one cell
}

// NewHexes returns an error if no map can have this layout and frame.
func NewHexes(l grid.Layout, f grid.Frame) (Hexes, error) {
	m, err := grid.New(1, 1)
	if err == nil {
		m, err = m.WithLayout(l)
	}
	if err != nil {
		return Hexes{}, err
	}
	return Hexes{lattice.Layout(l), m}, m.SetFrame(f)
}

// Cell returns the cell that a point is in.
func (h Hexes) Cell(x, y float64) image.Point { return h.model.CellAt(x, y) }

// Under returns the columns and rows of the cells whose centres a box covers. It
// includes one cell, which stands in along an axis where the box is too thin.
func (h Hexes) Under(left, top, right, bottom float64, cell image.Point) image.Rectangle {
	// Flat tops are flipped, so that only rows are indented.
	if cell = h.layout.Flip(cell); h.layout.Flat() {
		left, top, right, bottom = top, left, bottom, right
	}
	x0, y0 := h.centre(0, 0)
	x1, y1 := h.centre(1, 2)
	width, pitch := x1-x0, (y1-y0)/2
	cells := Including(image.Rectangle{}, cell)
	from, to := covered((top-y0)/pitch+0.5, (bottom-y0)/pitch+0.5)
	if from >= to {
		from, to = cell.Y, cell.Y+1
	}
	cells.Min.Y, cells.Max.Y = min(cells.Min.Y, from), max(cells.Max.Y, to)
	for row := from; row < min(to, from+2); row++ { // the others repeat these
		x, _ := h.centre(0, row)
		if first, end := covered((left-x)/width+0.5, (right-x)/width+0.5); first < end {
			cells.Min.X, cells.Max.X = min(cells.Min.X, first), max(cells.Max.X, end)
		}
	}
	return h.layout.FlipRect(cells)
}

// centre takes and returns flipped coordinates.
func (h Hexes) centre(column, row int) (x, y float64) {
	if x, y = h.model.Center(h.layout.Flip(image.Pt(column, row))); h.layout.Flat() {
		return y, x
	}
	return x, y
}
