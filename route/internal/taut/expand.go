package taut

import (
	"image"
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
)

// expand offers all that a line can go on to from the apex. The start has no heading.
func (s *Search) expand(heading image.Point) {
	steps, d := s.table.Steps[s.apex.cell], lattice.Toward(heading)
	if d == lattice.None {
		for rays := steps & lattice.Straights; rays != 0; rays = rays.Rest() {
			f := &s.planes.frames[rays.First()|1]
			s.ray(f)
			s.scan(f, beam{low: steepest, high: flattest})
		}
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
			s.scan(f, beam{low: below(dot(heading, f.ahead), dot(heading, f.across)), high: flattest})
		default:
			s.scan(f, beam{low: steepest, high: flattest})
		}
	}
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
