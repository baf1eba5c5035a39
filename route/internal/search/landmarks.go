package search

import (
	"image"
	"math"
	"slices"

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
	// Landmarks are worth reading if they add one part in so many to the estimate.
	margin = 16
)

// candidate is a bound, and what it says at the probes.
type candidate struct {
	bound
	says [maxProbes]lattice.Cost
}

// Consult has h, which is aimed for the job, heed landmarks from now on, and reports
// whether it does. They may be nil.
//
// It tries the planes at some cells between the job's anchor and its goal, and takes the
// one that adds most to the estimate there, and so on. It takes none if they add too
// little to repay the time of reading them.
func (h *Heuristic) Consult(l *Landmarks, job *Job) bool {
	b := &h.bounds
	if l == nil || job.Test != nil {
		return false
	}
	if plain := h.At(job.Anchor, job.Table.Axial(job.Anchor)); b.list(l, job) <= plain+plain/margin {
		return false
	}
	var cells [maxProbes]lattice.Cell
	var known [maxProbes]lattice.Cost
	probes := h.probes(job, cells[:0])
	for i, c := range probes {
		known[i] = h.At(c, job.Table.Axial(c))
	}
	for i := range b.candidates {
		b.candidates[i].probe(probes)
	}
	for b.n < len(b.chosen) {
		var best *candidate
		var most lattice.Cost
		for i := range b.candidates {
			c, gain := &b.candidates[i], lattice.Cost(0)
			for j, estimate := range known[:len(probes)] {
				gain += max(c.says[j]-estimate, 0) / maxProbes
			}
			if gain > most {
				best, most = c, gain
			}
		}
		if best == nil {
			break
		}
		for j := range probes {
			known[j] = max(known[j], best.says[j])
		}
		b.chosen[b.n], b.n = best.bound, b.n+1
	}
	return b.n > 0
}

// probes appends the anchor, and open cells to either side of the line from there to the goal.
func (h *Heuristic) probes(job *Job, cells []lattice.Cell) []lattice.Cell {
	const apart = 16
	t := job.Table
	from := t.Axial(job.Anchor)
	way, n := h.Goal.Sub(from), min(lattice.Span(from, h.Goal)/apart+1, maxProbes)
	aside := image.Pt(-way.Y, way.X).Div(8)
	cells = append(cells, job.Anchor)
	for i := 1; i < n; i++ {
		p := from.Add(way.Mul(i).Div(n + n/4)).Add(aside.Mul(i%3 - 1))
		if t.HasAxial(p) && t.Steps[t.AxialCell(p)] != 0 {
			cells = append(cells, t.AxialCell(p))
		}
	}
	return cells
}

// list makes the candidates, and returns the most that any says at the job's anchor.
func (b *bounds) list(l *Landmarks, job *Job) (most lattice.Cost) {
	sign := lattice.Cost(1)
	if job.Backward {
		sign = -1
	}
	b.candidates = slices.Grow(b.candidates[:0], 2*len(l.Planes))
	add := func(p *Plane, sign lattice.Cost) {
		b.candidates = b.candidates[:len(b.candidates)+1]
		c := &b.candidates[len(b.candidates)-1]
		c.bound = newBound(p, sign, job.Goals)
		c.says[0] = c.at(job.Anchor)
		most = max(most, c.says[0])
	}
	for i := range l.Planes {
		if p := &l.Planes[i]; p.To {
			add(p, sign)
		}
		if p := &l.Planes[i]; p.From {
			add(p, -sign)
		}
	}
	return most
}

// probe reads all cells but the anchor. One that is cut off says nothing of the path.
func (c *candidate) probe(cells []lattice.Cell) {
	for i := 1; i < len(cells); i++ {
		if c.says[i] = 0; c.levels[cells[i]] != math.MaxUint32 {
			c.says[i] = c.at(cells[i])
		}
	}
}
