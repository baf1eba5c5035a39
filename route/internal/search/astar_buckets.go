package search

import (
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
)

// QueueSources starts a search on buckets of the given width, by its Heuristic.
func (s *Scratch) QueueSources(width lattice.Cost) {
	estimate := func(c lattice.Cell) lattice.Cost { return s.Heuristic.At(c, s.Table.Axial(c)) }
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
	prune := t.Irregular <= t.Open/8 // or looking for regular cells costs more than it saves
	pruned, dropDeadEnds := t.Successors(true), prune && len(s.Local.Cells) == 0 && len(s.Goals) == 1
	walk, oneCost := t.CheapestWalk(), !t.Has(moves.Terrain|moves.JumpCosts) // which spares reading Kinds
	extras, links := s.hasExtras(), t.Has(moves.Links)
	s.QueueSources(width)
	goal, best := NoCell, s.Bound()
	for open.Ready() {
		if links && open.Floor() >= h.Expiry {
			s.Widen()
			continue
		}
		at := open.Take()
		if costs.Below(at.Cell, at.Cost) {
			continue
		}
		if best != lattice.Infinite {
			if open.Floor() >= best {
				break
			} else if at.Cost+h.At(at.Cell, t.Axial(at.Cell)) >= best {
				continue
			}
		}
		flags := s.settle(at.Cell, lattice.Dir(at.Tag))
		if s.endsAt(at.Cell, flags, meter) {
			goal, best = at.Cell, at.Cost // this bucket may hold a cheaper way
			continue
		}
		if !meter.Expand(at.Cell) {
			break
		}
		s.Note(at.Cell)
		// todo has a bit d, or d+8, for each direction d to try.
		var todo uint32
		var heights moves.Heights
		if prune && flags == 0 && t.Regular[at.Cell] != 0 {
			// Sweeps go in last and come out first, or a tie is searched ray by ray.
			steps := pruned[at.Tag&15][t.Regular[at.Cell]]
			todo = uint32(steps&^t.Sweeps) | uint32(steps&t.Sweeps)<<8
		} else {
			todo = uint32(s.improvable(at.Cell, at.Cost) & t.Dirs)
			if s.againstLedges() {
				todo &= uint32(t.Inbound(at.Cell))
			} else {
				todo &= uint32(t.Steps[at.Cell])
			}
			if heights = t.Heights(at.Cell, s.Backward); links && t.IsLinked(at.Cell) {
				s.relaxLinks(at, h)
			}
		}
		for ; todo != 0; todo &= todo - 1 {
			d := lattice.Dir(bits.TrailingZeros32(todo) & 7)
			next, cost := at.Cell+t.Offset[d], at.Cost+walk[d]
			if !oneCost {
				cost = at.Cost + s.StepCost(at.Cell, d, heights)
			}
			if extras {
				extra := s.extraCost(at.Cell, d)
				if cost += extra; extra < 0 {
					continue
				}
			}
			if !costs.Improve(next, cost) {
				continue
			}
			if dropDeadEnds && pruned[d][t.Regular[next]] == 0 && t.Regular[next] != 0 && next != s.Goals[0] {
				continue
			}
			length := h.Lengths.Between(t.Axial(next), h.Goal)
			if links {
				length = h.LinkedLength(t.Axial(next))
			}
			priority := cost + h.Sharpen(next, h.Price(length))
			item := queue.Item{Cost: cost, Cell: next, Tag: uint32(d)}
			if bucket, ok := open.Bucket(priority); ok {
				open.Put(bucket, item)
			} else {
				open.Push(priority, item)
			}
		}
	}
	return goal
}
