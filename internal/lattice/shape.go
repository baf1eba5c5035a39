package lattice

import (
	"image"
	"math/bits"
)

// Cell is an index into a plane: a slice with an entry for each cell of the
// map, and for a margin of blocked cells all round it.
type Cell int32

// Shape is the layout of a map's planes. The cell x,y is at
// (y+1)*Stride + x + 8.
type Shape struct {
	Width, Height int
	Stride        int
	Offset        [8]Cell // what a step in each direction adds to a Cell

	// Multiplying by inverse and shifting divides by Stride.
	inverse uint64
	shift   uint8
}

const (
	margin   = 8
	cellBits = 30 // hold any Cell
)

// NewShape returns the layout for a map of the given size.
func NewShape(width, height int) Shape {
	// Whole words a row, and an odd number of them so that rows don't fight
	// over cache sets.
	s := Shape{Width: width, Height: height, Stride: (width+1+7)&^7 | 8}
	s.shift = cellBits + uint8(bits.Len(uint(s.Stride)))
	s.inverse = 1<<s.shift/uint64(s.Stride) + 1
	for d := range None {
		s.Offset[d] = Cell(d.Delta().Y*s.Stride + d.Delta().X)
	}
	return s
}

// Cells returns the length of a plane.
func (s *Shape) Cells() int { return (s.Height+2)*s.Stride + 2*margin }

// Bounds returns the rectangle of the map.
func (s *Shape) Bounds() image.Rectangle { return image.Rectangle{Max: image.Pt(s.Width, s.Height)} }

// Cell returns the index of a point on the map or in its margin.
func (s *Shape) Cell(p image.Point) Cell { return Cell((p.Y+1)*s.Stride + p.X + margin) }

// Point returns the point of a cell on the map.
func (s *Shape) Point(c Cell) image.Point {
	row := int(uint64(c-margin) * s.inverse >> (s.shift & 63))
	return image.Pt(int(c-margin)-row*s.Stride, row-1)
}
