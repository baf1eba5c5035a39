package search

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Trace returns, in the memory of line, the way from end back to the source
// from which the search reached it.
func (s *Scratch) Trace(line lattice.Line, end lattice.Cell) lattice.Line {
	t := s.Table
	line = append(line[:0], t.Point(end))
	for c := end; s.Arrival(c) != lattice.None; {
		c = s.lastTurn(c)
		line = append(line, t.Point(c))
	}
	return line
}

// lastTurn returns the cell where the cheapest way to c last turned, or began.
func (s *Scratch) lastTurn(c lattice.Cell) lattice.Cell {
	t, heading := s.Table, s.Arrival(c)
	if t.Allows(moves.Headless) {
		for s.Arrival(c) == heading {
			c -= t.Offset[heading]
		}
		return c
	}
	// The way need not have been the cheapest to the cells that it went
	// straight through. It turned where the cheapest, plus a turn, fits.
	for left := s.Costs.At(c); ; {
		c -= t.Offset[heading]
		step, _ := s.pricedStepCost(c, heading, t.Heights(c, s.Backward))
		left -= step
		if s.Arrival(c) == lattice.None || left >= s.Costs.At(c)+t.Turn {
			return c
		}
	}
}
