package moves

import "github.com/waysight/waysight/internal/lattice"

// Cluttered reports whether the map is mostly scattered obstacles. Straight
// runs there are so short that a four-way search does better cell by cell.
func (t *Table) Cluttered() bool { return t.clutter > 0 }

// clutterOf weighs a cell by its steps, such that the sum is positive if more
// than one open cell in eight ends a run. Corridors don't count: runs follow them.
var clutterOf = func() (table [256]int8) {
	const shortRun = 8
	for i := 1; i < len(table); i++ {
		table[i] = -1
		if steps := lattice.Set(i); forcedIfStrict(lattice.E, steps) != 0 && steps&^lattice.Straights != 0 {
			table[i] += shortRun
		}
	}
	return table
}()
