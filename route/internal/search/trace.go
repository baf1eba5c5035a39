package search

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// run tells, under a turn cost, the last straight part of the cheapest way to a
// cell. That need not have been the cheapest way to the cells that it passed.
// It is steps<<2, plus 1 if the way began with it, or 2 if it follows a link.
type run uint32

const fromSource, fromLink, runStep run = 1, 2, 4

func (r run) steps() lattice.Cell { return lattice.Cell(r / runStep) }

// Trace returns, in the memory of line, the way from end back to the source
// from which the search reached it.
func (s *Scratch) Trace(line lattice.Line, end lattice.Cell) lattice.Line {
	planes := Result{dense: true, notes: s.notes, runs: s.runs, linkedFrom: s.linkedFrom, turns: !s.Table.Allows(moves.Headless)}
	return planes.Trace(line, &s.Table.Shape, end)
}

// Trace is [Scratch.Trace] for a cell of r.
func (r *Result) Trace(line lattice.Line, shape *lattice.Shape, end lattice.Cell) lattice.Line {
	line = append(line[:0], shape.Axial(end))
	for c, arrival := end, r.arrival(end); arrival != lattice.None; {
		switch heading := arrival; {
		case heading == lattice.ByLink:
			line, c = append(line, lattice.Hop), r.LinkedFrom(c)
			arrival = r.arrival(c)
		case r.turns:
			last := r.run(c)
			c -= last.steps() * shape.Offset[heading]
			if arrival = r.arrival(c); last&fromSource != 0 {
				arrival = lattice.None
			} else if last&fromLink != 0 {
				arrival = lattice.ByLink
			}
		default:
			for ; arrival == heading; arrival = r.arrival(c) {
				c -= shape.Offset[heading]
			}
		}
		line = line.To(shape.Axial(c))
	}
	return line
}

// LinkedFrom returns the cell from which the search took a link to c.
func (r *Result) LinkedFrom(c lattice.Cell) lattice.Cell {
	if r.dense {
		return r.linkedFrom[c]
	}
	return r.listed(c).from
}

func (r *Result) arrival(c lattice.Cell) lattice.Dir {
	if r.dense {
		return lattice.Dir(r.notes[c] & arrivalBits)
	}
	return r.listed(c).Arrival
}

func (r *Result) run(c lattice.Cell) run {
	if r.dense {
		return r.runs[c]
	}
	return r.listed(c).run
}

func (r *Result) listed(c lattice.Cell) *Reached { return &r.list[*r.slot(c)-1] }
