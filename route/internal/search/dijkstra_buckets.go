package search

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
)

// dijkstraBuckets is Dijkstra's search on buckets no wider than a step. No cell of a
// bucket can improve on another, so it takes them in batches, and looks at all
// their neighbours before acting on any: the waits for memory then overlap.
func (s *Scratch) dijkstraBuckets(width lattice.Cost, meter *Meter) lattice.Cell {
	open := &s.Buckets
	open.Reset(0, width)
	for i, c := range s.Sources {
		if seed := s.seed(i); seed <= s.Limit && s.Costs.Improve(c, seed) {
			open.Push(seed, queue.Item{Cost: seed, Cell: c, Tag: uint32(lattice.None)})
		}
	}
	var items [32]queue.Item
	goal, plain, links := NoCell, s.Price == nil && !s.hasExtras(), s.Table.Has(moves.Links)
	for going := true; going && open.Ready() && open.Floor() <= s.Limit; {
		batch := items[:open.TakeSome(items[:])]
		batch, going = s.settleBatch(batch, &goal, meter)
		var steps [len(items)]lattice.Set
		s.promising(batch, steps[:])
		if plain {
			s.relax(batch, steps[:])
		} else {
			s.relaxPriced(batch, steps[:])
		}
		for i := 0; links && i < len(batch); i++ {
			if s.Table.IsLinked(batch[i].Cell) {
				s.relaxLinks(batch[i], nil)
			}
		}
	}
	return goal
}

// settleBatch returns the items that are to be expanded. On meeting a goal it
// lowers the limit, since the bucket may yet hold a cheaper one.
func (s *Scratch) settleBatch(batch []queue.Item, goal *lattice.Cell, meter *Meter) (kept []queue.Item, going bool) {
	n, costs := 0, &s.Costs
	for _, at := range batch {
		if batch[n] = at; !costs.Below(at.Cell, at.Cost) {
			n++
		}
	}
	if batch = batch[:n]; s.settlesAll() && meter.ExpandMany(n) {
		notes := s.notes
		for _, at := range batch {
			notes[at.Cell] = note(at.Tag)
		}
		return batch, true
	}
	kept = batch[:0]
	for _, at := range batch {
		if at.Cost > s.Limit {
			continue
		}
		switch {
		case s.endsAt(at.Cell, s.settle(at.Cell, lattice.Dir(at.Tag)), meter):
			*goal, s.Limit = at.Cell, at.Cost-1
		case !meter.Expand(at.Cell):
			return nil, false
		default:
			s.Note(at.Cell)
			kept = append(kept, at)
		}
	}
	return kept, true
}

// promising finds the steps worth trying from each item.
func (s *Scratch) promising(batch []queue.Item, steps []lattice.Set) {
	successors, legal := s.successors(), s.Table.Steps
	for i, at := range batch {
		steps[i] = successors[at.Tag&15][legal[at.Cell]]
	}
	if s.againstLedges() {
		for i, at := range batch {
			steps[i] = successors[at.Tag&15][s.Table.Inbound(at.Cell)]
		}
	}
	if !s.pruned && s.Price == nil {
		for i, at := range batch {
			steps[i] &= s.improvable(at.Cell, at.Cost)
		}
	}
}

func (s *Scratch) relax(batch []queue.Item, steps []lattice.Set) {
	t, costs, open := s.Table, &s.Costs, &s.Buckets
	for i, at := range batch {
		heights := s.Table.Heights(at.Cell, s.Backward)
		for todo := steps[i]; todo != 0; todo = todo.Rest() {
			d := todo.First()
			next := at.Cell + t.Offset[d]
			cost := at.Cost + s.StepCost(at.Cell, d, heights)
			if cost <= s.Limit && costs.Improve(next, cost) {
				bucket, _ := open.Bucket(cost) // the ring spans the dearest step
				open.Put(bucket, queue.Item{Cost: cost, Cell: next, Tag: uint32(d)})
			}
		}
	}
}

// relaxPriced is relax for a job with extras or its own prices. It asks for
// none that could not matter.
func (s *Scratch) relaxPriced(batch []queue.Item, steps []lattice.Set) {
	least := s.cheapestStep()
	for i, at := range batch {
		heights := s.Table.Heights(at.Cell, s.Backward)
		for todo := steps[i]; todo != 0; todo = todo.Rest() {
			d := todo.First()
			next := at.Cell + s.Table.Offset[d]
			if s.Costs.Below(next, at.Cost+least+1) {
				continue
			}
			cost, legal := s.FullStepCost(at.Cell, d, heights)
			if cost += at.Cost; legal && cost <= s.Limit && s.Costs.Improve(next, cost) {
				s.Buckets.Push(cost, queue.Item{Cost: cost, Cell: next, Tag: uint32(d)})
			}
		}
	}
}
