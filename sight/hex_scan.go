package sight

import "image"

// hexScan is the state of a look on pointy-topped hexes.
//
// It measures across in half cells and deep in thirds of a row, so the row dy has
// its centres at the depth q = 3·dy, and a centre p,q has the corners p,q±2 and
// p±1,q±1. Though rows interlock, a ray to a centre is never deeper than that
// centre. So what hides it is the earlier rows, and the near half of its own.
//
// A ray gets through a stretch of clear cells if it passes between the corners of
// the opaque cells at its ends. A cell is seen if its centre is in a beam, or on the
// side of one, that has got past the near corners.
type hexScan struct {
	scan
	hexes // a copy of source, which saves a load in the hot loops

	source    *hexes
	reach     int    // the radius in steps
	oddIndent int    // in half cells, of the rows at an odd dy: 1 or -1
	near, far slants // of the half in hand
}

// indent returns the p of column 0 in a row.
func (s *hexScan) indent(dy int) int { return s.oddIndent & -(dy & 1) }

// columnsAt returns the columns of a row whose centres lie from one p up to another.
func (s *hexScan) columnsAt(dy, first, end int) (left, right int) {
	round := 1 - s.indent(dy)
	return max((first+round)>>1, s.left), min((end+round)>>1, s.right)
}

// run marks what a viewer on a clear cell sees within box, and returns a part of
// box that holds it all.
func (s *hexScan) run(box image.Rectangle, seenStride int) image.Rectangle {
	b, wholeRow := s.firstBeam(), s.first == s.left && s.end == s.right
	s.rows, s.step, s.seenStep, s.near, s.far = 1-box.Min.Y, -s.stride, -seenStride, s.lower, s.upper
	up := s.half(b, wholeRow)
	s.rows, s.step, s.seenStep, s.near, s.far = box.Max.Y, s.stride, seenStride, s.upper, s.lower
	return s.used(up, s.half(b, wholeRow))
}

// firstBeam returns the rays that get out of the viewer's row. An opaque cell in
// column x ends them at the slope x. A wall before it would do so only at 2x-1, so
// cells behind a wall count too.
func (s *hexScan) firstBeam() beam {
	west, east := s.first-1, s.end
	for west >= max(2*s.first, s.left) && !s.opaque.has(s.eye+west) {
		west--
	}
	for east < min(2*s.end-1, s.right) && !s.opaque.has(s.eye+east) {
		east++
	}
	// The only ray to a cell that touches the outside runs straight along the border.
	if s.left == 0 && s.oddIndent > 0 {
		west = 0
	}
	if s.right == 1 && s.oddIndent < 0 {
		east = 0
	}
	return beam{s.through(west, 1), s.through(east, 1), 1}
}

// half marks what is seen on one side of the viewer's row, and returns how many
// rows that takes.
func (s *hexScan) half(b beam, wholeRow bool) (rows int) {
	if wholeRow {
		b.dy = s.openRows()
	}
	lastOpen := b.dy - 1
	rows = s.follow(b)
	for n := len(s.pending); n > 0; n = len(s.pending) {
		b, s.pending = s.pending[n-1], s.pending[:n-1]
		rows = max(rows, s.follow(b))
	}
	rows = min(rows+1, s.rows)
	for x := s.firstWindow(); x < min(s.end+1, s.right); x += windowBits {
		s.light(x, lastOpen, rows)
	}
	return rows
}

// openRows marks the rows that hold no obstacle from one side of the radius to
// the other, which need no rays, and returns the first that does hold one.
func (s *hexScan) openRows() (dy int) {
	for dy = 1; dy < s.rows; dy++ {
		row, edge := s.eye+dy*s.step, 2*s.reach-dy
		left, right := s.columnsAt(dy, -edge, edge+1)
		if s.opaque.find(ones, row+left, row+right) < row+right || s.walled && s.hasWalls(row+left, row+right) {
			break
		}
		s.seen.fill(s.seenRow(dy)+left, right-left)
	}
	return dy
}

// follow takes a beam outward, leaving pending the parts that split off it. It
// returns the row after the last that it entered.
func (s *hexScan) follow(b beam) int {
	for ; b.dy < s.rows; b.dy++ {
		edge := s.through(min(2*s.reach-b.dy, 2*s.width)+1, 3*b.dy)
		b.lo, b.hi = max(b.lo, -edge), min(b.hi, edge)
		if !s.open(b) {
			break
		}
		left, right := s.touched(b, b.dy)
		if left >= right {
			break
		}
		s.first, s.end = min(s.first, left), max(s.end, right)
		row := s.eye + b.dy*s.step
		if s.walled && s.hasWalls(row+left, row+right) {
			s.splitAtWalls(b)
			return b.dy + 1
		}
		if stop := s.opaque.find(ones, row+left, row+right) - row; stop < right {
			b = s.split(b, left, stop, right)
		} else {
			s.mark(b, left, right)
		}
	}
	return b.dy
}

// touched returns the cells that b passes through in a row. To a ray of slope m, a
// hexagon is |m| + max(|m|, 1) wide on either side of its centre.
func (s *hexScan) touched(b beam, dy int) (left, right int) {
	shift, q := s.shift&63, slope(3*dy)
	lo, hi := max(b.lo, -b.lo), max(b.hi, -b.hi)
	west, east := b.lo*q-lo-max(lo, 1<<shift), b.hi*q+hi+max(hi, 1<<shift)
	return s.columnsAt(dy, int(west>>shift)+1, int(east>>shift)+1)
}

// mark marks the cells in some columns whose centres are in b or on its sides.
func (s *hexScan) mark(b beam, left, right int) {
	first, end := s.crossing(b, 3*b.dy)
	round := 1 - s.indent(b.dy)
	first, end = max((first+round)>>1, left), min((end+round)>>1, right)
	s.seen.fill(s.seenRow(b.dy)+first, end-first)
}

// split takes a beam through each stretch of the columns up to right, the first
// of which is given and may be empty. Of the parts that come out it returns the
// last, or one with no width, and leaves the others pending.
func (s *hexScan) split(b beam, first, end, right int) (out beam) {
	row, indent := s.eye+b.dy*s.step, s.indent(b.dy)
	lines := s.reciprocal[3*b.dy-2:][:5]
	out.dy = b.dy
	for {
		if first < end {
			west, east := 2*first-1+indent, 2*end-1+indent
			if part := b.clip(lines[0], west-1, east+1).clip(lines[1], west, east); s.open(part) {
				s.mark(part, first, end)
				if s.open(out) {
					s.pending = append(s.pending, beam{out.lo, out.hi, b.dy + 1})
				}
				out = part.clip(lines[3], west, east).clip(lines[4], west-1, east+1)
			}
		}
		if first = s.opaque.find(zeros, row+end, row+right) - row; first == right {
			return out
		}
		end = s.opaque.find(ones, row+first+1, row+right) - row
	}
}
