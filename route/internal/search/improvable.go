package search

import (
	"math/bits"

	"github.com/waysight/waysight/internal/moves"
)

// improvable returns the directions in which a step from c, which costs cost,
// would improve on what is known, if it were legal and no jump. Where costs
// vary that is as good as random, so this tries them all without a branch.
func (s *Scratch) improvable(c moves.Cell, cost moves.Cost) moves.Set {
	t := s.Table
	up, mid, down := uint(c)-uint(t.Stride)-1, uint(c)-1, uint(c)+uint(t.Stride)-1
	costs, base := s.Costs.stored, s.Costs.base
	above, row, below := costs[up:up+3:up+3], costs[mid:mid+3:mid+3], costs[down:down+3:down+3]
	var better uint64
	// shiftIn takes the directions from last to first.
	shiftIn := func(stored uint64, step moves.Cost) {
		_, less := bits.Sub64(uint64(cost+step), stored-base, 0)
		better, _ = bits.Add64(better, better, less)
	}
	straight, diagonal := &t.Enter[0], &t.Enter[1]
	if s.Backward {
		straight, diagonal := straight[t.Kinds[c]], diagonal[t.Kinds[c]]
		shiftIn(above[0], diagonal)
		shiftIn(row[0], straight)
		shiftIn(below[0], diagonal)
		shiftIn(below[1], straight)
		shiftIn(below[2], diagonal)
		shiftIn(row[2], straight)
		shiftIn(above[2], diagonal)
		shiftIn(above[1], straight)
		return moves.Set(better)
	}
	kindsAbove, kindsRow, kindsBelow := t.Kinds[up:up+3:up+3], t.Kinds[mid:mid+3:mid+3], t.Kinds[down:down+3:down+3]
	shiftIn(above[0], diagonal[kindsAbove[0]])
	shiftIn(row[0], straight[kindsRow[0]])
	shiftIn(below[0], diagonal[kindsBelow[0]])
	shiftIn(below[1], straight[kindsBelow[1]])
	shiftIn(below[2], diagonal[kindsBelow[2]])
	shiftIn(row[2], straight[kindsRow[2]])
	shiftIn(above[2], diagonal[kindsAbove[2]])
	shiftIn(above[1], straight[kindsAbove[1]])
	return moves.Set(better)
}
