package hub

import (
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// Aim readies q to give the lengths from many cells to one.
func (q *Query) Aim(o *Oracle, goal image.Point) { q.oracle, q.goal, q.scattered = o, goal, false }

// Length returns that of a shortest path from p to the goal, or limit if that is less.
func (q *Query) Length(p image.Point, limit lattice.Cost) lattice.Cost {
	o, straight := q.oracle, octile.Between(p, q.goal)
	if straight >= limit {
		return limit
	}
	if _, direct := o.table.Direct(p, q.goal); direct {
		return straight
	}
	if !q.scattered {
		q.scatterGoal()
	}
	const none = span - 1
	best := uint64(min(limit, none))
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
	if best == none {
		return limit
	}
	return lattice.Cost(best)
}

func (q *Query) scatterGoal() {
	o := q.oracle
	if q.reset(); q.toCorner == nil {
		q.toCorner = slices.Repeat([]uint64{math.MaxInt64}, len(o.Points))
	}
	for c := range q.corners(q.goal) {
		scatter(q.toHub, o.label(c), q.base+uint64(octile.Between(q.goal, o.point(c))))
	}
	q.scattered = true
}
