package taut

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

// beam is the rays from the apex between two slopes, which have all come as far as a row.
// Each ray ends at the first corner that it touches, and goes on from there as one of that corner's.
type beam struct {
	low, high slope
	row       int
}

// scan follows a beam, and those that split from it, for as long as they are promising.
func (s *Search) scan(f *frame, b beam) {
	for s.follow(f, b); len(s.split) > 0; s.follow(f, b) {
		b, s.split = s.split[len(s.split)-1], s.split[:len(s.split)-1]
	}
}

func (s *Search) splitOff(f *frame, b beam) {
	if !s.putOff(f, b) {
		s.split = append(s.split, b)
	}
}

// follow takes a beam from row to row. Its rays cross the squares from column first to
// last, as far as the first wall. Those that begin beyond that wall split off.
func (s *Search) follow(f *frame, b beam) {
	origin, line := f.locate(s.apex.at)
	line += b.row*f.side + f.strip
	due := s.nextReview(f, b.row)
	for first := b.low.at(b.row); ; {
		last, wall := b.high.at(b.row+1), first+f.freeRun(origin+first, line)
		if wall == first+64 && wall <= last {
			b.high, wall = s.narrow(f, b, origin, wall, line)
			last = b.high.at(b.row + 1)
		}
		if wall > last {
			b.row, line = b.row+1, line+f.side
			first = b.low.at(b.row)
		} else {
			if wall < b.high.at(b.row) {
				s.findMouths(f, b, origin, origin+wall+1, line)
			}
			b.row, line = b.row+1, line+f.side
			if first = b.low.at(b.row); wall <= first {
				return
			}
			depth := f.notch(origin+wall, line-f.strip)
			for depth == 0 && b.row+1 < due && f.freeRun(origin+first, line) == wall-first && b.low.at(b.row+1) < wall {
				b.row, line = b.row+1, line+f.side // along a plain wall
				first, depth = b.low.at(b.row), f.notch(origin+wall, line-f.strip)
			}
			if clears(depth, wall, b.row) {
				if s.isBeaten(f, b.row, wall, first) {
					return
				}
				s.offer(f.offset(wall, b.row))
			}
			if b.high = below(wall, b.row); b.high <= b.low {
				due = 0 // its last review
			}
		}
		if b.row >= due {
			if !s.review(f, b, wall, last) {
				return
			}
			due = s.nextReview(f, b.row)
		}
	}
}

// pauseRows is how often a beam is asked whether it is still promising.
const pauseRows = 32

// nextReview returns the row from which a beam may meet goals, or must pause.
func (s *Search) nextReview(f *frame, row int) int {
	pause := row&^(pauseRows-1) + pauseRows
	first, last := s.goalRows(f)
	if last <= row {
		first = pause
	}
	return min(first, pause)
}

// review looks for goals in the row that a beam has come to, and reports whether it goes on.
func (s *Search) review(f *frame, b beam, wall, last int) bool {
	if s.hasGoalsIn(f, b.row) {
		s.look(f, b.row, b.low.at(b.row)+1, min(wall, last))
		if wall <= last && s.notchAt(f, wall, b.row) > 0 { // there may be one in it
			s.offer(f.offset(wall, b.row))
		}
	}
	return b.high > b.low && (b.row%pauseRows != 0 || !s.putOff(f, b))
}

// narrow goes on with a long look for a wall, and returns the beam's high slope and that wall.
// If none is near, it splits off the flattest rays, so that a short query reads no more of a large
// map than of a small one. Those are over twice as flat as the steepest, so no row is split often.
func (s *Search) narrow(f *frame, b beam, origin, wall, line int) (slope, int) {
	last, half := b.high.at(b.row+1), 2*b.low.at(b.row+1)+64
	for run := 64; run == 64 && wall <= min(last, 2*half); wall += run {
		run = f.freeRun(origin+wall, line)
	}
	if min(wall, last) <= 2*half {
		return b.high, wall
	}
	b.low = above(half, b.row+1)
	s.splitOff(f, b)
	return b.low, wall
}

// findMouths offers the corners of a beam's row from a column on, up to where the
// squares are free again. The rest of the beam splits off there. A line bends the
// other way at these, so they are judged in the mirror frame.
func (s *Search) findMouths(f *frame, b beam, origin, column, line int) {
	for last := origin + b.high.at(b.row); column <= last; column++ {
		if column = f.mouth(column, last, line); column > last {
			return
		}
		if g, row := &s.planes.frames[f.mirror&7], column-origin; b.row <= row || clears(s.notchAt(g, b.row, row), b.row, row) || s.hasGoalsIn(g, row) {
			s.offer(g.offset(b.row, row))
		}
		if f.isFree(column, line) {
			if b.low = above(column-origin, b.row); !s.isBeaten(f, b.row, column-origin, last-origin+1) {
				s.splitOff(f, b)
			}
			return
		}
	}
}

// isBeaten reports whether the part of a row between a corner and some column is reached
// sooner through that corner, by a line that is known, than from the apex. Among many small
// obstacles, most beams end so.
func (s *Search) isBeaten(f *frame, row, corner, column int) bool {
	known := s.scratch.Costs.At(s.cellAt(f.offset(corner, row)))
	return known >= 0 && known+lattice.Cost(max(corner-column, column-corner))*unit < s.apex.cost+length(image.Pt(column, row))
}

func (s *Search) notchAt(f *frame, column, row int) int {
	return f.notch(f.locate(s.apex.at.Add(f.offset(column, row))))
}

// clears reports false if the ray through a corner, and all that bend there, end in a
// notch before the next row. So it is on a slanting wall, which is where many corners are.
func clears(notch, column, row int) bool { return notch < 0 || notch*row >= column }
