package moves

import "github.com/waysight/waysight/internal/lattice"

// StepCosts is what steps cost.
type StepCosts struct {
	// Enter is the cost of a walk into each kind of cell, in each direction.
	Enter [256][8]lattice.Cost
	Toll  lattice.Cost // of a jump, for each unit of height
	Turn  lattice.Cost
}

// StepCost returns the cost, turning aside, of a legal step along d that enters
// a cell. The heights are those of the cell that d leads from.
func (t *Table) StepCost(entered lattice.Cell, d lattice.Dir, heights Heights) lattice.Cost {
	cost := t.Enter[t.Kinds[entered]][d&7]
	if heights != 0 {
		cost += t.JumpCost(d, heights)
	}
	return cost
}

// JumpCost returns what a legal step costs beyond a walk.
func (t *Table) JumpCost(d lattice.Dir, heights Heights) lattice.Cost {
	return lattice.Cost(heights.Of(d)) * t.Toll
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
