package sight

// light marks the opaque cells that are seen in some rows, in the 64 columns from
// x on. No row before the first may have a cell to light.
//
// A cell is lit by a seen clear neighbour that is no further from the viewer. Those
// in the row before always are. For the others it depends on where the cell lies
// beside the two straight lines from the viewer that cross its row.
func (s *hexScan) light(x, first, end int) {
	at, seenAt := s.eye+first*s.step+x, s.seenRow(first)+x
	inFloor := between(s.left-x, s.right-x)
	var before uint64
	seen := s.seen.word(seenAt) &^ s.opaque.word(at)
	for dy := first; dy < end; dy++ {
		var after uint64
		if dy+1 < end {
			after = s.seen.word(seenAt+s.seenStep) &^ s.opaque.word(at+s.step)
		}
		if opaque := s.opaque.word(at) & inFloor; opaque != 0 {
			// Each has a bit for the cells whose neighbour on that side is seen.
			west, east := seen<<1, seen>>1
			nearWest, nearEast, farWest, farEast := before, before>>1, after, after>>1
			if s.indent(dy+1) > s.indent(dy) {
				nearWest, nearEast, farWest, farEast = before<<1, before, after<<1, after
			}
			if s.walled {
				west, east = west&^s.west.word(at), east&^(s.west.word(at)>>1)
				nearWest, nearEast = nearWest&^s.near.west.word(at), nearEast&^s.near.east.word(at)
				farWest, farEast = farWest&^s.far.west.word(at), farEast&^s.far.east.word(at)
			}
			eastLine := (dy-s.indent(dy))>>1 - x
			westLine, spare := eastLine-dy, s.reach-dy
			lit := nearWest | nearEast |
				west&^below(westLine+1) | east&below(eastLine) |
				farWest&^below(eastLine+1) | farEast&below(westLine)
			s.seen.orWord(seenAt, lit&opaque&between(westLine-spare, eastLine+spare+1))
		}
		before, seen = seen, after
		at, seenAt = at+s.step, seenAt+s.seenStep
	}
}
