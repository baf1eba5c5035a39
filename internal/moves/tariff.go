package moves

// Tariff is what steps cost, and the facts about them that decide which
// searches are exact. It depends only on what the map holds now.
type Tariff struct {
	Enter [2][256]Cost // a straight and a diagonal step into each kind
	Toll  Cost         // a jump, for each unit of height
	Turn  Cost

	Cheapest, Dearest Price // of the cells that the unit can enter
	Grain             Price // divides every price
	Reversible        bool  // every legal step is legal backward
	HasJumps          bool  // some step may be a jump
}

// Uniform reports whether all steps of one length cost the same.
func (t *Tariff) Uniform() bool {
	return t.Cheapest == t.Dearest && t.Turn == 0 && (!t.HasJumps || t.Toll == 0)
}

// Canonical reports whether, of all the cheapest paths to a cell, one follows
// the pruned [Successors].
func (t *Table) Canonical() bool {
	return t.Uniform() && t.Reversible && !t.HasJumps && t.StrictDiagonals()
}

// StrictDiagonals reports whether a Table's diagonal steps are the strict ones.
func (r *Rules) StrictDiagonals() bool { return r.Corners == Strict || r.Allowed == Straights }

// Metric returns a lower bound for the cost of moving.
func (t *Table) Metric() Metric { return NewMetric(t.Cheapest, t.Allowed) }

func (t *Table) updateTariff() {
	w := t.world
	if len(t.prices) != len(w.Kinds) {
		t.prices = t.Prices()
		for kind, price := range t.prices {
			t.Enter[0][kind], t.Enter[1][kind] = Cost(price)*StraightLength, Cost(price)*DiagonalLength
		}
	}
	t.Toll, t.Turn = Cost(t.JumpPrice)*StraightLength, Cost(t.TurnPrice)*StraightLength
	t.Reversible = t.Size > 1 || w.Walls.Ledges == 0
	t.HasJumps = t.Size == 1 && t.Jumps && w.Walls.Jumpable > 0

	t.Cheapest, t.Dearest, t.Grain = 0, 0, 0
	for kind, price := range t.prices {
		if price == 0 || w.Uses[kind] == 0 {
			continue
		}
		if t.Cheapest == 0 || price < t.Cheapest {
			t.Cheapest = price
		}
		t.Dearest, t.Grain = max(t.Dearest, price), gcd(t.Grain, price)
	}
	if t.Cheapest == 0 {
		t.Cheapest, t.Dearest, t.Grain = 1, 1, 1 // all is blocked, so any price will do
	}
	if t.HasJumps {
		t.Grain = gcd(t.Grain, t.JumpPrice)
	}
}

func gcd(a, b Price) Price {
	for a != 0 {
		a, b = b%a, a
	}
	return b
}
