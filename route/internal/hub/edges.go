package hub

import (
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// storeEdges numbers the corners, which contract has left with their upward
// arcs and listed from the least important, and returns each edge's length.
func (b *builder) storeEdges(g graph, order []uint32) (lengths []uint32, err error) {
	l := &b.labels
	b.number, l.FirstEdge, l.FirstTurn = make([]uint32, len(g)), make([]uint32, 1, len(g)+1), []uint32{0}
	slices.Reverse(order)
	for n, c := range order {
		b.number[c] = uint32(n)
	}
	var line lattice.Line
	for _, c := range order {
		l.Points = append(l.Points, spot(b.finder.Points[c]))
		for _, a := range g[c] {
			line = b.unfold(g, append(line[:0], b.finder.Points[c]), c, a)
			for _, p := range line[1:] {
				l.Turns = append(l.Turns, spot(p))
			}
			l.EdgeTo, l.FirstTurn = append(l.EdgeTo, b.number[a.to]), append(l.FirstTurn, uint32(len(l.Turns)))
			lengths = append(lengths, a.length)
		}
		l.FirstEdge = append(l.FirstEdge, uint32(len(l.EdgeTo)))
		if l.bytes() > min(b.maxBytes/2, math.MaxInt32) {
			return nil, ErrTooCostly
		}
	}
	return lengths, nil
}

// unfold continues line, which ends at the corner from, along one of its arcs.
func (b *builder) unfold(g graph, line lattice.Line, from uint32, a arc) lattice.Line {
	if a.over >= lineFromThere {
		return extend(line, b.finder.Points[a.to], a.over == lineFromHere)
	}
	// The corner passed over is the lesser, so it has kept both arcs.
	down := g[a.over][g.find(a.over, from)].reversed(a.over)
	return b.unfold(g, b.unfold(g, line, from, down), a.over, g[a.over][g.find(a.over, a.to)])
}

// extend continues line to p, with its diagonal steps first or last.
func extend(line lattice.Line, p image.Point, diagonalFirst bool) lattice.Line {
	from := line[len(line)-1]
	if diagonalFirst {
		return line.To(lattice.Eight.Elbow(from, p)).To(p)
	}
	return line.To(lattice.Eight.Elbow(p, from)).To(p)
}
