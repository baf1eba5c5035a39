package hub

import (
	"errors"
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/route/internal/corner"
	"github.com/waysight/waysight/route/internal/moves"
)

// Oracle is labels joined to the table that they were built for.
type Oracle struct {
	*Labels
	table  *moves.Table
	finder *corner.Finder // if there are no lists
	number []uint32       // a corner's number in the labels, by the finder's
}

// NewOracle joins checked labels to their table.
func NewOracle(l *Labels, t *moves.Table) (*Oracle, error) {
	o := &Oracle{Labels: l, table: t}
	if len(l.ListAt) > 0 {
		return o, nil
	}
	o.finder, o.number = corner.NewFinder(t), make([]uint32, l.corners())
	sound := len(o.finder.Points) == l.corners()
	for c := uint32(0); sound && c < uint32(l.corners()); c++ {
		var i uint32
		if i, sound = o.finder.Number(l.point(c)); sound {
			o.number[i] = c
		}
	}
	if !sound {
		return nil, errors.New("its corners are not the map's")
	}
	return o, nil
}

// reach returns the corners that p reaches, in the memory of *scratch if need be.
func (o *Oracle) reach(p image.Point, scratch *[]uint32) []uint32 {
	if o.finder == nil {
		at := o.ListAt[p.Y*o.table.Width+p.X]
		return o.Lists[at+1:][:o.Lists[at]]
	}
	*scratch = o.finder.Reach((*scratch)[:0], p)
	for i, c := range *scratch {
		(*scratch)[i] = o.number[c]
	}
	return *scratch
}

// Query is the memory of one query at a time.
type Query struct {
	// toHub holds the distance from the start to each hub, plus a base that
	// falls from query to query, so that what earlier ones left is too far.
	toHub []uint64
	base  uint64

	scanned [2][]uint32
	climbed []uint32

	oracle      *Oracle
	start, goal image.Point
	direct      bool
	elbow       image.Point // if direct
	firsts      []uint32    // otherwise the corners that the start reaches,
	last        uint32      // and the corner next to the goal
}

// span is more than any sum of two legs and two distances.
const span = 1 << 36

// Find returns the length of a shortest path between two cells, if that length
// is below limit.
func (q *Query) Find(o *Oracle, start, goal image.Point, limit moves.Cost) (moves.Cost, bool) {
	q.oracle, q.start, q.goal = o, start, goal
	q.firsts = o.reach(start, &q.scanned[0])
	lasts := o.reach(goal, &q.scanned[1])
	if q.elbow, q.direct = o.table.Direct(start, goal); q.direct {
		length := octile.Between(start, goal)
		return length, length < limit
	}
	if len(q.toHub) != o.corners() || q.base < span {
		q.toHub, q.base = slices.Repeat([]uint64{math.MaxInt64}, o.corners()), 1<<62
	}
	q.base -= span
	for _, c := range q.firsts {
		scatter(q.toHub, o.label(c), q.base+uint64(octile.Between(start, o.point(c))))
	}
	best := q.base + uint64(min(limit, span))
	found := false
	for _, c := range lasts {
		leg := uint64(octile.Between(goal, o.point(c)))
		if q.base+uint64(octile.Between(start, o.point(c)))+leg >= best {
			continue
		}
		if length := gather(q.toHub, o.label(c)) + leg; length < best {
			best, q.last, found = length, c, true
		}
	}
	return moves.Cost(best - q.base), found
}

func scatter(toHub, label []uint64, leg uint64) {
	for _, entry := range label {
		slot := &toHub[entry>>32]
		*slot = min(*slot, leg+uint64(uint32(entry)))
	}
}

func gather(toHub, label []uint64) uint64 {
	least := uint64(math.MaxInt64)
	for _, entry := range label {
		least = min(least, toHub[entry>>32]+uint64(uint32(entry)))
	}
	return least
}
