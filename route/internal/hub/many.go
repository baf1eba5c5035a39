package hub

import (
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// Aim readies q to give the lengths from many cells to one.
func (q *Query) Aim(o *Oracle, goal image.Point) {
	q.oracle, q.goal = o, goal
	if q.reset(); q.toCorner == nil {
		q.toCorner = slices.Repeat([]uint64{math.MaxInt64}, len(o.Points))
	}
	for c := range q.corners(goal) {
		scatter(q.toHub, o.label(c), q.base+uint64(octile.Between(goal, o.point(c))))
	}
}

// Length returns that of a shortest path from p to the goal. If there is none, it
// returns more than any path has.
func (q *Query) Length(p image.Point) lattice.Cost {
	const none = span - 1
	o, best := q.oracle, uint64(none)
	for c := range q.corners(p) {
		at := o.point(c)
		leg := uint64(octile.Between(p, at))
		if leg+uint64(octile.Between(at, q.goal)) >= best {
			continue
		}
		if q.toCorner[c]-q.base >= span {
			q.toCorner[c] = q.base + min(gather(q.toHub, o.label(c))-q.base, none)
		}
		best = min(best, leg+q.toCorner[c]-q.base)
	}
	if straight := octile.Between(p, q.goal); best > uint64(straight) {
		if _, direct := o.table.Direct(p, q.goal); direct {
			return straight
		}
	}
	return lattice.Cost(best)
}
