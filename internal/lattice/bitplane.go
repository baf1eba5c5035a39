package lattice

import "image"

// BitPlane numbers the cells so that a ray in one straight direction runs up
// through consecutive bits. A cell's number is its place.
type BitPlane struct{ origin, perX, perY int }

// Place returns the position of p's bit, which is never 0.
func (b *BitPlane) Place(p image.Point) int { return b.origin + b.Move(p) }

// Move returns what moving by v adds to a place.
func (b *BitPlane) Move(v image.Point) int { return v.X*b.perX + v.Y*b.perY }

// BitPlanes lays out a plane for each straight direction d, at index d/2, one
// after another. It also returns how many 64-bit words hold them, with room to
// read a word past any place.
func (s *Shape) BitPlanes() (planes [4]BitPlane, words int) {
	row, column := s.Width|8, s.Height|8 // not powers of two, which would share cache sets
	across, down := row*s.Height, column*s.Width
	return [4]BitPlane{
		E / 2: {1, 1, row},
		W / 2: {across + s.Width, -1, row},
		S / 2: {2*across + 1, column, 1},
		N / 2: {2*across + down + s.Height, column, -1},
	}, (2*across+2*down)/64 + 3
}
