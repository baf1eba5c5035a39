package search

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/queue"
)

// astarBuckets is A* on buckets of the given width.
func (s *Scratch) astarBuckets(width lattice.Cost, meter *Meter) lattice.Cell {
	t, costs, open, successors, heuristic := s.Table, &s.Costs, &s.Buckets, s.successors(), &s.heuristic
	start := s.Sources[0]
	floor := heuristic.estimate(start)
	open.Reset(floor, width)
	costs.Improve(start, 0)
	open.Push(floor, queue.Item{Cell: start, Tag: uint32(lattice.None)})

	goal, best := NoCell, lattice.Infinite
	for {
		at, ok := open.Pop()
		if !ok || goal != NoCell && open.Floor() >= best {
			break
		}
		if costs.Below(at.Cell, at.Cost) || goal != NoCell && at.Cost+heuristic.estimate(at.Cell) >= best {
			continue
		}
		if flags := s.settle(at.Cell, lattice.Dir(at.Tag)); flags != 0 {
			if flags == isGoal {
				goal, best = at.Cell, at.Cost // this bucket may hold a cheaper way
			}
			continue
		}
		if !meter.Expand(at.Cell) {
			break
		}
		s.record(at.Cell)
		left := heuristic.boxes[0].Min.Sub(t.Point(at.Cell))
		steps := successors[at.Tag&15][t.Steps[at.Cell]]
		if !s.pruned {
			steps &= s.improvable(at.Cell, at.Cost)
		}
		for ; steps != 0; steps = steps.Rest() {
			d := steps.First()
			next := at.Cell + t.Offset[d]
			cost := at.Cost + t.StepCost(at.Cell, d)
			if !costs.Improve(next, cost) {
				continue
			}
			rest := heuristic.metric.Between(d.Delta(), left)
			if len(s.Goals) > 1 {
				rest = heuristic.overOpenGround(next)
			}
			if heuristic.bounds.Any() {
				rest = max(rest, heuristic.bounds.At(next), open.Floor()-cost) // forged landmarks could go below
			}
			open.Push(cost+rest, queue.Item{Cost: cost, Cell: next, Tag: uint32(d)})
		}
	}
	return goal
}
