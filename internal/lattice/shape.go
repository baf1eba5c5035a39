package lattice

import (
	"image"
	"iter"
	"math/bits"
)

// Cell is an index into a plane: a slice with an entry for each cell of the
// map, and for a margin of blocked cells all round it.
type Cell int32

// Shape is the layout of a map's planes. The cell with the axial coordinates x,y is
// at (y+1)*Stride + x + 8.
type Shape struct {
	Width, Height int
	Layout        Layout
	Columns, Rows int // Width and Height, flipped
	Stride        int
	Offset        [8]Cell // what a step in each direction adds to a Cell

	// Multiplying by inverse and shifting divides by the mean length of a row.
	inverse uint64
	shift   uint8
	// The shear of a row is (row+even)>>1 & sheared.
	even, sheared int
}

const (
	margin   = 8
	cellBits = 30 // hold any Cell
)

// NewShape returns the layout for a map of the given size.
func NewShape(width, height int, l Layout) Shape {
	size := l.Flip(image.Pt(width, height))
	// Whole words a row, and an odd number of them so that rows don't fight
	// over cache sets.
	s := Shape{Width: width, Height: height, Layout: l, Columns: size.X, Rows: size.Y, Stride: (size.X+1+7)&^7 | 8}
	twoRows := 2 * s.Stride
	if l.Hex() { // every other row begins a cell early, and no row's last word may reach it
		s.Stride = (size.X+8+7)&^7 | 8
		twoRows, s.even, s.sheared = 2*s.Stride-1, l.Shear(1), -1
	}
	s.shift = cellBits + uint8(bits.Len(uint(twoRows)))
	s.inverse = 2<<s.shift/uint64(twoRows) + 1
	for d := range None {
		s.Offset[d] = Cell(d.Delta().Y*s.Stride + d.Delta().X)
	}
	return s
}

// Cells returns the length of a plane.
func (s *Shape) Cells() int { return (s.Rows+2)*s.Stride + 2*margin }

// Bounds returns the rectangle of the map.
func (s *Shape) Bounds() image.Rectangle { return image.Rectangle{Max: image.Pt(s.Width, s.Height)} }

// Cell returns the index of a point on the map or in its margin.
func (s *Shape) Cell(p image.Point) Cell { return s.AxialCell(s.Layout.ToAxial(p)) }

// Point returns the point of a cell on the map.
func (s *Shape) Point(c Cell) image.Point {
	p := s.Axial(c) // FromAxial is spelt out, so that all this can be inlined
	if p.X += (p.Y + s.even) >> 1 & s.sheared; s.Layout >= OddQ {
		return image.Point{p.Y, p.X}
	}
	return p
}

// AxialCell is Cell for axial coordinates.
func (s *Shape) AxialCell(p image.Point) Cell { return Cell((p.Y+1)*s.Stride + p.X + margin) }

// Axial returns the axial coordinates of a cell on the map.
func (s *Shape) Axial(c Cell) image.Point {
	row := int(uint64(c-margin) * s.inverse >> (s.shift & 63))
	return image.Point{int(c-margin) - row*s.Stride, row - 1}
}

// HasAxial reports whether axial coordinates are on the map.
func (s *Shape) HasAxial(p image.Point) bool { return s.Layout.FromAxial(p).In(s.Bounds()) }

// RowStart returns the first cell of a flipped row. Its others follow in order.
func (s *Shape) RowStart(row int) Cell { return s.AxialCell(image.Point{-s.Layout.Shear(row), row}) }

// Runs yields the cells of a rectangle of the map, as runs from first to before end.
func (s *Shape) Runs(r image.Rectangle) iter.Seq2[Cell, Cell] {
	return func(yield func(first, end Cell) bool) {
		r := s.Layout.FlipRect(r)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			if start := s.RowStart(y); !yield(start+Cell(r.Min.X), start+Cell(r.Max.X)) {
				return
			}
		}
	}
}
