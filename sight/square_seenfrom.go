package sight

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

func (o *squares) seenFrom(target image.Point, radius2 int64, v *View) {
	o.look(target, radius2, v)
	if o.isOpaque(target) {
		o.addViewers(target, radius2, v)
	} else {
		o.dropOpaque(v)
	}
}

// addViewers is [squares.lit] for all viewers at once. Sight between clear cells
// is mutual, so those who see a neighbour of the target are in its view.
func (o *squares) addViewers(target image.Point, radius2 int64, v *View) {
	around, other := o.around(target, 1), v.scratch()
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			if p := image.Pt(x, y); o.shows(p, target) {
				// Each viewer that counts is nearer to p than to the target.
				o.look(p, radius2, other)
				o.addInDisc(v, other, behind(p, target, v.box), target, radius2)
			}
		}
	}
}

// shows reports whether the step from p to an opaque neighbour lights that.
func (o *squares) shows(p, opaque image.Point) bool {
	if p.X == opaque.X || p.Y == opaque.Y {
		return o.faces(p, opaque)
	}
	return o.faces(p, image.Pt(p.X, opaque.Y)) && o.faces(p, image.Pt(opaque.X, p.Y))
}

// behind returns the cells of r for which the step from p to next is outward.
func behind(p, next image.Point, r image.Rectangle) image.Rectangle {
	if p.X < next.X {
		r.Max.X = next.X
	} else if p.X > next.X {
		r.Min.X = p.X
	}
	if p.Y < next.Y {
		r.Max.Y = next.Y
	} else if p.Y > next.Y {
		r.Min.Y = p.Y
	}
	return r
}

// addInDisc adds to v the clear cells of other that are in r, a part of v's box,
// and within a radius of centre.
func (o *squares) addInDisc(v, other *View, r image.Rectangle, centre image.Point, radius2 int64) {
	r = r.Intersect(other.used)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		dy := int64(y - centre.Y)
		reach := lattice.FloorSqrt(radius2 - dy*dy)
		o.addClear(v, other, y, max(r.Min.X, centre.X-reach), min(r.Max.X, centre.X+reach+1))
	}
	v.used = v.used.Union(r)
}
