package jump

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/queue"
)

// step expands an irregular cell: it takes single steps, but none whose end the
// previous cell reaches more cheaply.
func (s *Search) step(at queue.Item, marked bool) {
	t, job, c := s.table, s.scratch, at.Cell
	walks, heights := t.Walks(c), t.Heights(c, job.Backward)
	for d := lattice.N; marked && d < lattice.None; d++ {
		if job.Avoid.Has(c + t.Offset[d]) {
			walks &^= d.Set()
		}
	}
	steps := t.Steps[c]
	if job.Backward {
		steps = t.Inbound(c)
	}
	steps &= s.pruner.keep(c, arrivalOf(at), walks)
	for ; steps != 0; steps = steps.Rest() {
		d := steps.First()
		if next, cost := c+t.Offset[d], at.Cost+job.StepCost(c, d, heights); next == s.goalCell {
			s.arrive(cost)
		} else if s.costs.Improve(next, cost) {
			s.push(next, cost, d)
		}
	}
}
