package search

import (
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/queue"
)

// QueueSources starts a search on buckets of the given width, by its Heuristic.
func (s *Scratch) QueueSources(width lattice.Cost) {
	estimate := func(c lattice.Cell) lattice.Cost { return s.Heuristic.At(c, s.Table.Point(c)) }
	floor := lattice.Infinite
	for _, c := range s.Sources {
		floor = min(floor, estimate(c))
	}
	s.Buckets.Reset(floor, width)
	for _, c := range s.Sources {
		s.Costs.set(c, 0)
		s.Buckets.Push(estimate(c), queue.Item{Cell: c, Tag: uint32(lattice.None)})
	}
}

// astarBuckets is A* on buckets of the given width.
func (s *Scratch) astarBuckets(width lattice.Cost, meter *Meter) lattice.Cell {
	t, costs, open, h := s.Table, &s.Costs, &s.Buckets, &s.Heuristic
	pruned := t.Successors(true)
	s.QueueSources(width)
	goal, best := NoCell, lattice.Infinite
	for {
		at, ok := open.Pop()
		if !ok || open.Floor() >= best {
			return goal
		}
		if costs.Below(at.Cell, at.Cost) {
			continue
		}
		p := t.Point(at.Cell)
		if goal != NoCell && at.Cost+h.At(at.Cell, p) >= best {
			continue
		}
		flags := s.settle(at.Cell, lattice.Dir(at.Tag))
		if flags&isGoal != 0 {
			goal, best = at.Cell, at.Cost // this bucket may hold a cheaper way
		}
		if flags&(isGoal|isAvoided) != 0 {
			continue
		}
		if !meter.Expand(at.Cell) {
			return goal
		}
		steps := t.Regular[at.Cell]
		if steps != 0 && flags == 0 {
			steps = pruned[at.Tag&15][steps]
		} else {
			steps = s.Legal(at.Cell) & s.Improvable(at.Cell, at.Cost)
		}
		// Sweeps go in last and come out first, or a tie is searched ray by ray.
		for todo := uint32(steps&^t.Sweeps) | uint32(steps&t.Sweeps)<<8; todo != 0; todo &= todo - 1 {
			d := lattice.Dir(bits.TrailingZeros32(todo) & 7)
			next, cost := at.Cell+t.Offset[d], at.Cost+t.StepCost(s.Forward(at.Cell, d))
			if costs.Improve(next, cost) {
				open.Push(cost+h.At(next, p.Add(d.Delta())), queue.Item{Cost: cost, Cell: next, Tag: uint32(d)})
			}
		}
	}
}
