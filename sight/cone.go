package sight

import (
	"fmt"
	"image"
	"math"

	"github.com/waysight/waysight/grid"
)

// Cone keeps, of a view, the viewer and the cells whose centres lie within it
// or on its edge.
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

// wedge is where two half-planes through the viewer overlap. A cone of more
// than 180° is all but a wedge.
type wedge struct {
	normals  [2]struct{ x, y float64 } // pointing inward
	inverted bool
	empty    bool
}

func (c *Cone) wedge() (w wedge) {
	facing, half := math.Mod(c.Facing, 360), c.Angle/2+edgeSlack
	if half > 90 {
		facing, half, w.inverted, w.empty = facing+180, 180-half, true, half > 180
	}
	for i, degrees := range [2]float64{facing + half - 90, facing - half + 90} {
		sin, cos := math.Sincos(degrees * (math.Pi / 180))
		w.normals[i].x, w.normals[i].y = cos, -sin
	}
	return w
}

// row returns the dx, from first up to end, that the wedge holds at dy.
func (w wedge) row(dy int) (first, end int) {
	if w.empty {
		return 0, 0
	}
	first, end = -grid.MaxSide, grid.MaxSide
	for _, n := range w.normals {
		edge := 0.0
		if dy != 0 {
			edge = min(max(-n.y*float64(dy)/n.x, -grid.MaxSide), grid.MaxSide)
		}
		if math.Signbit(n.x) {
			end = min(end, int(math.Floor(edge))+1)
		} else {
			first = max(first, int(math.Ceil(edge)))
		}
	}
	return first, end
}

// keeps reports whether the cone holds the cell at d from the viewer.
func (w wedge) keeps(d image.Point) bool {
	first, end := w.row(d.Y)
	return (first <= d.X && d.X < end) != w.inverted
}

// trim removes from v what the cone of a viewer at from does not keep.
func (w wedge) trim(v *View, from image.Point) {
	for y := v.used.Min.Y; y < v.used.Max.Y; y++ {
		first, end := w.row(y - from.Y)
		for x := v.firstWord(); x < v.used.Max.X; x += 64 {
			keep := below(from.X+end-x) &^ below(from.X+first-x)
			if w.inverted {
				keep = ^keep
			}
			i := v.index(x, y)
			v.cells.setWord(i, v.cells.word(i)&keep)
		}
	}
	v.cells.set(v.index(from.X, from.Y))
}
