package hub

import (
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// Trace returns, in the memory of line, the path that Find has just found.
func (q *Query) Trace(line lattice.Line) lattice.Line {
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
		turns := o.turns(e)
		line = appendTurns(line.To(pointOf(turns[0])), turns[1:])
	}
	q.climbed = o.climb(q.climbed[:0], q.last, hub)
	for _, e := range slices.Backward(q.climbed) {
		turns := o.turns(e)
		n := len(turns) - 1
		if line = extend(line, pointOf(turns[n]), true); n > 0 {
			line = appendTurns(line.To(pointOf(turns[n-1])), turns[:n-1])
			slices.Reverse(line[len(line)-(n-1):])
		}
	}
	return extend(extend(line, o.point(q.last), true), q.goal, false)
}

func appendTurns(line lattice.Line, turns []Spot) lattice.Line {
	line = slices.Grow(line, len(turns))
	added := line[len(line):][:len(turns)]
	for i, turn := range turns {
		added[i] = pointOf(turn)
	}
	return line[:len(line)+len(turns)]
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
	for _, l := range q.firsts {
		if i, ok := o.lookup(l.corner, hub); ok && q.base+l.leg+uint64(uint32(o.Entries[i])) == q.toHub[hub] {
			return l.corner
		}
	}
	return hub // only forged labels come here
}

// lookup returns the place in Entries of a corner's entry for a hub.
func (l *Labels) lookup(corner, hub uint32) (int, bool) {
	label, i := l.label(corner), 0
	for i < len(label) && uint32(label[i]>>32) < hub { // hubs are mostly near the front
		i++
	}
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
		edges, corner = append(edges, e), l.EdgeTo[e]
	}
	return edges
}
