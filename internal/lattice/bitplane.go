package lattice

import "image"

// BitPlanes lays out a plane of bits for each straight direction, one after
// another, such that a ray in that direction runs up through consecutive bits.
// A cell's position in one is its place there. That is never 0, and the place
// after the last cell of a line is no cell's. On hexes, NE has the plane of N.
type BitPlanes struct {
	// Words is how many 64-bit words hold them, with room to read a word past any place.
	Words int

	row, column int // the places from one to the next
	lean        int // what a row further down adds in the first plane
	origins     [4]int
}

// BitPlanes returns the layout for a map of s's size.
func (s *Shape) BitPlanes() BitPlanes {
	if s.Layout.Hex() {
		return s.hexPlanes()
	}
	row, column := (s.Width+1)|8, (s.Height+1)|8 // not powers of two, which would share cache sets
	across, down := row*s.Height, column*s.Width
	return BitPlanes{
		Words: (2*across+2*down)/64 + 3, row: row, column: column, lean: -1,
		origins: [4]int{E / 2: 1, W / 2: across + s.Width, S / 2: 2*across + 1, N / 2: 2*across + down + s.Height},
	}
}

// hexPlanes has lines that run aslant. None is longer than twice the map's width, so
// on a tall map each begins that far after the last, though further down.
func (s *Shape) hexPlanes() BitPlanes {
	row, column, slanted := (s.Columns+3)|8, min(s.Rows+1, 2*s.Columns+6)|8, s.Rows/2+1
	across, down := row*s.Rows+slanted+s.Columns, column*(s.Columns+slanted)+s.Rows+1
	return BitPlanes{
		Words: (across+2*down)/64 + 3, row: row, column: column, lean: column - 1,
		origins: [4]int{E / 2: 1, W / 2: s.Columns, S / 2: across + 1 + column*slanted, NE / 2: across + down + 1 + s.Rows},
	}
}

// Locate gives the place of axial coordinates in the plane of each direction d, at index d/2.
func (b *BitPlanes) Locate(p image.Point, places *[4]int) {
	row, column := p.Y*b.row, p.X*b.column
	places[N/2], places[S/2] = b.origins[N/2]+column+p.Y*b.lean, b.origins[S/2]+column+p.Y
	places[E/2], places[W/2] = b.origins[E/2]+row+p.X, b.origins[W/2]+row-p.X
}

// Move returns what moving by v adds to a place in the plane of d.
func (b *BitPlanes) Move(d Dir, v image.Point) int {
	switch d {
	case E:
		return v.Y*b.row + v.X
	case W:
		return v.Y*b.row - v.X
	case S:
		return v.X*b.column + v.Y
	}
	return v.X*b.column + v.Y*b.lean
}

// Place returns p's place in the plane of d.
func (b *BitPlanes) Place(d Dir, p image.Point) int { return b.origins[d/2&3] + b.Move(d, p) }
