package sight

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

// squareScan is the state of a look on squares.
//
// A row's clear cells form stretches, which end at opaque cells and at walls. A
// ray gets through a stretch if it is inside it on three lines: the row's near
// edge, its middle and its far edge. On the edges a cut corner widens the
// stretch by half a cell. A cell is seen if its centre is in a beam, or on the
// side of one, that has got as far as the middle. Dropping the beams that have
// no width is all it takes to stop a ray with obstacles on both sides.
type squareScan struct {
	scan
	squares // a copy of source, which saves a load in the hot loops

	source        *squares
	radius2       int64
	disc          []discRow // as far as a beam has ever got
	toNear, toFar int       // from a row's bits to those of its edges and corners
}

// discRow is where the radius ends in a row.
type discRow struct {
	reach int   // the last column
	edge  slope // of the ray just beyond it
}

func (o *squares) look(from image.Point, radius2 int64, v *View) {
	s := &v.squareScan
	if s.source != o || s.radius2 != radius2 {
		s.source, s.squares, s.radius2, s.disc = o, *o, radius2, s.disc[:0]
		s.growDisc()
	}
	if box := o.around(from, s.disc[0].reach); s.begin(&o.obstacles, from, box, v) {
		v.used = s.run(box.Sub(from), v.stride).Add(from)
	}
}

func (s *squareScan) growDisc() {
	dy := len(s.disc)
	reach := lattice.FloorSqrt(s.radius2 - int64(dy)*int64(dy))
	s.disc = append(s.disc, discRow{reach, s.through(2*min(reach, s.world.Width)+1, 2*dy)})
}

// run marks what a viewer on a clear cell sees within box, and returns a part of
// box that holds it all.
func (s *squareScan) run(box image.Rectangle, seenStride int) image.Rectangle {
	first, end := s.first, s.end

	s.rows, s.step, s.seenStep, s.toNear, s.toFar = 1-box.Min.Y, -s.stride, -seenStride, s.stride, 0
	up := s.half(first, end)
	s.rows, s.step, s.seenStep, s.toNear, s.toFar = box.Max.Y, s.stride, seenStride, 0, s.stride
	down := s.half(first, end)
	return s.used(up, down)
}

// half marks what is seen on one side of the viewer's stretch, and returns how
// many rows that takes.
func (s *squareScan) half(first, end int) (rows int) {
	far := s.eye + s.toFar
	b := beam{s.through(2*first-1-s.cut.bit(far+first), 1), s.through(2*end-1+s.cut.bit(far+end), 1), 1}
	if first == s.left && end == s.right {
		b.dy = s.openRows()
	}
	lastOpen := b.dy - 1
	for {
		rows = max(rows, s.follow(b))
		n := len(s.pending) - 1
		if n < 0 {
			break
		}
		b, s.pending = s.pending[n], s.pending[:n]
	}
	rows = min(rows+1, s.rows)
	for len(s.disc) < rows {
		s.growDisc()
	}
	for x := s.firstWindow(); x < min(s.end+1, s.right); x += windowBits {
		s.light(x, lastOpen, rows)
	}
	return rows
}

// openRows marks the rows that hold no obstacle from one side of the radius to
// the other, which need no rays, and returns the first that does hold one.
func (s *squareScan) openRows() (dy int) {
	for dy = 1; dy < s.rows; dy++ {
		if dy == len(s.disc) {
			s.growDisc()
		}
		row, reach := s.eye+dy*s.step, s.disc[dy].reach
		left, right := max(-reach, s.left), min(reach+1, s.right)
		if s.stop.find(ones, row+left, row+right) < row+right || s.walled && s.wallsOnNearEdge(row, left, right) {
			break
		}
		s.seen.fill(s.seenRow(dy)+left, right-left)
	}
	return dy
}

func (s *squareScan) wallsOnNearEdge(row, left, right int) bool {
	near := row + s.toNear
	return s.north.find(ones, near+left, near+right) < near+right
}

// follow takes a beam outward, leaving pending the parts that split off it. It
// returns the row after the last that it entered.
func (s *squareScan) follow(b beam) int {
	for ; b.dy < s.rows; b.dy++ {
		if b.dy == len(s.disc) {
			s.growDisc()
		}
		edge := s.disc[b.dy].edge
		b.lo, b.hi = max(b.lo, -edge), min(b.hi, edge)
		if !s.open(b) {
			break
		}
		left, right := s.columns(b)
		if left, right = max(left, s.left), min(right, s.right); left >= right {
			break
		}
		s.first, s.end = min(s.first, left), max(s.end, right)
		row := s.eye + b.dy*s.step
		if s.walled && s.wallsOnNearEdge(row, left, right) {
			s.splitAtWalls(b, left, right)
			return b.dy + 1
		}
		if stop := s.stop.find(ones, row+left, row+right) - row; stop < right {
			b = s.split(b, left, stop, right)
			continue
		}
		first, end := s.crossing(b, b.dy)
		first, end = max(first, left), min(end, right)
		s.seen.fill(s.seenRow(b.dy)+first, end-first)
	}
	return b.dy
}

// splitAtWalls splits a beam at the walls on the near edge of some columns, and
// then each part at what is in the row.
func (s *squareScan) splitAtWalls(b beam, left, right int) {
	row := s.eye + b.dy*s.step
	near := row + s.toNear
	for end := left; end < right; {
		first := s.north.find(zeros, near+end, near+right) - near
		end = s.north.find(ones, near+first, near+right) - near
		if part := b.clip(s.reciprocal[2*b.dy-1], 2*first-1, 2*end-1); s.open(part) {
			from, to := s.columns(part)
			from, to = max(from, left), min(to, right)
			last := s.split(part, from, s.stop.find(ones, row+from, row+to)-row, to)
			s.pending = append(s.pending, beam{last.lo, last.hi, b.dy + 1})
		}
	}
}

// split takes a beam through each stretch of the columns up to right, the first
// of which is given and may be empty. Of the parts that come out it returns the
// last, or one with no width, and leaves the others pending.
func (s *squareScan) split(b beam, first, end, right int) (out beam) {
	row := s.eye + b.dy*s.step
	near, far := row+s.toNear, row+s.toFar
	lines := s.reciprocal[2*b.dy-1:][:3]
	out.dy = b.dy
	for {
		if first < end {
			west, east := 2*first-1, 2*end-1
			part := b.clip(lines[0], west-s.cut.bit(near+first), east+s.cut.bit(near+end))
			if part = part.clip(lines[1], west, east); s.open(part) {
				from, to := s.crossing(part, b.dy)
				s.seen.fill(s.seenRow(b.dy)+from, to-from)
				if s.open(out) {
					s.pending = append(s.pending, beam{out.lo, out.hi, b.dy + 1})
				}
				out = part.clip(lines[2], west-s.cut.bit(far+first), east+s.cut.bit(far+end))
			}
		}
		if first = s.opaque.find(zeros, row+end, row+right) - row; first == right {
			return out
		}
		end = s.stop.find(ones, row+first+1, row+right) - row
	}
}

// light marks the opaque cells that are seen in some rows, in the 64 columns from
// x on. No row before the first may have a cell to light.
func (s *squareScan) light(x, first, end int) {
	eastward, inFloor := ^below(-x), below(s.right-x)
	var lastSeen, lastEast, lastWest uint64
	at, seenAt := s.eye+first*s.step+x, s.seenRow(first)+x
	for _, row := range s.disc[first:end] {
		opaque := s.opaque.word(at)
		seen := s.seen.word(seenAt) &^ opaque
		east, west, ahead := (seen&eastward)<<1&opaque, seen>>1&^eastward&opaque, lastSeen&opaque
		if s.walled {
			walls := s.west.word(at)
			east, west, ahead = east&^walls, west&^(walls>>1), ahead&^s.north.word(at+s.toNear)
		}
		// A corner is lit if both its flanks are.
		lit := east | west | ahead | (ahead<<1&lastEast|ahead>>1&lastWest)&opaque
		s.seen.orWord(seenAt, lit&inFloor&between(-row.reach-x, row.reach+1-x))
		lastSeen, lastEast, lastWest = seen, east, west
		at, seenAt = at+s.step, seenAt+s.seenStep
	}
}
