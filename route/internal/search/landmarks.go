package search

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

// Landmarks sharpen an estimate by the triangle inequality.
type Landmarks struct{ Planes []Plane }

// MaxUnit keeps an estimate from overflowing.
const MaxUnit lattice.Cost = 1 << 29

// Plane holds each cell's distance to a landmark, from it, or both where they
// are the same. Over a step, that changes by no more than the step costs.
type Plane struct {
	Levels   []uint32
	Unit     lattice.Cost // the cost of one level
	To, From bool
}

// bound is what one plane says of the way to a goal.
type bound struct {
	levels []uint32
	unit   lattice.Cost // negative if the levels rise toward the goal
	goal   lattice.Cost // its level in those units, or the highest of several
}

func newBound(p *Plane, sign lattice.Cost, goals []lattice.Cell) bound {
	b := bound{p.Levels, sign * p.Unit, 0}
	highest := b.at(goals[0])
	for _, c := range goals[1:] {
		highest = max(highest, b.at(c))
	}
	b.goal = highest
	return b
}

func (b *bound) at(c lattice.Cell) lattice.Cost { return lattice.Cost(b.levels[c])*b.unit - b.goal }

// bounds are the few that say most about one query.
type bounds struct {
	chosen [maxChosen]bound
	n      int

	candidates []candidate
}

const (
	maxChosen, maxProbes = 4, 16
	// The first bound is worth reading if it adds one part in so many to the estimate.
	margin = 16
)

// candidate is a bound, and what it says at the probes.
type candidate struct {
	bound
	says [maxProbes]lattice.Cost
}

// chooseBounds tries the planes at some cells between the job's anchor and its goal.
// It takes the one that adds most to the estimate there, and so on, for as long as
// that repays the time of reading one more.
func (h *Heuristic) chooseBounds(l *Landmarks, job *Job) {
	var cells [maxProbes]lattice.Cell
	var known [maxProbes]lattice.Cost
	b, probes := &h.bounds, h.probes(job, cells[:0])
	for i, c := range probes {
		known[i] = h.At(c, job.Table.Point(c))
	}
	b.list(l, job, probes)
	for b.n < len(b.chosen) {
		var best *candidate
		var total, most lattice.Cost
		for _, estimate := range known[:len(probes)] {
			total += estimate
		}
		for i := range b.candidates {
			c, gain := &b.candidates[i], lattice.Cost(0)
			for j, estimate := range known[:len(probes)] {
				gain += max(c.says[j]-estimate, 0) / maxProbes
			}
			if gain > most {
				best, most = c, gain
			}
		}
		if best == nil || b.n == 0 && most <= total/maxProbes/margin {
			return
		}
		for j := range probes {
			known[j] = max(known[j], best.says[j])
		}
		b.chosen[b.n], b.n = best.bound, b.n+1
	}
}

// probes appends the anchor, and open cells to either side of the line from there to the goal.
func (h *Heuristic) probes(job *Job, cells []lattice.Cell) []lattice.Cell {
	const apart = 16
	t := job.Table
	from := t.Point(job.Anchor)
	way, n := h.Goal.Sub(from), min(lattice.Span(from, h.Goal)/apart+1, maxProbes)
	aside := image.Pt(-way.Y, way.X).Div(8)
	cells = append(cells, job.Anchor)
	for i := 1; i < n; i++ {
		p := from.Add(way.Mul(i).Div(n + n/4)).Add(aside.Mul(i%3 - 1))
		if p.In(t.Bounds()) && t.Steps[t.Cell(p)] != 0 {
			cells = append(cells, t.Cell(p))
		}
	}
	return cells
}

func (b *bounds) list(l *Landmarks, job *Job, probes []lattice.Cell) {
	sign := lattice.Cost(1)
	if job.Backward {
		sign = -1
	}
	b.candidates = b.candidates[:0]
	add := func(p *Plane, sign lattice.Cost) {
		b.candidates = append(b.candidates, candidate{bound: newBound(p, sign, job.Goals)})
		c := &b.candidates[len(b.candidates)-1]
		for i, probe := range probes {
			if p.Levels[probe] != 1<<32-1 || i == 0 { // a probe that is cut off says nothing of the path
				c.says[i] = c.at(probe)
			}
		}
	}
	for i := range l.Planes {
		if p := &l.Planes[i]; p.To {
			add(p, sign)
		}
		if p := &l.Planes[i]; p.From {
			add(p, -sign)
		}
	}
}
