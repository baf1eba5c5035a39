package hub

import (
	"errors"
	"image"
	"iter"
	"math"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/corner"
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
	o.finder, o.number = corner.NewFinder(t), make([]uint32, len(l.Points))
	sound := len(o.finder.Points) == len(l.Points)
	for c := uint32(0); sound && c < uint32(len(l.Points)); c++ {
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

// Price returns that of every cell, as the labels know it.
func (o *Oracle) Price() lattice.Cost { return lattice.Cost(o.table.Cheapest) }

// access is an access node: a corner that one end of a query reaches.
type access struct {
	label  []uint64
	corner uint32
	leg    uint64 // from that end
	least  uint64 // of any path through it to the other end
}

// Query is the memory of one query at a time.
type Query struct {
	// toHub holds the distance from the start to each hub, plus a base that
	// falls from query to query, so that what earlier ones left is too far.
	toHub     []uint64
	toCorner  []uint64 // the same for each corner, as far as Length has needed it
	base      uint64
	scattered bool // whether toHub is for the goal of the last Aim

	firsts, lasts []access // of the start and of the goal
	scan          corner.Scan
	climbed       []uint32
	touched       uint64 // keeps the early reads of labels from being optimised away

	oracle      *Oracle
	start, goal image.Point
	direct      bool
	elbow       image.Point // if direct
	last        uint32      // otherwise the corner next to the goal
}

// span is more than any sum of two legs and two distances.
const span = 1 << 36

// Find returns the length of a shortest path between two cells, if that length
// is below limit.
func (q *Query) Find(o *Oracle, start, goal image.Point, limit lattice.Cost) (lattice.Cost, bool) {
	q.oracle, q.start, q.goal = o, start, goal
	if q.elbow, q.direct = o.table.Direct(start, goal); q.direct {
		length := octile.Between(start, goal)
		return length, length < limit
	}
	q.reset()
	q.firsts, q.lasts = q.accesses(q.firsts[:0], start, goal), q.accesses(q.lasts[:0], goal, start)
	if len(q.firsts) == 0 || len(q.lasts) == 0 {
		return 0, false
	}
	// The straightest accesses set a length that in open country rules out most others.
	none := uint64(min(limit, span))
	best := q.meet(q.firsts[:1], q.lasts[:1], none)
	best = q.meet(q.firsts[1:], q.lasts, best)
	return lattice.Cost(best), best < none
}

func (q *Query) reset() {
	if n := len(q.oracle.Points); len(q.toHub) != n || q.base < span {
		q.toHub, q.toCorner, q.base = slices.Repeat([]uint64{math.MaxInt64}, n), nil, 1<<62
	}
	q.base -= span
}

// accesses appends the corners that p reaches, the straightest toward other first.
func (q *Query) accesses(accesses []access, p, other image.Point) []access {
	o, straightest := q.oracle, 0
	for c := range q.corners(p) {
		at := o.point(c)
		leg := uint64(octile.Between(p, at))
		accesses = append(accesses, access{o.label(c), c, leg, leg + uint64(octile.Between(at, other))})
	}
	least := uint64(math.MaxUint64)
	for i := range accesses {
		q.touched += accesses[i].label[0]
		if accesses[i].least < least {
			straightest, least = i, accesses[i].least
		}
	}
	if len(accesses) > 0 {
		accesses[0], accesses[straightest] = accesses[straightest], accesses[0]
	}
	return accesses
}

// corners yields those that p reaches.
func (q *Query) corners(p image.Point) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		o := q.oracle
		if o.finder != nil {
			for _, c := range q.scan.Reach(o.finder, p) {
				if !yield(o.number[c]) {
					return
				}
			}
			return
		}
		at := o.ListAt[p.Y*o.table.Width+p.X]
		for _, c := range o.Lists[at+1:][:o.Lists[at]] {
			if !yield(uint32(c)) {
				return
			}
		}
	}
}

// meet adds some of the start's accesses to toHub, and returns the length through
// one of the goal's, if that is below best.
func (q *Query) meet(firsts, lasts []access, best uint64) uint64 {
	for i := range firsts {
		if l := &firsts[i]; l.least < best {
			scatter(q.toHub, l.label, q.base+l.leg)
		}
	}
	for i := range lasts {
		if l := &lasts[i]; l.least < best {
			if length := gather(q.toHub, l.label) + l.leg - q.base; length < best {
				best, q.last = length, l.corner
			}
		}
	}
	return best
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
