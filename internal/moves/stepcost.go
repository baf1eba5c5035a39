package moves

import "github.com/waysight/waysight/internal/lattice"

// StepCosts is what steps cost. It depends only on what the map holds now.
type StepCosts struct {
	// Enter is the cost of a walk into each kind of cell, in each direction.
	Enter [256][8]lattice.Cost
	Toll  lattice.Cost // of a jump, for each unit of height
	Turn  lattice.Cost

	Cheapest, Dearest Price // of the cells that the unit can enter
}

// StepCost returns the cost of a legal step, turning aside.
func (t *Table) StepCost(from lattice.Cell, d lattice.Dir) lattice.Cost {
	return t.Enter[t.Kinds[from+t.Offset[d&7]]][d&7] + t.JumpCost(from, d)
}

// JumpCost returns what a legal step costs beyond a walk.
func (t *Table) JumpCost(from lattice.Cell, d lattice.Dir) lattice.Cost {
	return lattice.Cost(t.JumpHeight(from, d)) * t.Toll
}

// LowerBound returns the least that moving can cost.
func (t *Table) LowerBound() lattice.Metric { return t.Metric(lattice.Cost(t.Cheapest)) }

// PriceGCD returns the greatest price that divides all that are paid.
func (t *Table) PriceGCD() Price {
	if t.Has(Jumps) {
		return gcd(t.cellGCD, t.JumpPrice)
	}
	return t.cellGCD
}

func (t *Table) updateStepCosts() {
	w := t.world
	if len(t.prices) != len(w.Kinds) {
		t.prices = t.Prices()
		for kind, price := range t.prices {
			for d := range lattice.None {
				t.Enter[kind][d] = lattice.Cost(price) * t.Length(d)
			}
		}
	}
	t.Toll, t.Turn = lattice.Cost(t.JumpPrice)*lattice.StraightLength, lattice.Cost(t.TurnPrice)*lattice.StraightLength

	t.Cheapest, t.Dearest, t.cellGCD = 0, 0, 0
	for kind, price := range t.prices {
		if price == 0 || w.Uses[kind] == 0 {
			continue
		}
		if t.Cheapest == 0 || price < t.Cheapest {
			t.Cheapest = price
		}
		t.Dearest, t.cellGCD = max(t.Dearest, price), gcd(t.cellGCD, price)
	}
	if t.Cheapest == 0 {
		t.Cheapest, t.Dearest, t.cellGCD = 1, 1, 1 // all is blocked, so any price will do
	}
}

func gcd(a, b Price) Price {
	for a != 0 {
		a, b = b%a, a
	}
	return b
}
