package search

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// run tells, under a turn cost, the last straight part of the cheapest way to a
// cell. That need not have been the cheapest way to the cells that it passed.
// It is steps<<1, plus 1 if the way began with it.
type run uint32

const fromSource, runStep run = 1, 2

func (r run) steps() lattice.Cell { return lattice.Cell(r / runStep) }

// Trace returns, in the memory of line, the way from end back to the source
// from which the search reached it.
func (s *Scratch) Trace(line lattice.Line, end lattice.Cell) lattice.Line {
	planes := Result{dense: true, notes: s.notes, runs: s.runs, turns: !s.Table.Allows(moves.Headless)}
	return planes.Trace(line, &s.Table.Shape, end)
}

// Trace is [Scratch.Trace] for a cell of r.
func (r *Result) Trace(line lattice.Line, shape *lattice.Shape, end lattice.Cell) lattice.Line {
	line = append(line[:0], shape.Point(end))
	for c, arrival := end, r.arrival(end); arrival != lattice.None; {
		heading := arrival
		if r.turns {
			last := r.run(c)
			c -= last.steps() * shape.Offset[heading]
			if arrival = r.arrival(c); last&fromSource != 0 {
				arrival = lattice.None
			}
		} else {
			for ; arrival == heading; arrival = r.arrival(c) {
				c -= shape.Offset[heading]
			}
		}
		line = line.To(shape.Point(c))
	}
	return line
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
