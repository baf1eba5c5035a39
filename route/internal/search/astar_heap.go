package search

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/queue"
)

// astarHeap is A* on a heap, under any rules, or Dijkstra's search if the Heuristic
// is zero.
//
// With a turn cost the state is a cell and a heading, yet one cost a cell is
// enough. The cheapest arrival comes out first, and only it is worth turning
// from. A later one matters only while it is less than a turn dearer, and then
// only for going straight on.
func (s *Scratch) astarHeap(meter *Meter) lattice.Cell {
	t := s.Table
	if len(s.headings) != len(t.Steps) {
		s.headings = make([]lattice.Set, len(t.Steps))
	}
	s.heap.Reset()
	for _, c := range s.Sources {
		s.offer(c, lattice.None, 0)
	}
	for {
		at, ok := s.heap.Pop()
		if !ok {
			return NoCell
		}
		arrival, steps := lattice.Dir(at.Tag), s.Legal(at.Cell)
		switch done := s.headings[at.Cell]; {
		case done == 0:
			s.headings[at.Cell] = arrival.Set()
			if arrival == lattice.None {
				s.headings[at.Cell] = lattice.All
			}
			if flags := s.settle(at.Cell, arrival); flags == isGoal {
				return at.Cell
			} else if flags != 0 {
				s.headings[at.Cell] = lattice.All
				continue
			}
			s.record(at.Cell)
		case done.Has(arrival) || at.Cost >= s.Costs.At(at.Cell)+t.Turn:
			continue
		default:
			s.headings[at.Cell] |= arrival.Set()
			s.revisits++
			steps &= arrival.Set()
		}
		if !meter.Expand(at.Cell) {
			return NoCell
		}
		s.offerSteps(at, steps)
	}
}

func (s *Scratch) offerSteps(at queue.Item, steps lattice.Set) {
	t, arrival := s.Table, lattice.Dir(at.Tag)
	heights := t.Heights(at.Cell, s.Backward)
	hopeless := at.Cost + s.cheapestStep() - t.Turn // a neighbour this cheap gains nothing
	for ; steps != 0; steps = steps.Rest() {
		d := steps.First()
		if hopeless >= 0 && s.Costs.Below(at.Cell+t.Offset[d], hopeless+1) {
			continue
		}
		cost, legal := s.pricedStepCost(at.Cell, d, heights)
		if d != arrival && arrival != lattice.None {
			cost += t.Turn
		}
		if legal && at.Cost+cost <= s.Limit {
			s.offer(at.Cell+t.Offset[d], d, at.Cost+cost)
		}
	}
}

func (s *Scratch) offer(c lattice.Cell, arrival lattice.Dir, cost lattice.Cost) {
	// With a consistent estimate an expanded cell never improves, but forged
	// landmarks must not break the trace.
	if expanded := s.Costs.At(c) >= 0 && s.headings[c] != 0; !expanded && s.Costs.Improve(c, cost) {
		s.headings[c] = 0
	} else if arrival == lattice.None || cost >= s.Costs.At(c)+s.Table.Turn {
		return
	}
	s.heap.Push(cost+s.Heuristic.At(c, s.Table.Point(c)), queue.Item{Cost: cost, Cell: c, Tag: uint32(arrival)})
}
