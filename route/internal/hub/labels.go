// Package hub answers shortest-path queries on a plain eight-way table
// without searching.
//
// Each corner has a label: a short list of hubs, which are corners too, with
// the distance to each. Any two corners have a hub in common that lies on a
// shortest path between them. A query joins its two ends to the corners around
// them, and compares those corners' labels.
package hub

import "image"

// Labels is the stored form of an index. Corners are numbered from the most
// important down. Distances are in the units of [lattice.StraightLength].
type Labels struct {
	Points []Spot // of each corner

	// The edges from each corner to more important ones, corner by corner. An
	// edge is a shortest path, which may pass lesser corners.
	FirstEdge []uint32 // one for each corner, and the total
	EdgeTo    []uint32
	FirstTurn []uint32 // one for each edge, and the total
	Turns     []Spot   // along each edge, upward, its upper end included

	// The labels, corner by corner, each in order of hub.
	FirstEntry []uint32 // one for each corner, and the total
	Entries    []uint64 // a hub, above the distance to it
	Via        []uint16 // for each entry, which of the corner's edges leads there

	// Lists, where it can be had, holds runs of a count and that many corners.
	// ListAt has, for each cell by row, the place of the run that it reaches.
	ListAt []uint32
	Lists  []uint16
}

// Spot is a point as it is stored: y above x.
type Spot = uint64

func spot(p image.Point) Spot { return Spot(p.Y)<<32 | Spot(p.X) }

func pointOf(s Spot) image.Point { return image.Pt(int(uint32(s)), int(s>>32)) }

func (l *Labels) point(corner uint32) image.Point { return pointOf(l.Points[corner]) }

func (l *Labels) turns(edge uint32) []Spot { return l.Turns[l.FirstTurn[edge]:l.FirstTurn[edge+1]] }

func (l *Labels) label(corner uint32) []uint64 {
	return l.Entries[l.FirstEntry[corner]:l.FirstEntry[corner+1]]
}

func (l *Labels) bytes() int64 {
	return 8*int64(len(l.Points)+len(l.Turns)+len(l.Entries)) + 2*int64(len(l.Via)+len(l.Lists)) +
		4*int64(len(l.FirstEdge)+len(l.EdgeTo)+len(l.FirstTurn)+len(l.FirstEntry)+len(l.ListAt))
}
