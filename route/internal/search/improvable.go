package search

import (
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
)

// Improvable returns the directions in which a step from c, which costs cost,
// would improve on what is known, if it were legal and no jump. Where costs
// vary that is as good as random, so this tries them all without a branch.
func (s *Scratch) Improvable(c lattice.Cell, cost lattice.Cost) lattice.Set {
	t := s.Table
	up, mid, down := uint(c)-uint(t.Stride)-1, uint(c)-1, uint(c)+uint(t.Stride)-1
	costs, base := s.Costs.stored, s.Costs.base
	above, row, below := costs[up:up+3:up+3], costs[mid:mid+3:mid+3], costs[down:down+3:down+3]
	var better uint64
	// shiftIn takes the directions from last to first.
	shiftIn := func(stored uint64, step lattice.Cost) {
		_, less := bits.Sub64(uint64(cost+step), stored-base, 0)
		better, _ = bits.Add64(better, better, less)
	}
	if s.Backward {
		leave := &t.Enter[t.Kinds[c]]
		shiftIn(above[0], leave[lattice.SE])
		shiftIn(row[0], leave[lattice.E])
		shiftIn(below[0], leave[lattice.NE])
		shiftIn(below[1], leave[lattice.N])
		shiftIn(below[2], leave[lattice.NW])
		shiftIn(row[2], leave[lattice.W])
		shiftIn(above[2], leave[lattice.SW])
		shiftIn(above[1], leave[lattice.S])
		return lattice.Set(better)
	}
	kindsAbove, kindsRow, kindsBelow := t.Kinds[up:up+3:up+3], t.Kinds[mid:mid+3:mid+3], t.Kinds[down:down+3:down+3]
	shiftIn(above[0], t.Enter[kindsAbove[0]][lattice.NW])
	shiftIn(row[0], t.Enter[kindsRow[0]][lattice.W])
	shiftIn(below[0], t.Enter[kindsBelow[0]][lattice.SW])
	shiftIn(below[1], t.Enter[kindsBelow[1]][lattice.S])
	shiftIn(below[2], t.Enter[kindsBelow[2]][lattice.SE])
	shiftIn(row[2], t.Enter[kindsRow[2]][lattice.E])
	shiftIn(above[2], t.Enter[kindsAbove[2]][lattice.NE])
	shiftIn(above[1], t.Enter[kindsAbove[1]][lattice.N])
	return lattice.Set(better)
}
