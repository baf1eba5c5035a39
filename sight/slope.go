package sight

import "math/bits"

// slope is a ray's dx/|dy| in fixed point.
type slope int64

// ruler does exact arithmetic on slopes without dividing. It measures in half
// cells from the viewer's centre, so every corner and midpoint is a whole p
// across and q deep, with |p| ≤ P = 2·width+2 and q ≤ Q = 2·height+1.
//
// A slope errs by less than P units, and two that truly differ do so by at
// least 2^shift/Q² units. That is over 3P, as no map has P·Q much above 2²⁹.
type ruler struct {
	shift      uint
	slack      slope   // P
	reciprocal []slope // of q
}

func newRuler(width, height int) ruler {
	p := 2*width + 2
	r := ruler{shift: uint(61 - bits.Len(uint(p))), slack: slope(p), reciprocal: make([]slope, 2*height+2)}
	for q := 1; q < len(r.reciprocal); q++ {
		r.reciprocal[q] = 1 << r.shift / slope(q)
	}
	return r
}

// through returns the slope of the ray through p,q.
func (r *ruler) through(p, q int) slope { return slope(p) * r.reciprocal[q] }

// column returns the dx of the cell that holds a ray at depth q, or on an edge
// either neighbour.
func (r *ruler) column(s slope, q int) int { return (int(s*slope(q)>>(r.shift&63)) + 1) >> 1 }

// centres returns the dx, from first up to end, of the cells dy rows away whose
// centres lie between two rays or on them.
func (r *ruler) centres(lo, hi slope, dy int) (first, end int) {
	return int((lo-r.slack)*slope(dy)>>(r.shift&63)) + 1, int((hi+r.slack)*slope(dy)>>(r.shift&63)) + 1
}

// open reports whether any ray lies strictly between lo and hi.
func (r *ruler) open(lo, hi slope) bool { return hi-lo > r.slack }

// disc is the shape of a radius.
type disc struct {
	radius2 int64
	reach   []int // the largest |dx| at each |dy|
}

// resize sets the squared radius, for a map of so many rows.
func (d *disc) resize(radius2 int64, height int) {
	rows := min(floorSqrt(radius2)+1, height)
	if radius2 == d.radius2 && rows == len(d.reach) {
		return
	}
	d.radius2, d.reach = radius2, d.reach[:0]
	for dy := range int64(rows) {
		d.reach = append(d.reach, floorSqrt(radius2-dy*dy))
	}
}
