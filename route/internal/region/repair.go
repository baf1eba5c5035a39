package region

import "github.com/waysight/waysight/internal/lattice"

// edits are the steps that have changed since the Components last held.
//
// A patch is a set of cells that changed steps join. If a patch lay in one
// component, and those of its cells that have any step can still reach each other,
// then any path through it, old or new, has a counterpart. The edits have then
// changed nothing but which of the patch's cells belong to that component.
type edits struct {
	changed []lattice.Set  // for each cell, the steps from it that opened or closed
	noted   []lattice.Cell // all cells that have some, and perhaps others

	patch, flooded lattice.CellSet
}

// note reports false if there are so many edits that new Components are cheaper.
func (c *Components) note(cell lattice.Cell, changed lattice.Set) bool {
	const few, cellsPerEdit = 256, 64
	if c.changed == nil {
		c.changed = make([]lattice.Set, len(c.of))
	}
	c.changed[cell] ^= changed
	c.noted = append(c.noted, cell)
	return len(c.noted) <= few+len(c.of)/cellsPerEdit
}

// repair accounts for the edits, at a cost in proportion to them. If it reports
// false, they may have changed what is connected, and c is of no more use.
func (c *Components) repair() bool {
	for _, cell := range c.noted {
		if c.changed[cell] != 0 {
			if c.takePatch(cell); !c.relabelPatch() || !c.patchHoldsTogether() {
				return false
			}
		}
	}
	c.noted = c.noted[:0]
	return true
}

// takePatch finds the patch of a cell, and forgets its changes.
func (c *Components) takePatch(start lattice.Cell) {
	c.patch.Reset(len(c.of))
	c.patch.Add(start)
	for i := 0; i < len(c.patch.Cells); i++ {
		cell := c.patch.Cells[i]
		for s := joining(c.table); s != 0; s = s.Rest() {
			d := s.First()
			if next := cell + c.table.Offset[d]; c.changed[cell].Has(d) || c.changed[next].Has(d.Back()) {
				c.patch.Add(next)
			}
		}
		c.changed[cell] = 0
	}
}

// relabelPatch gives the patch's one label to those of its cells that have a
// step or link. It reports false if there was none, or more than one.
func (c *Components) relabelPatch() bool {
	l := alone
	for _, cell := range c.patch.Cells {
		if was := c.of[cell]; l == alone {
			l = was
		} else if was != alone && was != l {
			return false
		}
	}
	remains := false
	for _, cell := range c.patch.Cells {
		if c.of[cell] = alone; c.table.Steps[cell]|c.table.Inbound(cell) != 0 || c.table.IsLinked(cell) {
			c.of[cell], c.first[l], remains = l, min(c.first[l], cell), true
		}
	}
	for remains && c.of[c.first[l]] != l {
		c.first[l]++
	}
	return l != alone
}

// patchHoldsTogether reports whether a short flood, by steps that go both ways,
// joins all the labelled cells of the patch.
func (c *Components) patchHoldsTogether() bool {
	const fixed, perCell = 256, 32
	t, missing := c.table, 0
	c.flooded.Reset(len(c.of))
	for _, cell := range c.patch.Cells {
		if c.of[cell] != alone {
			if missing++; missing == 1 {
				c.flooded.Add(cell)
			}
		}
	}
	for i := 0; missing > 0; i++ {
		if i == len(c.flooded.Cells) || i == fixed+perCell*len(c.patch.Cells) {
			return false
		}
		cell := c.flooded.Cells[i]
		if c.patch.Has(cell) {
			missing--
		}
		for s := t.Steps[cell] & t.Inbound(cell) & joining(t); s != 0; s = s.Rest() {
			c.flooded.Add(cell + t.Offset[s.First()])
		}
	}
	return true
}
