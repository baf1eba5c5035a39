package moves

import "github.com/waysight/waysight/internal/lattice"

// StepCosts is what steps cost.
type StepCosts struct {
	// Enter is the cost of a walk into each kind of cell, in each direction.
	Enter [256][8]lattice.Cost
	Toll  lattice.Cost // of a jump, for each unit of height
	Turn  lattice.Cost
}

// StepCost returns the cost of a legal step, turning aside.
func (t *Table) StepCost(from lattice.Cell, d lattice.Dir) lattice.Cost {
	return t.Enter[t.Kinds[from+t.Offset[d&7]]][d&7] + t.JumpCost(from, d)
}

// JumpCost returns what a legal step costs beyond a walk.
func (t *Table) JumpCost(from lattice.Cell, d lattice.Dir) lattice.Cost {
	return lattice.Cost(t.JumpHeight(from, d)) * t.Toll
}

func (t *Table) updateStepCosts() {
	if len(t.prices) == len(t.world.Kinds) {
		return
	}
	t.prices = t.Prices()
	t.sortKinds()
	for kind, price := range t.prices {
		for d := range lattice.None {
			t.Enter[kind][d] = lattice.Cost(price) * t.Length(d)
		}
	}
	t.Toll, t.Turn = lattice.Cost(t.JumpPrice)*lattice.StraightLength, lattice.Cost(t.TurnPrice)*lattice.StraightLength
}
