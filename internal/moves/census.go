package moves

import "github.com/waysight/waysight/internal/lattice"

// Census describes a table's cells in the terms that decide which search is
// fastest. It depends only on what the map holds now.
type Census struct {
	Open      int // cells that have a step
	Irregular int // of those

	runEnds int
	islands int64 // sums of the cells' weights
	weights *weights
}

// RunsShorterThan reports whether more than one open cell in n ends a straight
// run. Corridors don't count: runs follow them.
func (c *Census) RunsShorterThan(n int) bool { return c.runEnds > c.Open/n }

// Scattered reports whether the obstacles are mostly small and apart, and at
// least one for every 50 cells or so. A* then hardly strays from the direct
// line, while jump point search meets corners everywhere.
func (c *Census) Scattered() bool { return c.islands > 0 }

// replace accounts for a change in the steps of n cells.
func (c *Census) replace(was, now lattice.Set, n int) {
	before, after := &c.weights[was], &c.weights[now]
	c.Open += n * int(after.open-before.open)
	c.runEnds += n * int(after.runEnds-before.runEnds)
	c.islands += int64(n) * (int64(after.islands) - int64(before.islands))
}

// weights says what a cell counts for, by its steps.
type weights [256]struct{ open, runEnds, islands int8 }

var hexWeights = func() (table weights) {
	for i := 1; i < len(table); i++ {
		steps, w := lattice.Set(i), &table[i]
		w.open, w.islands = 1, -1
		if forcedOnHexes(lattice.W, steps) != 0 && steps.Len() > 2 {
			w.runEnds = 1
		}
		// Round an obstacle, its outline turns by six sixths: by one at each cell that
		// touches it once, and by one less for each further side.
		for closed := lattice.Hexes &^ steps; closed != 0; closed = closed.Rest() {
			if w.islands -= 10 + 2; steps.Has(closed.First().HexTurn(1)) {
				w.islands += 2 * 10
			}
		}
	}
	return table
}()

var squareWeights = func() (table weights) {
	for i := 1; i < len(table); i++ {
		steps, w := lattice.Set(i), &table[i]
		w.open, w.islands = 1, -1
		if forcedIfStrict(lattice.E, steps) != 0 && steps&^lattice.Straights != 0 {
			w.runEnds = 1
		}
		// An obstacle has four more outer corners than inner ones. It counts for 64,
		// against 4 for each side that it closes and 1 for each open cell.
		for d := lattice.N; d < lattice.None; d += 2 {
			switch side, next := steps.Has(d), steps.Has(d.Turn(2)); {
			case side && next && !steps.Has(d.Turn(1)):
				w.islands += 16
			case !side && !next:
				w.islands -= 16
			}
			if !steps.Has(d) {
				w.islands -= 4
			}
		}
	}
	return table
}()
