package taut

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

// frame is one of the eight ways to look at a quadrant from its apex. Its columns are
// those of a plane, and its rows are that plane's lines to one side.
type frame struct {
	plane
	across image.Point // what a row adds to a point
	side   int         // and to a line: 1 or -1
	// strip is the line, less a row's own, that holds the squares and mouths between that
	// row and the next: 0 or -1.
	strip          int
	number, mirror uint8 // its own, and that of the same quadrant with rows for columns
}

// directionsOf returns those of a frame's columns and rows.
func directionsOf(frame uint8) (along, across lattice.Dir) {
	along = lattice.Dir(frame &^ 1)
	return along, along.Turn(4*int(frame&1) - 2)
}

func newFrame(p plane, number uint8) frame {
	_, across := directionsOf(number)
	right := number & 1
	return frame{plane: p, across: across.Delta(), side: 2*int(right) - 1, strip: int(right) - 1, number: number, mirror: uint8(across) + 1 - right}
}

// offset returns a column and row as a vector on the map.
func (f *frame) offset(column, row int) image.Point {
	return f.ahead.Mul(column).Add(f.across.Mul(row))
}

// view returns a box of the map in columns and rows from an apex.
func (f *frame) view(b box, apex image.Point) box {
	low, high := b.min.Sub(apex), b.max.Sub(apex)
	low, high = image.Pt(lattice.Dot(low, f.ahead), lattice.Dot(low, f.across)), image.Pt(lattice.Dot(high, f.ahead), lattice.Dot(high, f.across))
	return box{low, low}.with(high)
}

// bends holds, by the direction that a line heads in and the steps of a point, a bit for
// each frame into which it can bend there. It must wrap round a square that is not
// free, and can bend until it runs along that square's side, as the frame's row 0 does.
var bends = func() (table [8][256]uint8) {
	for frame := range uint8(8) {
		along, across := directionsOf(frame)
		quadrant, wall := lattice.Toward(along.Delta().Add(across.Delta())), lattice.Toward(along.Delta().Sub(across.Delta()))
		for i := range 256 {
			if steps := lattice.Set(i); steps.Has(along) && !steps.Has(wall) {
				table[quadrant][steps] |= 1 << frame
				table[across][steps] |= 1 << frame
			}
		}
	}
	return table
}()

// slope is a ray's columns for each row, in fixed point.
//
// Two rays through points of a map differ by more than 2⁻⁴⁰, so there are slopes between
// any two. Only those bound a beam, and no point is ever on a bound.
type slope uint64

const (
	slopeBits       = 42
	steepest  slope = 1
	flattest  slope = 1 << 62 // never gets past row 1, where a wall or the map's edge trims it
)

// below and above return the slopes on each side of the ray through a point.
func below(column, row int) slope { return (slope(column)<<slopeBits - 1) / slope(row) }
func above(column, row int) slope { return slope(column)<<slopeBits/slope(row) + 1 }

// at returns the last column before the ray meets a row.
func (s slope) at(row int) int { return int(s * slope(row) >> slopeBits) }
