package hub

import (
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/queue"
	"github.com/waysight/waysight/route/internal/search"
)

// witnessSearch is one worker's memory for finding ways round a corner.
type witnessSearch struct {
	costs   search.Costs
	open    queue.Heap
	targets []arc
}

// maxArcs keeps the time to assess one corner, which grows with the square of
// its arcs at least, short.
const maxArcs = 2048

// maxSettled bounds one search for a way round.
const maxSettled = 400

// assess finds the shortcuts that removing a corner takes.
func (s *witnessSearch) assess(c *contraction, v *candidate) error {
	arcs := c.graph[v.corner]
	if len(arcs) > maxArcs {
		return ErrTooCostly
	}
	for i, from := range arcs {
		s.targets = append(s.targets[:0], arcs[i+1:]...)
		v.work += s.dropBypassed(c, from)
		for _, to := range s.targets {
			length := lattice.Cost(from.length) + lattice.Cost(to.length)
			if length > maxLength {
				return ErrTooCostly
			}
			v.shortcuts = append(v.shortcuts, shortcut{from.to, to.to, length})
		}
	}
	return nil
}

// dropBypassed drops the targets to which one neighbour has a way, as short as
// that over the corner, that avoids the whole round. It may miss some: a
// needless shortcut costs only time. It returns the work that it did.
func (s *witnessSearch) dropBypassed(c *contraction, from arc) (work int64) {
	costs := &s.costs
	costs.Reset(len(c.graph))
	costs.Improve(lattice.Cell(from.to), 0)
	s.open.Reset()
	at, ok, longest := queue.Item{Cell: lattice.Cell(from.to)}, true, lattice.Cost(2*maxLength)
	for settled := 0; ok && settled < maxSettled && len(s.targets) > 0 && at.Cost < longest; at, ok = s.open.Pop() {
		if costs.Below(at.Cell, at.Cost) {
			continue
		}
		if settled++; settled&(settled-1) == 0 { // now and then
			longest = s.prune(from)
			work += int64(len(s.targets))
		}
		work += int64(len(c.graph[at.Cell]))
		for _, a := range c.graph[at.Cell] {
			if cost := at.Cost + lattice.Cost(a.length); cost <= longest && costs.Improve(lattice.Cell(a.to), cost) && !c.inRound[a.to] {
				s.open.Push(cost, queue.Item{Cost: cost, Cell: lattice.Cell(a.to)})
				work += 8
			}
		}
	}
	s.prune(from)
	return work
}

// prune drops the targets that are bypassed so far, and returns the longest way
// over the corner to one that is left.
func (s *witnessSearch) prune(from arc) (longest lattice.Cost) {
	s.targets = slices.DeleteFunc(s.targets, func(to arc) bool {
		length := lattice.Cost(from.length) + lattice.Cost(to.length)
		if s.costs.Below(lattice.Cell(to.to), length+1) {
			return true
		}
		longest = max(longest, length)
		return false
	})
	return longest
}
