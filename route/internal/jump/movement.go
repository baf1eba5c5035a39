package jump

import (
	"image"
	"sync"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// movement holds the tables that follow from a unit's lattice and corner rule.
type movement struct {
	successors *moves.Successors
	rays       lattice.Set
	// stops gives, for a regular cell's steps, the stop of each ray d in bits d
	// and d+1. irregular is the same for an irregular cell.
	stops     [256]uint8
	irregular uint8
	// watched gives, for each sweep, the steps that a cell must have for the
	// sweep to go on with no step forced.
	watched [8]lattice.Set
	// detours lists, for an arrival and a next step, the other ways from the
	// previous cell to that step's end.
	detours [8][8][]detour
}

// The kinds of stop.
const deadEnd, jumpPoint = 0b01, 0b11

// detour is a way of two steps, or of one if then is None.
type detour struct {
	first, then lattice.Dir
	// slack is 1 if the detour wins a tie, by ending in a ray where the step
	// that it replaces is a sweep's.
	slack int8
}

var movements sync.Map // by their successors

func movementOf(t *moves.Table) *movement {
	successors := t.Successors(true)
	if m, ok := movements.Load(successors); ok {
		return m.(*movement)
	}
	m := &movement{successors: successors, rays: t.Dirs &^ t.Sweeps}
	for dirs := t.Dirs; dirs != 0; dirs = dirs.Rest() {
		d := dirs.First()
		if m.rays.Has(d) {
			m.findStops(d)
		} else {
			m.findWatched(&t.Lattice, d)
		}
		m.findDetours(&t.Lattice, d)
	}
	movements.Store(successors, m)
	return m
}

// stopsOf returns the stops of a cell by its entries in Steps and Regular.
func (m *movement) stopsOf(steps, regular lattice.Set) uint8 {
	if steps != regular {
		return m.irregular
	}
	return m.stops[steps]
}

func (m *movement) findStops(ray lattice.Dir) {
	m.irregular |= jumpPoint << ray
	for steps := 1; steps < 256; steps++ { // no ray enters a cell with no steps
		if next := m.successors[ray][steps]; next == 0 {
			m.stops[steps] |= deadEnd << ray
		} else if next != ray.Set() {
			m.stops[steps] |= jumpPoint << ray
		}
	}
}

func (m *movement) findWatched(l *lattice.Lattice, sweep lattice.Dir) {
	m.watched[sweep] = sweep.Set()
	for d := range lattice.None {
		if m.successors[sweep][^d.Set()]&^l.Natural(sweep) != 0 {
			m.watched[sweep] |= d.Set()
		}
	}
}

func (m *movement) findDetours(l *lattice.Lattice, arrival lattice.Dir) {
	for step := range lattice.None {
		add := func(first, then, last lattice.Dir) {
			way := detour{first: first, then: then}
			if l.Sweeps.Has(step) && m.rays.Has(last) {
				way.slack = 1
			}
			m.detours[arrival][step] = append(m.detours[arrival][step], way)
		}
		end := arrival.Delta().Add(step.Delta())
		for firsts := l.Dirs &^ arrival.Set(); firsts != 0; firsts = firsts.Rest() {
			first := firsts.First()
			if first.Delta() == end {
				add(first, lattice.None, first)
			}
			if rest := end.Sub(first.Delta()); rest != (image.Point{}) {
				if then := lattice.Toward(rest); then.Delta() == rest && l.Dirs.Has(then) {
					add(first, then, then)
				}
			}
		}
	}
}
