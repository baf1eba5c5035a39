package moves

import "github.com/waysight/waysight/internal/lattice"

// StepCosts is what steps cost.
type StepCosts struct {
	// Enter is the cost of a walk into each kind of cell, in each direction.
	Enter [256][8]lattice.Cost
	Toll  lattice.Cost // of a jump, for each unit of height
	Turn  lattice.Cost
	Scale Scale
	Grain lattice.Cost // if not 0, the tolls of links are rounded down to it

	lengths [8]lattice.Cost
}

// StepCost returns the cost, turning and extras aside, of a legal step along d that enters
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

// ExtraCost returns what an Extra adds to a step, which is negative if it is avoided.
func (t *Table) ExtraCost(e Extra, d lattice.Dir) lattice.Cost {
	return lattice.Cost(e) * t.lengths[d&7]
}

func (t *Table) updateStepCosts() {
	if len(t.prices) == len(t.world.Kinds) {
		return
	}
	t.prices = t.Prices()
	t.sortKinds()
	for d := range lattice.None {
		t.lengths[d] = t.Length(d)
		for kind, price := range t.prices {
			t.Enter[kind][d] = lattice.Cost(price) * t.lengths[d]
		}
	}
	straight := t.Straight()
	t.Toll, t.Turn, t.Scale = lattice.Cost(t.JumpPrice)*straight, lattice.Cost(t.TurnPrice)*straight, Scale(1000*straight)
}
