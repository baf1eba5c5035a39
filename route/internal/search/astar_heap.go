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
// only for going straight on. An item's tag is then run<<4 | arrival. After a link,
// where no step is a turn, it has the link's end in place of a run.
func (s *Scratch) astarHeap(meter *Meter) lattice.Cell {
	t := s.Table
	if len(s.headings) != len(t.Steps) {
		s.headings = make([]lattice.Set, len(t.Steps))
	}
	if t.Turn != 0 && len(s.runs) != len(t.Steps) {
		s.runs = make([]run, len(t.Steps))
	}
	s.heap.Reset()
	for i, c := range s.Sources {
		s.offer(queue.Item{Cost: s.seed(i), Cell: c, Tag: uint32(lattice.None)})
	}
	for {
		at, ok := s.heap.Pop()
		if !ok {
			return NoCell
		}
		arrival, steps := lattice.Dir(at.Tag&15), s.Legal(at.Cell)
		ahead, done := s.ahead(arrival), s.headings[at.Cell]
		if arrival == lattice.ByLink && done != lattice.All {
			s.noteLink(t.LinkEnds[at.Tag>>4].Cell, at.Cell)
		}
		switch {
		case done == 0:
			if t.Turn != 0 {
				s.runs[at.Cell] = run(at.Tag >> 4)
			}
			if s.endsAt(at.Cell, s.settle(at.Cell, arrival), meter) {
				return at.Cell
			}
			s.Note(at.Cell)
		case ahead&^done == 0 || at.Cost >= s.Costs.At(at.Cell)+t.Turn:
			continue
		default:
			s.revisits++
			steps &= ahead
		}
		s.headings[at.Cell] |= ahead
		if !meter.Expand(at.Cell) {
			return NoCell
		}
		if s.offerSteps(at, steps, ahead); done == 0 && t.IsLinked(at.Cell) {
			for link := range s.Links(at.Cell) {
				s.offer(queue.Item{Cost: at.Cost + link.Cost, Cell: link.To, Tag: uint32(link.end)<<4 | uint32(lattice.ByLink)})
			}
		}
	}
}

// ahead returns the steps that are no turn after an arrival.
func (s *Scratch) ahead(arrival lattice.Dir) lattice.Set {
	switch {
	case arrival < lattice.None:
		return arrival.Set()
	case arrival == lattice.None && s.Facing != 0 && !s.Backward:
		return s.Facing
	}
	return lattice.All
}

func (s *Scratch) offerSteps(at queue.Item, steps, ahead lattice.Set) {
	t, arrival := s.Table, lattice.Dir(at.Tag&15)
	heights, plain := t.Heights(at.Cell, s.Backward), s.Price == nil && !s.hasExtras()
	hopeless := at.Cost + s.cheapestStep() - t.Turn // a neighbour this cheap gains nothing
	for ; steps != 0; steps = steps.Rest() {
		d := steps.First()
		next := at.Cell + t.Offset[d]
		if hopeless >= 0 && s.Costs.Below(next, hopeless+1) {
			continue
		}
		cost, legal := s.StepCost(at.Cell, d, heights), true
		if !plain {
			cost, legal = s.FullStepCost(at.Cell, d, heights)
		}
		straight := runStep
		switch {
		case t.Turn == 0:
			straight = 0
		case arrival == lattice.None:
			straight |= fromSource
		case arrival == lattice.ByLink:
			straight |= fromLink
		case arrival == d:
			straight += run(at.Tag >> 4)
		}
		if !ahead.Has(d) {
			cost += t.Turn
		}
		if s.Backward && s.Facing != 0 && next == s.Goals[0] && !s.Facing.Has(d.Back()) { // the path's first step
			cost += t.Turn
		}
		if legal {
			s.offer(queue.Item{Cost: at.Cost + cost, Cell: next, Tag: uint32(straight)<<4 | uint32(d)})
		}
	}
}

func (s *Scratch) offer(item queue.Item) {
	c := item.Cell
	if item.Cost > s.Limit {
		return
	}
	// With a consistent estimate an expanded cell never improves, but forged
	// landmarks must not break the trace.
	if expanded := s.Costs.At(c) >= 0 && s.headings[c] != 0; !expanded && s.Costs.Improve(c, item.Cost) {
		s.headings[c] = 0
	} else if item.Cost >= s.Costs.At(c)+s.Table.Turn {
		return
	}
	if priority := item.Cost + s.Heuristic.At(c, s.Table.Axial(c)); priority <= s.Limit {
		s.heap.Push(priority, item)
	}
}
