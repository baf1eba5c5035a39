package sight

import (
	"math/bits"
)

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

// beam is the rays strictly between two slopes, in the row dy away.
type beam struct {
	lo, hi slope
	dy     int
}

// clip keeps the rays that pass between west and east, in half cells, at the
// depth that has the given reciprocal.
func (b beam) clip(reciprocal slope, west, east int) beam {
	return beam{b.lo + positive(slope(west)*reciprocal-b.lo), b.hi - positive(b.hi-slope(east)*reciprocal), b.dy}
}

// positive is max(s, 0) with no branch, which here would often be mispredicted.
func positive(s slope) slope { return s &^ (s >> 63) }

// open reports whether b has any width.
func (r *ruler) open(b beam) bool { return b.hi-b.lo > r.slack }

// columns returns the cells that b passes through in its row.
func (r *ruler) columns(b beam) (first, end int) {
	near := slope(2*b.dy - 1)
	lo, hi := b.lo*near-2*positive(-b.lo), b.hi*near+2*positive(b.hi)
	return (int(lo>>(r.shift&63)) + 1) >> 1, (int(hi>>(r.shift&63)) + 3) >> 1
}

// centres returns those of them whose centres are in b or on its sides.
func (r *ruler) centres(b beam) (first, end int) {
	dy := slope(b.dy)
	return int((b.lo-r.slack)*dy>>(r.shift&63)) + 1, int((b.hi+r.slack)*dy>>(r.shift&63)) + 1
}
