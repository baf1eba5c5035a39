package search

import (
	"encoding/binary"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// BreadthFirst searches level by level, and returns the nearest goal. It is
// exact only if all steps are straight, cost the same and, for a backward
// search, are reversible.
//
// It tells new cells by a flag in their notes and only ever writes Costs, as
// waiting to read that larger plane would take most of its time.
func (s *Scratch) BreadthFirst(job Job, meter *Meter) lattice.Cell {
	s.begin(job)
	defer s.end()
	defer s.clearSeen()
	s.seen = append(s.seen[:0], job.Sources...)
	for _, c := range job.Sources {
		s.notes[c] = s.notes[c]&flagBits | isSeen | note(lattice.None)
	}
	for done, cost := 0, lattice.Cost(0); done < len(s.seen) && cost <= job.Limit; cost += job.Table.CheapestWalk()[lattice.E] {
		level := s.seen[done:]
		if goal, over := s.settleLevel(level, cost, meter); over {
			return goal
		}
		done = len(s.seen)
		s.expandLevel(level)
	}
	return NoCell
}

// settleLevel gives the cells of a level their cost, and returns a goal among them.
func (s *Scratch) settleLevel(level []lattice.Cell, cost lattice.Cost, meter *Meter) (goal lattice.Cell, over bool) {
	for _, c := range level {
		s.Costs.set(c, cost)
	}
	if s.settlesAll() && meter.ExpandMany(len(level)) {
		return NoCell, false
	}
	for _, c := range level {
		switch {
		case s.endsAt(c, s.notes[c], meter):
			return c, true
		case !meter.Expand(c):
			return NoCell, true
		}
		s.Note(c)
	}
	return NoCell, false
}

func (s *Scratch) expandLevel(level []lattice.Cell) {
	notes, legal, offset, successors, seen := s.notes, s.Table.Steps, &s.Table.Offset, s.successors(), s.seen
	avoids := s.hasExtras()
	for _, c := range level {
		for steps := successors[notes[c]&arrivalBits][legal[c]]; steps != 0; steps = steps.Rest() {
			d := steps.First()
			if next := c + offset[d]; notes[next]&isSeen == 0 && (!avoids || !s.Forbids(c, d)) {
				notes[next] = notes[next]&flagBits | isSeen | note(d)
				seen = append(seen, next)
			}
		}
	}
	if s.seen = seen; s.Table.Has(moves.Links) {
		s.followLinks(level)
	}
}

func (s *Scratch) followLinks(level []lattice.Cell) {
	for _, c := range level {
		if !s.Table.IsLinked(c) {
			continue
		}
		for link := range s.Links(c) {
			if s.notes[link.To]&isSeen == 0 {
				s.notes[link.To] = s.notes[link.To]&flagBits | isSeen | note(lattice.ByLink)
				s.seen = append(s.seen, link.To)
				s.noteLink(c, link.To)
			}
		}
	}
}

func (s *Scratch) clearSeen() {
	if len(s.seen) >= len(s.notes)/8 {
		s.clearAllSeen()
		return
	}
	for _, c := range s.seen {
		s.notes[c] &^= isSeen
	}
}

func (s *Scratch) clearAllSeen() {
	for notes := s.notes; len(notes) > 0; notes = notes[8:] { // a plane is a whole number of words
		binary.LittleEndian.PutUint64(notes, binary.LittleEndian.Uint64(notes)&^(uint64(isSeen)*0x0101010101010101))
	}
}
