package search

import (
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
)

// twoStacks is A* for straight steps of one cost and a single goal. A step
// toward the goal keeps the priority and any other adds two steps to it, so two
// stacks are the whole queue. An item's tag is its column, above its arrival.
func (s *Scratch) twoStacks(meter *Meter) moves.Cell {
	t, costs, successors := s.Table, s.Costs, s.successors()
	step, start, goal := t.Metric().Straight, s.Sources[0], s.Goals[0]
	goalX := uint32(t.Point(goal).X)
	goalRow := goal - moves.Cell(goalX)
	costs.Improve(start, 0)
	s.Highest = t.Metric().Between(t.Point(start), t.Point(goal)) + step
	now, later := append(s.stacks[0][:0], queue.Item{Cell: start, Tag: uint32(t.Point(start).X)<<4 | uint32(moves.None)}), s.stacks[1][:0]
	found := NoCell
search:
	for ; len(now) > 0; now, later, s.Highest = later, now, s.Highest+2*step {
		for len(now) > 0 {
			at := now[len(now)-1]
			now = now[:len(now)-1]
			if costs.Below(at.Cell, at.Cost) {
				continue
			}
			arrival, x := moves.Dir(at.Tag&15), at.Tag>>4
			if flags := s.settle(at.Cell, arrival); flags == isGoal {
				found = goal
				break search
			} else if flags != 0 {
				continue
			}
			if !meter.Expand(at.Cell) {
				break search
			}
			s.record(at.Cell)
			reach := func(d moves.Dir, c moves.Cell, x uint32, toward bool) {
				if !costs.Improve(c, at.Cost+step) {
					return
				}
				if item := (queue.Item{Cost: at.Cost + step, Cell: c, Tag: x<<4 | uint32(d)}); toward {
					now = append(now, item)
				} else {
					later = append(later, item)
				}
			}
			steps, row := successors[arrival][t.Steps[at.Cell]], at.Cell-moves.Cell(x)
			if steps.Has(moves.N) {
				reach(moves.N, at.Cell+t.Offset[moves.N], x, row > goalRow)
			}
			if steps.Has(moves.S) {
				reach(moves.S, at.Cell+t.Offset[moves.S], x, row < goalRow)
			}
			if steps.Has(moves.W) {
				reach(moves.W, at.Cell-1, x-1, x > goalX)
			}
			if steps.Has(moves.E) {
				reach(moves.E, at.Cell+1, x+1, x < goalX)
			}
		}
	}
	s.stacks = [2][]queue.Item{now, later}
	return found
}
