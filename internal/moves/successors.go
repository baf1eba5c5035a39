package moves

import (
	"sync"

	"github.com/waysight/waysight/internal/lattice"
)

// Successors gives the steps worth trying from a cell, by the direction in
// which a search arrived and the cell's legal steps.
type Successors [16][256]lattice.Set

// movement is all that successors depend on.
type movement struct {
	dirs, canonical lattice.Set
	cutCorners      bool
}

type successorTables struct{ plain, pruned Successors }

var tablesByMovement sync.Map

func tablesFor(l *lattice.Lattice, cutCorners bool) *successorTables {
	key := movement{l.Dirs, l.Canonical, cutCorners}
	if tables, ok := tablesByMovement.Load(key); ok {
		return tables.(*successorTables)
	}
	forced := forcedIfStrict
	if cutCorners && l.Canonical == lattice.All {
		forced = forcedIfCut
	} else if l.Hex() {
		forced = forcedOnHexes
	}
	tables := &successorTables{
		plain: tabulate(l.Dirs, func(arrival lattice.Dir, _ lattice.Set) lattice.Set { return ^arrival.Back().Set() }),
		pruned: tabulate(l.Canonical, func(arrival lattice.Dir, steps lattice.Set) lattice.Set {
			return l.Natural(arrival) | forced(arrival, steps)
		}),
	}
	shared, _ := tablesByMovement.LoadOrStore(key, tables)
	return shared.(*successorTables)
}

// Successors returns the table for the unit's movement. A pruned one drops
// each step whose end the previous cell reaches as cheaply some other way. It
// is exact at a regular cell that has no [Local] position beside it.
func (t *Table) Successors(pruned bool) *Successors {
	if pruned {
		return &t.successors.pruned
	}
	return &t.successors.plain
}

// forcedIfStrict returns the steps that are needed beyond the natural ones. A
// step aside is forced when the diagonal behind it is closed: the cell before
// had no way to cut this corner.
func forcedIfStrict(arrival lattice.Dir, steps lattice.Set) (forced lattice.Set) {
	for _, side := range [...]int{-1, 1} {
		if aside := arrival.Turn(2 * side); !arrival.Diagonal() && steps.Has(aside) && !steps.Has(arrival.Turn(3*side)) {
			forced |= aside.Set() | arrival.Turn(side).Set()
		}
	}
	return forced & steps
}

// forcedIfCut is the same where corners may be cut. A diagonal is forced when
// the side that it passes is closed: the cell before had no way through there.
func forcedIfCut(arrival lattice.Dir, steps lattice.Set) (forced lattice.Set) {
	turn := 1
	if arrival.Diagonal() {
		turn = 2
	}
	for _, side := range [...]int{-1, 1} {
		if !steps.Has(arrival.Turn((turn + 1) * side)) {
			forced |= arrival.Turn(turn * side).Set()
		}
	}
	return forced & steps
}

// forcedOnHexes is the same for hexes. A ray must turn when the cell behind the turn is
// closed: the cell before had no way round there. For a sweep, those turns are natural.
func forcedOnHexes(arrival lattice.Dir, steps lattice.Set) (forced lattice.Set) {
	for _, side := range [...]int{-1, 1} {
		if !steps.Has(arrival.HexTurn(2 * side)) {
			forced |= arrival.HexTurn(side).Set()
		}
	}
	return forced & steps
}

func tabulate(dirs lattice.Set, worthTrying func(arrival lattice.Dir, steps lattice.Set) lattice.Set) (table Successors) {
	for i := range 256 {
		steps := lattice.Set(i)
		table[lattice.None][i], table[lattice.ByLink][i] = steps&dirs, steps&dirs
		for arrival := range lattice.None {
			table[arrival][i] = steps & dirs & worthTrying(arrival, steps)
		}
	}
	return table
}
