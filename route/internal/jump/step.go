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
	if marked {
		around.readLocal(t, s.local, c)
	} else if t.Extras != nil {
		around.read(t, c)
	}
	all := around.all()
	if all < 0 {
		avoided = around.avoided()
	}
	priced := all.Price() != 0
	if priced {
		steps &= s.pruner.keepWithExtras(c, arrivalOf(at.Tag), walks&^avoided, &around)
	} else {
		steps &= s.pruner.keep(c, arrivalOf(at.Tag), walks&^avoided)
	}
	for ; steps != 0; steps = steps.Rest() {
		d := steps.First()
		next, cost := c+t.Offset[d], at.Cost+job.StepCost(c, d, heights)
		if avoided.Has(d) && (!job.Backward || next != s.goalCell) { // the unit may start on one
			continue
		}
		if priced {
			entered := d
			if job.Backward {
				entered = lattice.None
			}
			cost += t.ExtraCost(around.at(entered), d)
		}
		if next == s.goalCell {
			s.arrive(cost)
		} else if s.costs.Improve(next, cost) {
			s.push(next, cost, d)
		}
	}
	if t.IsLinked(c) {
		s.takeLinks(at)
	}
}

func (s *Search) takeLinks(at queue.Item) {
	job := s.scratch
	for link := range job.Links(at.Cell) {
		switch cost := at.Cost + link.Cost; {
		case link.To == s.goalCell:
			if cost < s.best {
				s.best, s.bestEnd, s.bestTag = cost, link.To, s.tag(lattice.ByLink)
			}
		case job.Backward && job.Local.At(link.To) < 0:
		case s.costs.Improve(link.To, cost):
			s.push(link.To, cost, lattice.ByLink)
		}
	}
}
