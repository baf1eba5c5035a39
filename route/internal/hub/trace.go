package hub

import (
	"image"
	"slices"

	"github.com/waysight/waysight/route/internal/moves"
)

// Trace returns, in the memory of line, the path that Find has just found.
func (q *Query) Trace(line moves.Line) moves.Line {
	line = append(line[:0], q.start)
	if q.direct {
		return line.To(q.elbow).To(q.goal)
	}
	o := q.oracle
	hub := q.meetingHub()
	first := q.firstCorner(hub)
	line = extend(line, o.point(first), true)
	q.climbed = o.climb(q.climbed[:0], first, hub)
	for _, e := range q.climbed {
		line = o.ascend(line, e)
	}
	q.climbed = o.climb(q.climbed[:0], q.last, hub)
	for i, e := range slices.Backward(q.climbed) {
		below := q.last
		if i > 0 {
			below = o.edge(q.climbed[i-1]).to
		}
		line = o.descend(line, e, below)
	}
	return extend(line, q.goal, false)
}

func (q *Query) meetingHub() uint32 {
	label := q.oracle.label(q.last)
	least := gather(q.toHub, label)
	i := slices.IndexFunc(label, func(entry uint64) bool { return q.toHub[entry>>32]+uint64(uint32(entry)) == least })
	return uint32(label[i] >> 32)
}

// firstCorner returns the corner by which the start is nearest to a hub.
func (q *Query) firstCorner(hub uint32) uint32 {
	o := q.oracle
	for _, c := range q.firsts {
		if i, ok := o.lookup(c, hub); ok &&
			q.base+uint64(octile.Between(q.start, o.point(c)))+uint64(uint32(o.Entries[i])) == q.toHub[hub] {
			return c
		}
	}
	return hub // only forged labels come here
}

// lookup returns the place in Entries of a corner's entry for a hub.
func (l *Labels) lookup(corner, hub uint32) (int, bool) {
	label := l.label(corner)
	i, _ := slices.BinarySearch(label, uint64(hub)<<32)
	return int(l.FirstEntry[corner]) + i, i < len(label) && uint32(label[i]>>32) == hub
}

// climb appends the edges that lead from a corner up to one of its hubs.
func (l *Labels) climb(edges []uint32, corner, hub uint32) []uint32 {
	for corner != hub {
		i, ok := l.lookup(corner, hub)
		if !ok || uint32(l.Via[i]) >= l.FirstEdge[corner+1]-l.FirstEdge[corner] {
			break // only forged labels come here
		}
		e := l.FirstEdge[corner] + uint32(l.Via[i])
		edges, corner = append(edges, e), l.edge(e).to
	}
	return edges
}

// ascend continues line, which ends at the lower end of an edge, to its upper end.
func (l *Labels) ascend(line moves.Line, i uint32) moves.Line {
	e := l.edge(i)
	for ; e.lower != isLine; e = l.edge(e.upper) {
		line = l.descend(line, e.lower, e.over)
	}
	return extend(line, l.point(e.to), e.upper == diagonalBelow)
}

// descend continues line, which ends at the upper end of an edge, to its lower
// end, which is the corner below.
func (l *Labels) descend(line moves.Line, i, below uint32) moves.Line {
	e := l.edge(i)
	if e.lower == isLine {
		return extend(line, l.point(below), e.upper == diagonalAbove)
	}
	return l.ascend(l.descend(line, e.upper, e.over), e.lower)
}

// extend continues line to p, with its diagonal steps first or last.
func extend(line moves.Line, p image.Point, diagonalFirst bool) moves.Line {
	from := line[len(line)-1]
	if diagonalFirst {
		return line.To(moves.Elbow(from, p, moves.All)).To(p)
	}
	return line.To(moves.Elbow(p, from, moves.All)).To(p)
}
