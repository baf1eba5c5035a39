package lattice

// Edges is the layout of the two planes that hold a map's edges, each by row:
// one for the west edges of its cells and one for their north edges. The first
// has an extra column and the second an extra row, for the far borders.
type Edges struct{ Width, Height int }

// West returns the slot of the west edge of the cell x,y. x may be Width.
func (e Edges) West(x, y int) int { return y*(e.Width+1) + x }

// North returns the slot of the north edge of the cell x,y. y may be Height.
func (e Edges) North(x, y int) int { return y*e.Width + x }

// Slots returns the lengths of the two planes.
func (e Edges) Slots() (west, north int) { return e.West(0, e.Height), e.North(0, e.Height+1) }
