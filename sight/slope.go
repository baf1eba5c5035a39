package sight

import (
	"math/bits"
)

// slope is a ray's dx/|dy| in fixed point.
type slope int64

// ruler does exact arithmetic on slopes without dividing. It measures from the
// viewer's centre, in units that put every corner and midpoint a whole p across
// and q deep, with |p| ≤ P and q ≤ Q.
//
// A slope errs by less than P units, and two that truly differ do so by at
// least 2^shift/Q² units. That is over 3P, as no map has P·Q above 0.8·2³⁰.
type ruler struct {
	shift      uint
	slack      slope   // P
	reciprocal []slope // of q
}

func newRuler(mostP, mostQ int) ruler {
	r := ruler{shift: uint(62 - bits.Len(uint(mostP))), slack: slope(mostP), reciprocal: make([]slope, mostQ+1)}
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

// clip keeps the rays that pass between west and east at the depth that
// has the given reciprocal.
func (b beam) clip(reciprocal slope, west, east int) beam {
	return beam{b.lo + positive(slope(west)*reciprocal-b.lo), b.hi - positive(b.hi-slope(east)*reciprocal), b.dy}
}

// positive is max(s, 0) with no branch, which here would often be mispredicted.
func positive(s slope) slope { return s &^ (s >> 63) }

// open reports whether b has any width.
func (r *ruler) open(b beam) bool { return b.hi-b.lo > r.slack }

// columns returns the squares that b passes through in its row.
func (r *ruler) columns(b beam) (first, end int) {
	near := slope(2*b.dy - 1)
	lo, hi := b.lo*near-2*positive(-b.lo), b.hi*near+2*positive(b.hi)
	return (int(lo>>(r.shift&63)) + 1) >> 1, (int(hi>>(r.shift&63)) + 3) >> 1
}

// crossing returns the whole p that are in b or on its sides at the depth q. For
// squares, it gives the columns of the centres in the row q away.
func (r *ruler) crossing(b beam, q int) (first, end int) {
	return int((b.lo-r.slack)*slope(q)>>(r.shift&63)) + 1, int((b.hi+r.slack)*slope(q)>>(r.shift&63)) + 1
}
