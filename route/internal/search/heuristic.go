package search

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Heuristic estimates the cost between a cell and a search's one goal, and
// never overshoots. The zero Heuristic estimates 0.
//
// A little cheap ground would lower the estimate everywhere. So it takes the
// usual price for the whole distance, less all that cheaper cells could save,
// where that says more than the least price does. It is then not consistent:
// it may fall by more than a step costs.
type Heuristic struct {
	Goal image.Point
	// Weakness is how many times too low the estimate tends to be, from 1 to 4.
	// A weak one makes few ties, and says little about where to go next.
	Weakness int
	// Resolution is about the least by which the costs of two ways differ. In
	// buckets much wider than that, cells are expanded again and again.
	Resolution lattice.Cost

	lengths              lattice.Metric
	least, usual, saving lattice.Cost
	bounds               bounds
}

// Aim readies h for a job with one goal. The landmarks may be nil.
func (h *Heuristic) Aim(job *Job, landmarks *Landmarks, consistent bool) {
	t := job.Table
	h.Goal, h.lengths, h.least = t.Point(job.Goals[0]), t.Metric(1), lattice.Cost(job.leastPrice())
	h.usual, h.saving, h.bounds.n = 0, 0, 0
	from := t.Point(job.Anchor)
	if !consistent && t.Has(moves.Terrain) {
		usual, saving := t.UsualPrice(lattice.Span(from, h.Goal))
		h.usual, h.saving = lattice.Cost(usual), saving
	}
	price, gap := max(h.least, h.usual), lattice.Cost(t.Resolution)
	if t.Irregular <= t.Open/8 {
		gap = max(gap, price/8) // a few odd prices make few near ties
	}
	h.Weakness, h.Resolution = int(min(max(lattice.Cost(t.Mean)/price, 1), 4)), gap*lattice.StraightLength
	if landmarks != nil {
		h.bounds.choose(landmarks, job, h.At(job.Anchor, from))
	}
	if h.bounds.n > 0 { // so sharp an estimate puts many ways close together
		h.Weakness, h.Resolution = 1, h.Resolution/2
	}
}

// At returns the estimate at c, whose point is p. The hottest loops spell it
// out, as its parts are small enough to be inlined.
func (h *Heuristic) At(c lattice.Cell, p image.Point) lattice.Cost {
	return h.Sharpen(c, h.Price(h.Length(p)))
}

// Length returns the distance from p to the goal.
func (h *Heuristic) Length(p image.Point) lattice.Cost { return h.lengths.Between(p, h.Goal) }

// Price returns the least that so long a way can cost.
func (h *Heuristic) Price(length lattice.Cost) lattice.Cost {
	return max(length*h.least, length*h.usual-h.saving)
}

// Sharpen raises an estimate at c to what the landmarks say.
func (h *Heuristic) Sharpen(c lattice.Cell, estimate lattice.Cost) lattice.Cost {
	for i := range h.bounds.n {
		estimate = max(estimate, lattice.Cost(h.bounds.bounds[i].at(c))*h.bounds.unit)
	}
	return estimate
}
