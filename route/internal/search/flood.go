package search

import (
	"github.com/waysight/waysight/route/internal/moves"
	"github.com/waysight/waysight/route/internal/queue"
)

// flood is Dijkstra's search on buckets of the given width.
func (s *Scratch) flood(width moves.Cost, meter *Meter) moves.Cell {
	t, costs, open, successors := s.Table, s.Costs, &s.Buckets, s.successors()
	open.Reset(0, width)
	for _, c := range s.Sources {
		if costs.Improve(c, 0) {
			open.Push(0, queue.Item{Cell: c, Tag: uint32(moves.None)})
		}
	}
	goal, limit := NoCell, s.Limit
	for {
		at, ok := open.Pop()
		if !ok || open.Floor() > limit {
			break
		}
		if costs.Below(at.Cell, at.Cost) || at.Cost > limit {
			continue
		}
		if flags := s.settle(at.Cell, moves.Dir(at.Tag)); flags != 0 {
			if flags == isGoal {
				goal, limit = at.Cell, at.Cost-1 // this bucket may hold a cheaper one
			}
			continue
		}
		if !meter.Expand(at.Cell) {
			break
		}
		s.record(at.Cell)
		for steps := successors[at.Tag&15][s.stepsFrom(at.Cell)]; steps != 0; steps = steps.Rest() {
			d := steps.First()
			next := at.Cell + t.Offset[d]
			entered := next
			if s.Backward {
				entered = at.Cell
			}
			cost := at.Cost + t.Enter[d&1][t.Kinds[entered]]
			if t.HasJumps {
				cost += s.toll(at.Cell, d)
			}
			if cost <= limit && costs.Improve(next, cost) {
				open.Push(cost, queue.Item{Cost: cost, Cell: next, Tag: uint32(d)})
			}
		}
	}
	s.Highest = open.Floor() + width + t.DearestStep()
	return goal
}

// toll returns the cost of the jump, if any, when the search goes on from c.
func (s *Scratch) toll(c moves.Cell, d moves.Dir) moves.Cost {
	if s.Backward {
		c, d = c+s.Table.Offset[d], d.Back()
	}
	return moves.Cost(s.Table.Hurdle(c, d)) * s.Table.Toll
}
