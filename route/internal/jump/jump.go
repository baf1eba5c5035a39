package jump

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
)

// jump expands a regular cell: it casts rays and sweeps in the given directions.
func (s *Search) jump(at queue.Item, next lattice.Set) {
	t, planes, p := s.table, s.planes, s.table.Axial(at.Cell)
	planes.layout.Locate(p, &s.places)
	if t.Has(moves.Terrain) {
		s.walk = &t.Enter[t.Kinds[at.Cell]]
	}
	if t.Has(moves.Extras) {
		s.walk = s.walkWithExtra(at.Cell)
	}
	if at.Cost == 0 && s.scratch.Backward {
		next &^= s.leftToOtherSources(at.Cell, next)
	}
	rays := next & planes.rays
	if v := s.goal.Sub(p); v.X != 0 && v.Y != 0 && (v.X != -v.Y || !t.Hex()) && !s.marks.any() {
		worth := func(d lattice.Dir) lattice.Set { return lattice.Set(s.promising.bit(s.places[d/2]) * 3 << d) } // N's plane is NE's
		rays &= worth(lattice.N) | worth(lattice.E) | worth(lattice.S) | worth(lattice.W)
	}
	for ; rays != 0; rays = rays.Rest() {
		d := rays.First()
		s.ray(at.Cell, at.Cost, d, s.places[d/2&3])
	}
	for sweeps := next &^ planes.rays; sweeps != 0; sweeps = sweeps.Rest() {
		s.sweep(at.Cell, s.goal.Sub(p), at.Cost, &planes.plans[sweeps.First()])
	}
}

// walkWithExtra returns the cost of a step on the ground of a regular cell.
func (s *Search) walkWithExtra(c lattice.Cell) *[8]lattice.Cost {
	t := s.table
	walk, extra := &t.Enter[t.Kinds[c]], t.Extras[c]
	if extra == 0 {
		return walk
	}
	for d := range lattice.None {
		s.dearWalk[d] = walk[d] + t.ExtraCost(extra, d)
	}
	return &s.dearWalk
}

// reach returns how far a ray goes before it waits its turn. That grows with the
// search, so a short query stays short on a large map.
func (s *Search) reach() int { return int(min(s.scratch.Buckets.Floor()>>(s.stepBits&63), maxReach)) }

// leftToOtherSources returns the steps from a regular source that end on
// another, or straight ahead of one that is beside it.
func (s *Search) leftToOtherSources(c lattice.Cell, steps lattice.Set) (left lattice.Set) {
	for ; steps != 0; steps = steps.Rest() {
		if d := steps.First(); s.costs.At(c+s.table.Offset[d]) == 0 {
			if left |= d.Set(); !d.Diagonal() && !s.table.Hex() {
				left |= d.Turn(-1).Set() | d.Turn(1).Set()
			}
		}
	}
	return left
}
