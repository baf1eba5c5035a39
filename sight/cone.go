package sight

import (
	"fmt"
	"image"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
)

// Cone keeps, of a view, the viewer and the cells whose centres lie within it
// or on its edge. On hexes, angles are those of regular hexagons.
type Cone struct {
	Facing float64 // in degrees: 0 is east, and 90 is north
	Angle  float64 // the full width in degrees, from 0 to 360
}

func (c *Cone) check() error {
	if math.IsNaN(c.Facing) || math.IsInf(c.Facing, 0) {
		return fmt.Errorf("%w: facing %v is not a number of degrees", ErrBadQuery, c.Facing)
	}
	if !(c.Angle >= 0 && c.Angle <= 360) {
		return fmt.Errorf("%w: angle %v is not between 0 and 360", ErrBadQuery, c.Angle)
	}
	return nil
}

// edgeSlack, in degrees, widens a cone by more than rounding can narrow it, so
// that a cell on the edge is always inside.
const edgeSlack = 1e-11

// hexPitch is how far apart the lines of hexagons are, if those in a line are 1 apart.
var hexPitch = math.Sqrt(3) / 2

// wedge is where two half-planes through the viewer overlap. A cone of more
// than 180° is all but a wedge.
type wedge struct {
	normals  [2]struct{ x, y float64 } // pointing inward, and scaled to columns and rows
	layout   lattice.Layout
	from     image.Point
	inverted bool
	empty    bool
}

func (c *Cone) wedge(l lattice.Layout, from image.Point) wedge {
	w := wedge{layout: l, from: from}
	facing, half := math.Mod(c.Facing, 360), c.Angle/2+edgeSlack
	if half > 90 {
		facing, half, w.inverted, w.empty = facing+180, 180-half, true, half > 180
	}
	for i, degrees := range [2]float64{facing + half - 90, facing - half + 90} {
		sin, cos := math.Sincos(degrees * (math.Pi / 180))
		w.normals[i].x, w.normals[i].y = cos, -sin
		if l.Flat() {
			w.normals[i].x *= hexPitch
		} else if l.Hex() {
			w.normals[i].y *= hexPitch
		}
	}
	return w
}

// row returns the columns, counted from the viewer and from first up to end, that
// the wedge holds in the row of p. Flat-topped hexes zigzag along a row, so there
// it speaks only for every other column, p's among them.
func (w *wedge) row(p image.Point) (first, end int) {
	if w.empty {
		return 0, 0
	}
	dx, dy := 0.0, float64(p.Y-w.from.Y)
	if l := w.layout; l.Flat() {
		dy += float64(l.Indent(p.X)-l.Indent(w.from.X)) / 2
	} else if l.Hex() {
		dx = float64(l.Indent(p.Y)-l.Indent(w.from.Y)) / 2
	}
	first, end = -grid.MaxSide, grid.MaxSide
	for _, n := range w.normals {
		edge := 0.0
		if dy != 0 {
			edge = min(max(-n.y*dy/n.x-dx, -grid.MaxSide), grid.MaxSide)
		}
		if math.Signbit(n.x) {
			end = min(end, int(math.Floor(edge))+1)
		} else {
			first = max(first, int(math.Ceil(edge)))
		}
	}
	return first, end
}

// keeps reports whether the cone holds a cell.
func (w wedge) keeps(p image.Point) bool {
	first, end := w.row(p)
	return (first <= p.X-w.from.X && p.X-w.from.X < end) != w.inverted
}

// trim removes from v what the cone does not keep.
func (w wedge) trim(v *View) {
	const evenColumns uint64 = 0x5555555555555555
	if w.layout.Flat() {
		w.trimColumns(v, 0, ^evenColumns)
		w.trimColumns(v, 1, evenColumns)
	} else {
		w.trimColumns(v, 0, 0)
	}
	v.cells.set(v.index(w.from.X, w.from.Y))
}

// trimColumns trims the columns that lie level with one, and spares the other bits.
func (w *wedge) trimColumns(v *View, column int, others uint64) {
	for y := v.used.Min.Y; y < v.used.Max.Y; y++ {
		first, end := w.row(image.Pt(column, y))
		for x := v.firstWord(); x < v.used.Max.X; x += 64 {
			keep := between(w.from.X+first-x, w.from.X+end-x)
			if w.inverted {
				keep = ^keep
			}
			i := v.index(x, y)
			v.cells.setWord(i, v.cells.word(i)&(keep|others))
		}
	}
}
