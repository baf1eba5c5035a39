package moves

// Successors gives the steps worth trying from a cell, by the direction in
// which a search arrived and the cell's legal steps.
type Successors [16][256]Set

// The tables for each kind of movement.
var (
	plainFour   = tabulate(Straights, anyButBack)
	plainEight  = tabulate(All, anyButBack)
	prunedFour  = tabulate(Straights, verticalFirst)
	prunedEight = tabulate(All, diagonalFirst)
)

// Successors returns the table for the unit's movement. A pruned one drops
// each step whose end the previous cell reaches as cheaply some other way. It
// is exact only for a [Table.Canonical] table with no cell avoided.
func (t *Table) Successors(pruned bool) *Successors {
	switch {
	case pruned && t.Allowed == All:
		return prunedEight
	case pruned:
		return prunedFour
	case t.Allowed == All:
		return plainEight
	}
	return plainFour
}

// Forced returns the sideways steps that a straight move must consider at a
// cell with these steps. One is forced when it is open and the diagonal behind
// it is not: the cell before had no way to cut this corner.
func Forced(arrival Dir, steps Set) Set {
	var forced Set
	for _, side := range [...]int{-1, 1} {
		if sideways := arrival.Turn(2 * side); steps.Has(sideways) && !steps.Has(arrival.Turn(3*side)) {
			forced |= sideways.Set() | arrival.Turn(side).Set()
		}
	}
	return forced & steps
}

func anyButBack(arrival Dir, _ Set) Set { return ^arrival.Back().Set() }

func diagonalFirst(arrival Dir, steps Set) Set {
	if arrival.Diagonal() {
		return arrival.Set() | arrival.Turn(-1).Set() | arrival.Turn(1).Set()
	}
	return arrival.Set() | Forced(arrival, steps)
}

func verticalFirst(arrival Dir, steps Set) Set {
	if arrival == N || arrival == S {
		return anyButBack(arrival, steps)
	}
	return arrival.Set() | Forced(arrival, steps)
}

func tabulate(allowed Set, worthTrying func(arrival Dir, steps Set) Set) *Successors {
	var table Successors
	for i := range 256 {
		steps := Set(i)
		table[None][i] = steps & allowed
		for arrival := range None {
			table[arrival][i] = steps & allowed & worthTrying(arrival, steps)
		}
	}
	return &table
}
