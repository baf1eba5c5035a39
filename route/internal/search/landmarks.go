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

// bounds are the few planes that say most about one query.
type bounds struct {
	bounds [6]bound
	n      int
	unit   lattice.Cost
}

type bound struct {
	levels []uint32
	sign   int64 // such that the signed level falls toward the goal
	goal   int64 // its signed level, or the highest of several
}

func newBound(levels []uint32, sign int64, goals []lattice.Cell) bound {
	b := bound{levels, sign, sign * int64(levels[goals[0]])}
	for _, c := range goals[1:] {
		b.goal = max(b.goal, sign*int64(levels[c]))
	}
	return b
}

func (b *bound) at(c lattice.Cell) int64 { return b.sign*int64(b.levels[c]) - b.goal }

// choose takes the planes of l that put the job's anchor furthest from its goal.
// It takes none if none says more than the plain estimate.
func (b *bounds) choose(l *Landmarks, job *Job, plain lattice.Cost) {
	b.n, b.unit = 0, l.Unit
	sign := int64(1)
	if job.Backward {
		sign = -1
	}
	for _, p := range l.Planes {
		if p.To {
			b.consider(newBound(p.Levels, sign, job.Goals), job.Anchor)
		}
		if p.From {
			b.consider(newBound(p.Levels, -sign, job.Goals), job.Anchor)
		}
	}
	if b.n > 0 && lattice.Cost(b.bounds[0].at(job.Anchor))*b.unit <= plain {
		b.n = 0
	}
}

func (b *bounds) consider(candidate bound, start lattice.Cell) {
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
