package jump

import (
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// End returns the goal that Find has just reached.
func (s *Search) End() lattice.Cell { return s.bestEnd }

// Trace returns, in the memory of line, the way that Find has just found, from
// its goal back to its source.
func (s *Search) Trace(line lattice.Line) lattice.Line { return s.trace(line, s.bestEnd, s.bestTag) }

// TraceExpanded is Trace from a cell that Find has expanded.
func (s *Search) TraceExpanded(line lattice.Line, c lattice.Cell) lattice.Line {
	for _, v := range slices.Backward(s.closed) { // the last visit was the cheapest
		if v.cell == c {
			return s.trace(line, c, v.tag)
		}
	}
	return line[:0]
}

func (s *Search) trace(line lattice.Line, end lattice.Cell, tag uint32) lattice.Line {
	t := s.table
	line = append(line[:0], t.Axial(end))
	for arrivalOf(tag) != lattice.None {
		parent := s.closed[tag>>arrivalBits]
		switch c := parent.cell; {
		case arrivalOf(tag) == lattice.ByLink:
			line = append(line, lattice.Hop)
		// A diagonal that is not canonical is a single step, and has no elbow.
		case t.Canonical == t.Dirs || t.Regular[c] != 0 && !s.isMarked(c):
			line = line.To(t.Elbow(t.Axial(c), line[len(line)-1]))
		}
		line, tag = line.To(t.Axial(parent.cell)), parent.tag
	}
	return line
}
