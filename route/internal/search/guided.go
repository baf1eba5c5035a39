package search

import (
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
)

// guided is A* on buckets of the given width.
func (s *Scratch) guided(width moves.Cost, meter *Meter) moves.Cell {
	t, costs, open, successors, guide := s.Table, s.Costs, &s.Buckets, s.successors(), &s.guide
	start := s.Sources[0]
	floor := guide.estimate(start)
	open.Reset(floor, width)
	costs.Improve(start, 0)
	open.Push(floor, queue.Item{Cell: start, Tag: uint32(moves.None)})

	goal, best, highest := NoCell, moves.Infinite, moves.Cost(0)
	for {
		at, ok := open.Pop()
		if !ok || goal != NoCell && open.Floor() >= best {
			break
		}
		if costs.Below(at.Cell, at.Cost) || goal != NoCell && at.Cost+guide.estimate(at.Cell) >= best {
			continue
		}
		if flags := s.settle(at.Cell, moves.Dir(at.Tag)); flags != 0 {
			if flags == isGoal {
				goal, best = at.Cell, at.Cost // this bucket may hold a cheaper way
			}
			continue
		}
		if !meter.Expand(at.Cell) {
			break
		}
		s.record(at.Cell)
		highest = max(highest, at.Cost)
		left := guide.boxes[0].Min.Sub(t.Point(at.Cell))
		steps := successors[at.Tag&15][t.Steps[at.Cell]]
		if !s.pruned {
			steps &= s.improvable(at.Cell, at.Cost)
		}
		for ; steps != 0; steps = steps.Rest() {
			d := steps.First()
			next := at.Cell + t.Offset[d]
			cost := at.Cost + t.Enter[d&1][t.Kinds[next]]
			if t.HasJumps {
				cost += s.toll(at.Cell, d)
			}
			if !costs.Improve(next, cost) {
				continue
			}
			rest := guide.metric.Between(d.Delta(), left)
			if len(s.Goals) > 1 {
				rest = guide.overOpenGround(next)
			}
			if guide.bounds.Any() {
				rest = max(rest, guide.bounds.At(next), open.Floor()-cost) // forged landmarks could go below
			}
			open.Push(cost+rest, queue.Item{Cost: cost, Cell: next, Tag: uint32(d)})
		}
	}
	s.Highest = highest + s.dearestStep()
	return goal
}
