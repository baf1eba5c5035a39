package jump

import (
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
)

// ray casts a ray from c, which is at the given place in d's plane, and queues
// its end. The first step must be legal. It reports false if that end proves
// that there is a cheaper way to c.
func (s *Search) ray(c lattice.Cell, cost lattice.Cost, d lattice.Dir, place int) bool {
	n := 1 + bits.TrailingZeros64(s.stops.above(place))
	if n > 64 || s.marks.any() || uint(s.goalAt[d/2&3]-place) < uint(s.longest) {
		if n = s.rayWithCare(cost, d, place); n == 0 {
			return true
		}
	}
	end, along := c+lattice.Cell(n)*s.table.Offset[d&7], lattice.Cost(n)*s.walk[d&7]
	if s.costs.Improve(end, cost+along) {
		s.push(end, cost+along, d)
		return true
	}
	return s.costs.At(end)+along >= cost
}

// rayWithCare returns the length of a ray that is long, or may meet a mark or the
// goal. It returns 0 if the ray's end needs no visit.
func (s *Search) rayWithCare(cost lattice.Cost, d lattice.Dir, place int) int {
	n := s.stops.distance(place, max(s.reach(), 64))
	promising := s.promising.has(place + n - 1)
	if s.marks.any() {
		n = min(n, s.marks.stops.distance(place, n))
		promising = promising || s.marks.promising.has(place+n-1)
	}
	switch toGoal := s.goalAt[d/2&3] - place; {
	case uint(toGoal) <= uint(n):
		s.arrive(cost + lattice.Cost(toGoal)*s.walk[d&7])
	case promising || uint(toGoal) < uint(s.longest):
		return n
	}
	return 0
}
