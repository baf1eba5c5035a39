package jump

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/queue"
)

// step expands an irregular cell: it takes single steps, but none whose end the
// previous cell reaches more cheaply.
func (s *Search) step(at queue.Item, marked bool) {
	t, job, c := s.table, s.scratch, at.Cell
	steps, walks, heights := t.Steps[c], t.Walks(c), t.Heights(c, job.Backward)
	if job.Backward {
		steps = t.Inbound(c)
	}
	var around extras
	var avoided lattice.Set
	var priced bool
	if marked || t.Extras != nil {
		avoided, priced = s.readExtras(c, marked, &around)
	}
	if priced {
		steps &= s.pruner.keepWithExtras(c, arrivalOf(at), walks&^avoided, &around)
	} else {
		steps &= s.pruner.keep(c, arrivalOf(at), walks&^avoided)
	}
	for ; steps != 0; steps = steps.Rest() {
		d := steps.First()
		next, cost := c+t.Offset[d], at.Cost+job.StepCost(c, d, heights)
		if avoided.Has(d) && !(job.Backward && next == s.goalCell) { // the unit may start on one
			continue
		}
		if priced {
			entered := d
			if job.Backward {
				entered = lattice.None
			}
			cost += t.ExtraCost(around[entered], d)
		}
		if next == s.goalCell {
			s.arrive(cost)
		} else if s.costs.Improve(next, cost) {
			s.push(next, cost, d)
		}
	}
}

// readExtras finds the extras around c. It returns which neighbours are avoided,
// and whether any cell has a price.
func (s *Search) readExtras(c lattice.Cell, marked bool, around *extras) (avoided lattice.Set, priced bool) {
	t := s.table
	if marked {
		for d, offset := range &t.Offset {
			around[d] = s.local.At(c + offset)
		}
		around[lattice.None] = s.local.At(c)
	} else {
		north, here, south := t.Extras[int(c)-t.Stride-1:][:3], t.Extras[c-1:][:3], t.Extras[int(c)+t.Stride-1:][:3]
		*around = extras{north[1], north[2], here[2], south[2], south[1], south[0], here[0], north[0], here[1]}
	}
	all := around[0] | around[1] | around[2] | around[3] | around[4] | around[5] | around[6] | around[7] | around[8]
	if all < 0 {
		for d, e := range around[:lattice.None] {
			avoided |= lattice.Set(uint32(e)>>31) << d
		}
	}
	return avoided, all.Price() != 0
}
