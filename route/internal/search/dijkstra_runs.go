package search

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
)

// longestRun bounds how far ahead of its turn a cell is reached, and so the
// work that a cheaper way can undo.
const longestRun = 64

// dijkstraRuns gives every reachable cell its cost, and counts each as one expansion.
// The job must allow pruning, settle all, and have no limit.
//
// Most cells have one pruned successor, straight ahead. It runs along those
// without queuing them, and a cheaper way that comes later overwrites them.
func (s *Scratch) dijkstraRuns(job Job, meter *Meter) {
	s.begin(job)
	defer s.clearAllSeen()
	open, successors, legal := &s.Buckets, s.successors(), s.Table.Steps
	open.Reset(0, job.cheapestStep())
	for _, c := range s.Sources {
		s.Costs.set(c, 0)
		s.notes[c] = isSeen | note(lattice.None)
		open.Push(0, queue.Item{Cell: c, Tag: uint32(lattice.None)})
	}
	reached, links := len(s.Sources), s.Table.Has(moves.Links)
	for open.Ready() {
		at := open.Take()
		if !meter.Expand(at.Cell) {
			break
		}
		if s.Costs.Below(at.Cell, at.Cost) {
			continue
		}
		for steps := successors[at.Tag&15][legal[at.Cell]]; steps != 0; steps = steps.Rest() {
			d := steps.First()
			reached += s.run(at.Cell, at.Cost, d, &successors[d])
		}
		if links && s.Table.IsLinked(at.Cell) {
			reached += s.runLinks(at)
		}
	}
	meter.Expanded = reached
}

// runLinks takes the links from an item, and returns how many cells are new.
func (s *Scratch) runLinks(at queue.Item) (fresh int) {
	for link := range s.Links(at.Cell) {
		if s.notes[link.To]&isSeen == 0 {
			fresh++
		}
		if cost := at.Cost + link.Cost; s.Costs.Improve(link.To, cost) {
			s.notes[link.To] = isSeen | note(lattice.ByLink)
			s.noteLink(at.Cell, link.To)
			s.Buckets.Push(cost, queue.Item{Cost: cost, Cell: link.To, Tag: uint32(lattice.ByLink)})
		}
	}
	return fresh
}

// run goes straight on from c while that is cheaper and there is no other
// successor, and returns how many of its cells are new.
func (s *Scratch) run(c lattice.Cell, cost lattice.Cost, d lattice.Dir, successors *[256]lattice.Set) (fresh int) {
	t, notes := s.Table, s.notes
	costs, legal := &s.Costs, t.Regular[:len(notes)] // which stops at links
	offset, step := t.Offset[d&7], t.CheapestWalk()[d&7]
	for last := cost + longestRun*step; ; {
		c, cost = c+offset, cost+step
		if notes[c]&isSeen == 0 { // spares a wait for the larger plane
			fresh++
		} else if costs.Below(c, cost+1) {
			return fresh
		}
		costs.set(c, cost)
		notes[c] = isSeen | note(d)
		if next := successors[legal[c]]; next != d.Set() || cost == last {
			if next != 0 || legal[c] == 0 {
				s.Buckets.Push(cost, queue.Item{Cost: cost, Cell: c, Tag: uint32(d)})
			}
			return fresh
		}
	}
}
