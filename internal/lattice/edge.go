package lattice

import "image"

// Edges is the layout of the planes that hold a map's edges, each by row.
//
// Squares have two: one for the west edges of the cells and one for their north
// edges. The first has an extra column and the second an extra row, for the far
// borders. Hexes have one, with three edges for each cell and for a margin.
type Edges struct{ Width, Height int }

// West returns the slot of the west edge of the cell x,y. x may be Width.
func (e Edges) West(x, y int) int { return y*(e.Width+1) + x }

// North returns the slot of the north edge of the cell x,y. y may be Height.
func (e Edges) North(x, y int) int { return y*e.Width + x }

// Slots returns the lengths of the two planes of squares.
func (e Edges) Slots() (west, north int) { return e.West(0, e.Height), e.North(0, e.Height+1) }

// Hex returns the slot of the edge that a step crosses from p, which is on the map.
// A cell holds the edges of its steps N, NE and W, in that order.
func (e Edges) Hex(l Layout, p image.Point, d Dir) int {
	if Forward.Has(d) {
		p, d = l.Neighbour(p, d), d.Back()
	}
	return 3*((p.Y+1)*(e.Width+2)+p.X+1) + int(min(d, 2))
}

// HexSlots returns the length of the plane of hexes.
func (e Edges) HexSlots() int { return 3 * (e.Width + 2) * (e.Height + 2) }

// Forward holds the steps through a side that lead to a later Cell.
const Forward Set = 1<<E | 1<<S | 1<<SW
