package lattice

import "image"

// BitPlanes lays out a plane of bits for each straight direction, one after
// another, such that a ray in that direction runs up through consecutive bits.
// A cell's position in one is its place there. That is never 0, and the place
// after the last cell of a line is no cell's.
type BitPlanes struct {
	// Words is how many 64-bit words hold them, with room to read a word past any place.
	Words int

	row, column int // the places from one to the next
	origins     [4]int
}

// BitPlanes returns the layout for a map of s's size.
func (s *Shape) BitPlanes() BitPlanes {
	row, column := (s.Width+1)|8, (s.Height+1)|8 // not powers of two, which would share cache sets
	across, down := row*s.Height, column*s.Width
	return BitPlanes{
		Words: (2*across+2*down)/64 + 3, row: row, column: column,
		origins: [4]int{E / 2: 1, W / 2: across + s.Width, S / 2: 2*across + 1, N / 2: 2*across + down + s.Height},
	}
}

// Locate gives p's place in the plane of each straight direction d, at index d/2.
func (b *BitPlanes) Locate(p image.Point, places *[4]int) {
	row, column := p.Y*b.row, p.X*b.column
	places[N/2], places[S/2] = b.origins[N/2]+column-p.Y, b.origins[S/2]+column+p.Y
	places[E/2], places[W/2] = b.origins[E/2]+row+p.X, b.origins[W/2]+row-p.X
}

// Move returns what moving by v adds to a place in the plane of d.
func (b *BitPlanes) Move(d Dir, v image.Point) int {
	along := d.Delta()
	if along.Y == 0 {
		return v.X*along.X + v.Y*b.row
	}
	return v.Y*along.Y + v.X*b.column
}

// Place returns p's place in the plane of d.
func (b *BitPlanes) Place(d Dir, p image.Point) int { return b.origins[d/2&3] + b.Move(d, p) }
