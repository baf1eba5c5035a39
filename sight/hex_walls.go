package sight

import "image"

// hasWalls reports whether the cells with some bits have an opaque wall on their
// west side or a near one.
func (s *hexScan) hasWalls(first, end int) bool {
	for i := first; i < end; i += windowBits {
		if (s.west.word(i)|s.near.west.word(i)|s.near.east.word(i))>>(i&7)&below(end-i) != 0 {
			return true
		}
	}
	return false
}

// splitAtWalls takes a beam through a row that has walls, and leaves pending all
// that comes out. The far sides of its cells are the near ones of the next row.
func (s *hexScan) splitAtWalls(b beam) {
	parts, row := len(s.pending), s.eye+b.dy*s.step
	s.pending = append(s.pending, b)
	s.shade(parts, b.dy, s.near.west, image.Pt(-1, -1), image.Pt(0, -2))
	s.shade(parts, b.dy, s.near.east, image.Pt(1, -1), image.Pt(0, -2))
	s.shade(parts, b.dy, s.west, image.Pt(-1, -1), image.Pt(-1, 0))
	for i, part := range s.pending[parts:] {
		if s.open(part) {
			left, right := s.touched(part, b.dy)
			if left >= right {
				part.hi = part.lo
			} else {
				part = s.split(part, left, s.opaque.find(ones, row+left, row+right)-row, right)
			}
		}
		s.pending[parts+i] = beam{part.lo, part.hi, b.dy + 1}
	}
	s.shade(parts, b.dy, s.west, image.Pt(-1, 0), image.Pt(-1, 1))
}

// shade cuts the shadows of some walls of a row out of the pending beams, from
// number first on. Each wall runs from a to b, measured from its cell's centre.
func (s *hexScan) shade(first, dy int, walls plane, a, b image.Point) {
	row, indent := s.eye+dy*s.step, s.indent(dy)
	for i, rest := range s.pending[first:] {
		if !s.open(rest) {
			continue
		}
		left, right := s.touched(rest, dy)
		for x := left; x < right; x++ {
			if x = walls.find(ones, row+x, row+right) - row; x == right {
				break
			}
			one, other := s.through(2*x+indent+a.X, 3*dy+a.Y), s.through(2*x+indent+b.X, 3*dy+b.Y)
			if before := (beam{rest.lo, min(rest.hi, one, other), rest.dy}); s.open(before) {
				s.pending = append(s.pending, before)
			}
			rest.lo = max(rest.lo, one, other)
		}
		s.pending[first+i] = rest
	}
}
