package search

import "github.com/waysight/waysight/internal/lattice"

// Landmarks sharpen an estimate by the triangle inequality.
type Landmarks struct {
	Planes []Plane
	Unit   lattice.Cost // the cost of one level
}

// MaxUnit keeps an estimate from overflowing.
const MaxUnit lattice.Cost = 1 << 29

// Plane holds each cell's distance to a landmark, from it, or both where they
// are the same. Over a step, that changes by no more than the step costs.
type Plane struct {
	Levels   []uint32
	To, From bool
}

// Bounds are the few planes that say most about one query.
type Bounds struct {
	bounds [6]bound
	n      int
	unit   lattice.Cost
}

type bound struct {
	levels []uint32
	sign   int64 // such that the signed level falls toward the goals
	goal   int64 // the highest signed level of any
}

func (b *bound) at(c lattice.Cell) int64 { return b.sign*int64(b.levels[c]) - b.goal }

// Choose takes the planes of l that put the start furthest from the goals, and
// divides their costs by price. It takes none if l is nil, or if none says
// more than the plain estimate.
func (b *Bounds) Choose(l *Landmarks, price lattice.Cost, start lattice.Cell, goals []lattice.Cell, plain lattice.Cost) {
	if b.n = 0; l == nil {
		return
	}
	b.unit = l.Unit / price
	for _, p := range l.Planes {
		lowest, highest := p.Levels[goals[0]], p.Levels[goals[0]]
		for _, c := range goals[1:] {
			lowest, highest = min(lowest, p.Levels[c]), max(highest, p.Levels[c])
		}
		if p.To {
			b.consider(bound{p.Levels, 1, int64(highest)}, start)
		}
		if p.From {
			b.consider(bound{p.Levels, -1, -int64(lowest)}, start)
		}
	}
	if b.At(start) <= plain {
		b.n = 0
	}
}

func (b *Bounds) consider(candidate bound, start lattice.Cell) {
	i, value := b.n, candidate.at(start)
	b.n = min(b.n+1, len(b.bounds))
	for ; i > 0 && value > b.bounds[i-1].at(start); i-- {
		if i < len(b.bounds) {
			b.bounds[i] = b.bounds[i-1]
		}
	}
	if i < len(b.bounds) {
		b.bounds[i] = candidate
	}
}

// Any reports whether there is a bound.
func (b *Bounds) Any() bool { return b.n > 0 }

// At returns a consistent lower bound for the cost from c to any goal.
func (b *Bounds) At(c lattice.Cell) lattice.Cost {
	var furthest int64
	for i := range b.bounds[:b.n] {
		furthest = max(furthest, b.bounds[i].at(c))
	}
	return lattice.Cost(furthest) * b.unit
}
