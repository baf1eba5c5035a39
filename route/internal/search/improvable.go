package search

import (
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
)

// improvable returns the directions in which a step from c, which costs cost,
// would improve on what is known, if it were legal and no jump. Where costs
// vary that is as good as random, so this tries them all without a branch.
func (s *Scratch) improvable(c lattice.Cell, cost lattice.Cost) lattice.Set {
	t := s.Table
	kinds := t.Kinds
	stored, base := s.Costs.stored[:len(kinds)], s.Costs.base
	north, here, south := int(c)-t.Stride, int(c), int(c)+t.Stride
	// shiftIn takes every other direction, from last to first.
	var better uint64
	shiftIn := func(next, entered int, d lattice.Dir) {
		_, less := bits.Sub64(uint64(cost+t.Enter[kinds[entered]][d]), stored[next]-base, 0)
		better, _ = bits.Add64(better*4, 0, less)
	}
	if s.Backward {
		shiftIn(here-1, here, lattice.W)
		shiftIn(south, here, lattice.S)
		shiftIn(here+1, here, lattice.E)
		shiftIn(north, here, lattice.N)
	} else {
		shiftIn(here-1, here-1, lattice.W)
		shiftIn(south, south, lattice.S)
		shiftIn(here+1, here+1, lattice.E)
		shiftIn(north, north, lattice.N)
	}
	straight := lattice.Set(better)
	switch {
	case t.Dirs == lattice.Straights:
		return straight
	case s.Backward:
		shiftIn(north-1, here, lattice.NW)
		shiftIn(south-1, here, lattice.SW)
		shiftIn(south+1, here, lattice.SE)
		shiftIn(north+1, here, lattice.NE)
	default:
		shiftIn(north-1, north-1, lattice.NW)
		shiftIn(south-1, south-1, lattice.SW)
		shiftIn(south+1, south+1, lattice.SE)
		shiftIn(north+1, north+1, lattice.NE)
	}
	return straight | lattice.Set(better)<<1
}
