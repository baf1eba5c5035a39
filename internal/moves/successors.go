package moves

import (
	"sync"

	"github.com/waysight/waysight/internal/lattice"
)

// Successors gives the steps worth trying from a cell, by the direction in
// which a search arrived and the cell's legal steps.
type Successors [16][256]lattice.Set

// successorTables holds what depends only on the lattice.
type successorTables struct{ plain, pruned Successors }

var tablesByLattice sync.Map // from a lattice's Dirs to its *successorTables

func tablesFor(l *lattice.Lattice) *successorTables {
	tables, ok := tablesByLattice.Load(l.Dirs)
	if !ok {
		tables, _ = tablesByLattice.LoadOrStore(l.Dirs, &successorTables{
			plain: tabulate(l, func(arrival lattice.Dir, _ lattice.Set) lattice.Set { return ^arrival.Back().Set() }),
			pruned: tabulate(l, func(arrival lattice.Dir, steps lattice.Set) lattice.Set {
				if l.Sweeps.Has(arrival) {
					return l.Natural(arrival)
				}
				return l.Natural(arrival) | Forced(arrival, steps)
			}),
		})
	}
	return tables.(*successorTables)
}

// Successors returns the table for the unit's movement. A pruned one drops
// each step whose end the previous cell reaches as cheaply some other way. It
// is exact only where [Canonical] is allowed.
func (t *Table) Successors(pruned bool) *Successors {
	if pruned {
		return &t.successors.pruned
	}
	return &t.successors.plain
}

// Forced returns the sideways steps that a straight move must consider at a
// cell with these steps. One is forced when it is open and the diagonal behind
// it is not: the cell before had no way to cut this corner.
func Forced(arrival lattice.Dir, steps lattice.Set) lattice.Set {
	var forced lattice.Set
	for _, side := range [...]int{-1, 1} {
		if sideways := arrival.Turn(2 * side); steps.Has(sideways) && !steps.Has(arrival.Turn(3*side)) {
			forced |= sideways.Set() | arrival.Turn(side).Set()
		}
	}
	return forced & steps
}

func tabulate(l *lattice.Lattice, worthTrying func(arrival lattice.Dir, steps lattice.Set) lattice.Set) (table Successors) {
	for i := range 256 {
		steps := lattice.Set(i)
		table[lattice.None][i] = steps & l.Dirs
		for arrival := range lattice.None {
			table[arrival][i] = steps & l.Dirs & worthTrying(arrival, steps)
		}
	}
	return table
}
