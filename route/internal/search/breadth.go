package search

import "github.com/waysight/waysight/route/internal/moves"

// BreadthFirst searches level by level, and returns the nearest goal. It is
// exact only if all steps are straight and cost the same.
func (s *Scratch) BreadthFirst(job Job, meter *Meter) moves.Cell {
	s.begin(job)
	defer s.end()
	s.level = s.level[:0]
	for _, c := range job.Sources {
		if s.Costs.Improve(c, 0) {
			s.settle(c, moves.None)
			s.level = append(s.level, c)
		}
	}
	step := job.Table.Metric().Straight
	for s.Highest = step; len(s.level) > 0; s.Highest += step {
		if goal, ok := s.expandLevel(s.Highest, meter); !ok {
			return goal
		}
		s.level, s.next = s.next, s.level
	}
	return NoCell
}

// expandLevel fills s.next with the new neighbours of s.level, which have the
// given cost. It reports false if the search is over.
func (s *Scratch) expandLevel(cost moves.Cost, meter *Meter) (goal moves.Cell, ok bool) {
	costs, notes, next := s.Costs, s.notes, s.next[:0]
	down := s.Table.Offset[moves.S]
	reach := func(c moves.Cell, arrival moves.Dir) {
		if costs.Improve(c, cost) {
			notes[c] = notes[c]&flagBits | note(arrival)
			next = append(next, c)
		}
	}
	within := moves.Straights
	if cost > s.Limit {
		within = 0
	}
	for _, c := range s.level {
		if flags := notes[c] & flagBits; flags == isGoal {
			s.next = next
			return c, false
		} else if flags != 0 {
			continue
		}
		if !meter.Expand(c) {
			s.next = next
			return NoCell, false
		}
		s.record(c)
		steps := s.stepsFrom(c) & within
		if steps.Has(moves.N) {
			reach(c-down, moves.N)
		}
		if steps.Has(moves.W) {
			reach(c-1, moves.W)
		}
		if steps.Has(moves.E) {
			reach(c+1, moves.E)
		}
		if steps.Has(moves.S) {
			reach(c+down, moves.S)
		}
	}
	s.next = next
	return NoCell, true
}
