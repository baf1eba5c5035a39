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

	lengths              lattice.Metric
	least, usual, saving lattice.Cost
	bounds               bounds
}

// Aim readies h for a job with one goal. The landmarks may be nil.
func (h *Heuristic) Aim(job *Job, landmarks *Landmarks, consistent bool) {
	t := job.Table
	h.Goal, h.lengths = t.Point(job.Goals[0]), t.Metric(1)
	h.least, h.usual, h.saving = lattice.Cost(job.leastPrice()), 0, 0
	from := t.Point(job.Anchor)
	if !consistent && job.Price == nil && t.Has(moves.Terrain) {
		usual, saving := t.UsualPrice(lattice.Span(from, h.Goal))
		h.usual, h.saving = lattice.Cost(usual), saving
	}
	h.bounds.choose(landmarks, job, h.ByDistance(from))
}

// ByDistance returns the estimate at p without the landmarks.
func (h *Heuristic) ByDistance(p image.Point) lattice.Cost {
	length := h.lengths.Between(p, h.Goal)
	return max(length*h.least, length*h.usual-h.saving)
}

// At returns the estimate at c, whose point is p.
func (h *Heuristic) At(c lattice.Cell, p image.Point) lattice.Cost {
	if h.bounds.n == 0 {
		return h.ByDistance(p)
	}
	return max(h.ByDistance(p), h.bounds.at(c))
}
