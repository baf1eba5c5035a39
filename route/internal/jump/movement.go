package jump

import (
	"sync"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// movement holds the tables that follow from a unit's lattice and corner rule.
type movement struct {
	successors *moves.Successors
	rays       lattice.Set
	// regularStops gives, for a regular cell's steps, the stop of each ray in two bits,
	// in the order of their planes. irregular is the same for an irregular cell.
	regularStops [256]uint8
	irregular    uint8
	// watched gives, for each sweep, the steps that a cell must have for the
	// sweep to go on with no step forced.
	watched           [8]lattice.Set
	forward, backward detours
}

// The kinds of stop.
const deadEnd, jumpPoint = 0b01, 0b11

type movementKey struct {
	successors *moves.Successors
	diagonal   int
}

var movements sync.Map

func movementOf(t *moves.Table) *movement {
	key := movementKey{t.Successors(true), t.Diagonal}
	if m, ok := movements.Load(key); ok {
		return m.(*movement)
	}
	m := &movement{successors: key.successors, rays: t.Canonical &^ t.Sweeps}
	for dirs := t.Dirs; dirs != 0; dirs = dirs.Rest() {
		d := dirs.First()
		if m.rays.Has(d) {
			m.findStops(d)
		} else if t.Sweeps.Has(d) {
			m.findWatched(&t.Lattice, d)
		}
		for steps := t.Dirs &^ d.Back().Set(); steps != 0; steps = steps.Rest() {
			m.addDetours(t, d, steps.First())
		}
	}
	shared, _ := movements.LoadOrStore(key, m)
	return shared.(*movement)
}

// stopsOf returns the stops of a cell by its entries in Steps and Regular.
func (m *movement) stopsOf(steps, regular lattice.Set) uint8 {
	if steps != regular {
		return m.irregular
	}
	return m.regularStops[steps]
}

func (m *movement) findStops(ray lattice.Dir) {
	m.irregular |= jumpPoint << (ray &^ 1)
	for steps := range 256 {
		if next := m.successors[ray][steps]; next == 0 || !lattice.Set(steps).Has(ray.Back()) {
			m.regularStops[steps] |= deadEnd << (ray &^ 1)
		} else if next != ray.Set() {
			m.regularStops[steps] |= jumpPoint << (ray &^ 1)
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
