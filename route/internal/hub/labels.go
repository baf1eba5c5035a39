// Package hub answers shortest-path queries on a canonical eight-way table
// without searching.
//
// Each corner has a label: a short list of hubs, which are corners too, with
// the distance to each. Any two corners have a hub in common that lies on a
// shortest path between them. A query joins its two ends to the corners around
// them, and compares those corners' labels.
package hub

import (
	"errors"
	"fmt"
	"slices"

	"github.com/waysight/waysight/route/internal/moves"
)

// Labels is the stored form of an index. Corners are numbered from the most
// important down. Lengths are in the units of [moves.StraightLength].
type Labels struct {
	Points []uint32 // x and y of each corner

	// The edges from each corner to more important ones, corner by corner.
	FirstEdge []uint32 // one for each corner, and the total
	Edges     []uint32 // four numbers each: see edge

	// The labels, corner by corner, each in order of hub.
	FirstEntry []uint32 // one for each corner, and the total
	Entries    []uint64 // a hub, above the distance to it
	Via        []uint16 // for each entry, which of the corner's edges leads there

	// Lists, if memory allows, holds runs of a count and that many corners, and
	// ListAt where the run is for each cell, by row, of the corners that it reaches.
	ListAt, Lists []uint32
}

// edge joins a corner to a more important one. It is a line on the map, or a
// shortcut for two edges that rise from a lesser corner.
type edge struct {
	to uint32
	// For a shortcut, the edges from the lesser corner to this edge's lower end
	// and to its upper end. For a line, isLine and where its diagonal steps are.
	lower, upper uint32
	over         uint32 // the lesser corner
}

const (
	edgeWords = 4
	isLine    = 1<<32 - 1

	diagonalBelow, diagonalAbove = 0, 1
)

func (l *Labels) edge(i uint32) edge {
	e := l.Edges[edgeWords*int(i):][:edgeWords]
	return edge{e[0], e[1], e[2], e[3]}
}

func (l *Labels) corners() int { return len(l.Points) / 2 }

func (l *Labels) label(corner uint32) []uint64 {
	return l.Entries[l.FirstEntry[corner]:l.FirstEntry[corner+1]]
}

func (l *Labels) bytes() int64 {
	words := len(l.Points) + len(l.FirstEdge) + len(l.Edges) + len(l.FirstEntry) + len(l.ListAt) + len(l.Lists)
	return 4*int64(words) + entryBytes*int64(len(l.Entries))
}

const entryBytes = 8 + 2

// Check returns an error unless every number in l is within its bounds, so
// that a query, whatever it answers, ends and does not panic.
func (l *Labels) Check(width, height int) error {
	n := l.corners()
	if len(l.Points)%2 != 0 || len(l.Edges)%edgeWords != 0 || len(l.Via) != len(l.Entries) ||
		!partitions(l.FirstEdge, n, len(l.Edges)/edgeWords) || !partitions(l.FirstEntry, n, len(l.Entries)) {
		return errors.New("its parts differ in length")
	}
	pieces := make([]uint32, len(l.Edges)/edgeWords) // how many lines each edge stands for
	for c := n - 1; c >= 0; c-- {
		if l.Points[2*c] >= uint32(width) || l.Points[2*c+1] >= uint32(height) || !l.soundEdges(uint32(c), pieces) {
			return fmt.Errorf("corner %d is out of bounds", c)
		}
		for _, entry := range l.label(uint32(c)) {
			if entry>>32 > uint64(c) {
				return fmt.Errorf("a hub of corner %d is out of bounds", c)
			}
		}
	}
	return l.checkLists(width * height)
}

func partitions(firsts []uint32, parts, total int) bool {
	return len(firsts) == parts+1 && slices.IsSorted(firsts) && firsts[0] == 0 && int64(firsts[parts]) == int64(total)
}

func (l *Labels) soundEdges(corner uint32, pieces []uint32) bool {
	end := l.FirstEdge[corner+1]
	for i := l.FirstEdge[corner]; i < end; i++ {
		e := l.edge(i)
		if pieces[i] = 1; e.lower != isLine {
			if min(e.lower, e.upper) < end || max(e.lower, e.upper) >= uint32(len(pieces)) {
				return false
			}
			pieces[i] = pieces[e.lower] + pieces[e.upper]
		}
		if e.to >= corner || e.over >= uint32(l.corners()) || pieces[i] > maxLength/uint32(moves.StraightLength) {
			return false
		}
	}
	return true
}

func (l *Labels) checkLists(cells int) error {
	if len(l.ListAt)+len(l.Lists) == 0 {
		return nil
	}
	starts, sound := make([]bool, len(l.Lists)), len(l.ListAt) == cells
	for at := 0; sound && at < len(l.Lists); at += 1 + int(l.Lists[at]) {
		n := l.Lists[at]
		starts[at] = true
		sound = n < uint32(len(l.Lists)-at) && (n == 0 || slices.Max(l.Lists[at+1:][:n]) < uint32(l.corners()))
	}
	if !sound || slices.ContainsFunc(l.ListAt, func(at uint32) bool { return at >= uint32(len(starts)) || !starts[at] }) {
		return errors.New("a list of corners is out of bounds")
	}
	return nil
}
