package search

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/queue"
)

// astarStacks is A* for four ways at one cost, no link and a single goal. A step
// toward the goal keeps the priority and any other adds two steps to it, so two
// stacks are the whole queue. An item's tag is x<<4 | arrival.
func (s *Scratch) astarStacks(meter *Meter) lattice.Cell {
	t, costs, successors := s.Table, &s.Costs, s.successors()
	step, start, goal := t.CheapestWalk()[lattice.E], s.Sources[0], s.Goals[0]
	goalX := uint32(t.Axial(goal).X)
	goalRow := goal - lattice.Cell(goalX)
	costs.Improve(start, 0)
	now, later := append(s.stacks[0][:0], queue.Item{Cell: start, Tag: uint32(t.Axial(start).X)<<4 | uint32(lattice.None)}), s.stacks[1][:0]
	found, avoids := NoCell, s.hasExtras()
search:
	for priority := s.Heuristic.At(start, t.Axial(start)); len(now) > 0 && priority <= s.Limit; now, later, priority = later, now, priority+2*step {
		for len(now) > 0 {
			at := now[len(now)-1]
			now = now[:len(now)-1]
			if costs.Below(at.Cell, at.Cost) {
				continue
			}
			arrival, x := lattice.Dir(at.Tag&15), at.Tag>>4
			if s.settle(at.Cell, arrival) == isGoal {
				found = goal
				break search
			}
			if !meter.Expand(at.Cell) {
				break search
			}
			s.Note(at.Cell)
			reach := func(d lattice.Dir, c lattice.Cell, x uint32, toward bool) {
				if !costs.Improve(c, at.Cost+step) {
					return
				}
				if item := (queue.Item{Cost: at.Cost + step, Cell: c, Tag: x<<4 | uint32(d)}); toward {
					now = append(now, item)
				} else {
					later = append(later, item)
				}
			}
			steps, row := successors[arrival][t.Steps[at.Cell]], at.Cell-lattice.Cell(x)
			if avoids {
				steps = s.allowed(at.Cell, steps)
			}
			if steps.Has(lattice.N) {
				reach(lattice.N, at.Cell+t.Offset[lattice.N], x, row > goalRow)
			}
			if steps.Has(lattice.S) {
				reach(lattice.S, at.Cell+t.Offset[lattice.S], x, row < goalRow)
			}
			if steps.Has(lattice.W) {
				reach(lattice.W, at.Cell-1, x-1, x > goalX)
			}
			if steps.Has(lattice.E) {
				reach(lattice.E, at.Cell+1, x+1, x < goalX)
			}
		}
	}
	s.stacks = [2][]queue.Item{now, later}
	return found
}
