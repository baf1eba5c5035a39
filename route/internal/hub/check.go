package hub

import (
	"errors"
	"fmt"
	"slices"
)

// Check returns an error unless every number in l is within its bounds, so
// that a query, whatever it answers, ends and does not panic.
func (l *Labels) Check(width, height int) error {
	if !partitions(l.FirstEdge, len(l.Points), len(l.EdgeTo)) || !partitions(l.FirstTurn, len(l.EdgeTo), len(l.Turns)) ||
		!partitions(l.FirstEntry, len(l.Points), len(l.Entries)) || len(l.Via) != len(l.Entries) {
		return errors.New("its parts differ in length")
	}
	offMap := func(s Spot) bool { return uint32(s) >= uint32(width) || s>>32 >= Spot(height) }
	if slices.ContainsFunc(l.Points, offMap) || slices.ContainsFunc(l.Turns, offMap) {
		return errors.New("a point is off the map")
	}
	for c := range uint32(len(l.Points)) {
		if label := l.label(c); len(label) == 0 || slices.Max(label)>>32 > uint64(c) || !l.soundEdges(c) {
			return fmt.Errorf("corner %d leads astray", c)
		}
	}
	return l.checkLists(width * height)
}

func partitions(firsts []uint32, parts, total int) bool {
	return len(firsts) == parts+1 && slices.IsSorted(firsts) && firsts[0] == 0 && int64(firsts[parts]) == int64(total)
}

// soundEdges reports whether a corner's edges rise, along straight and
// diagonal lines, to the corners that they name.
func (l *Labels) soundEdges(corner uint32) bool {
	for e := l.FirstEdge[corner]; e < l.FirstEdge[corner+1]; e++ {
		at := l.point(corner)
		for _, turn := range l.turns(e) {
			v := pointOf(turn).Sub(at)
			if dx, dy := max(v.X, -v.X), max(v.Y, -v.Y); min(dx, dy) != 0 && dx != dy {
				return false
			}
			at = pointOf(turn)
		}
		if l.EdgeTo[e] >= corner || len(l.turns(e)) == 0 || at != l.point(l.EdgeTo[e]) {
			return false
		}
	}
	return true
}

func (l *Labels) checkLists(cells int) error {
	if len(l.ListAt)+len(l.Lists) == 0 {
		return nil
	}
	starts, sound := make([]uint64, len(l.Lists)/64+1), len(l.ListAt) == cells
	for at := 0; sound && at < len(l.Lists); at += 1 + int(l.Lists[at]) {
		n := int(l.Lists[at])
		starts[at/64] |= 1 << (at % 64)
		sound = n < len(l.Lists)-at && (n == 0 || int(slices.Max(l.Lists[at+1:][:n])) < len(l.Points))
	}
	astray := func(at uint32) bool { return at/64 >= uint32(len(starts)) || starts[at/64]>>(at%64)&1 == 0 }
	if !sound || slices.ContainsFunc(l.ListAt, astray) {
		return errors.New("a list of corners is out of bounds")
	}
	return nil
}
