package taut

import (
	"image"
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
)

// expand offers all that a line can go on to from the apex. A source has no heading.
func (s *Search) expand(heading image.Point) {
	steps, d := s.table.Steps[s.apex.cell], lattice.Toward(heading)
	if d == lattice.None {
		s.lookRound()
		return
	}
	if !d.Diagonal() && steps.Has(d) {
		s.ray(&s.planes.frames[d&7])
	}
	for frames := bends[d&7][steps]; frames != 0; frames &= frames - 1 {
		f := &s.planes.frames[bits.TrailingZeros8(frames)&7]
		s.ray(f)
		switch {
		case !steps.Has(f.along.Turn(f.side)):
		case d.Diagonal():
			s.scan(f, beam{low: below(lattice.Dot(heading, f.ahead), lattice.Dot(heading, f.across)), high: flattest})
		default:
			s.scan(f, beam{low: steepest, high: flattest})
		}
	}
}

// lookRound expands a source.
func (s *Search) lookRound() {
	ways := s.waysOut(s.apex.cell)
	for rays := ways; rays != 0; rays = rays.Rest() {
		f := &s.planes.frames[rays.First()|1]
		if s.ray(f); ways.Has(f.along.Turn(2)) {
			s.scan(f, beam{low: steepest, high: flattest})
		}
	}
}

// waysOut returns the straight steps from a source that lead to no other. From such a
// neighbour, all on that side has a shorter line.
func (s *Search) waysOut(c lattice.Cell) (ways lattice.Set) {
	for steps := s.table.Steps[c] & lattice.Straights; steps != 0; steps = steps.Rest() {
		if d := steps.First(); !s.scratch.Costs.Below(c+s.table.Offset[d], 1) {
			ways |= d.Set()
		}
	}
	return ways
}

// ray follows a frame's row 0, whose first step is legal.
func (s *Search) ray(f *frame) {
	origin, line := f.locate(s.apex.at)
	end, goesOn := f.run(origin+1, line)
	if s.hasGoalsIn(f, 0) {
		s.look(f, 0, 1, end-origin)
	}
	if goesOn {
		s.offer(f.ahead.Mul(end - origin))
	}
}
