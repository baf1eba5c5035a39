package jump

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// detour is a way of one or two steps round a cell, from the neighbour that a
// search came from to one that it could go on to.
type detour struct {
	replaces lattice.Set // that step from the cell
	needs    lattice.Set // the cell's walks that show the detour to be legal
	via, end lattice.Dir // the neighbours that the unit enters on it

	// It costs more than the way through the cell by the prices of via, end and
	// the cell, each times its length here, with the last taken away.
	viaLength, endLength, ownLength lattice.Cost
	// tie is 1 if it wins a tie, as by ending in a ray in place of a sweep.
	tie lattice.Cost
}

// detours lists them by arrival.
type detours [lattice.ByLink + 1][]detour

// addDetours adds those for an arrival and a next step.
func (m *movement) addDetours(t *moves.Table, arrival, step lattice.Dir) {
	previous, next := arrival.Back().Delta(), step.Delta()
	// between returns the step between two neighbours of the cell at 0,0, and the
	// walks that it needs. A strict diagonal needs the corner beyond it too.
	between := func(a, b image.Point) (d lattice.Dir, needs lattice.Set, ok bool) {
		d, needs = lattice.Toward(b.Sub(a)), lattice.Toward(a).Set()|lattice.Toward(b).Set()
		if t.Diagonals.Has(d) && !t.Has(moves.CutCorners) {
			needs |= lattice.Toward(a.Add(b)).Set()
		}
		return d, needs, lattice.Span(a, b) == 1 && t.Dirs.Has(d)
	}
	in, out := t.Length(arrival), t.Length(step)
	add := func(via, last lattice.Dir, needs lattice.Set, toVia, fromVia lattice.Cost) {
		var tie lattice.Cost
		if t.Prefers(last, step) {
			tie = 1
		}
		forward := detour{step.Set(), needs, via, step, toVia, fromVia - out, in, tie}
		backward := detour{step.Set(), needs, via, arrival.Back(), fromVia, toVia - in, out, tie}
		if via == step {
			forward.viaLength, forward.endLength, backward.viaLength = 0, toVia-out, 0
		}
		m.forward[arrival], m.backward[arrival] = append(m.forward[arrival], forward), append(m.backward[arrival], backward)
	}
	if d, needs, ok := between(previous, next); ok {
		if add(step, d, needs, t.Length(d), 0); !t.Diagonals.Has(d) {
			return // a single straight step wins at any prices
		}
	}
	for via := range lattice.None {
		first, needs, ok := between(previous, via.Delta())
		if last, more, onward := between(via.Delta(), next); ok && onward {
			add(via, last, needs|more, t.Length(first), t.Length(last))
		}
	}
}
