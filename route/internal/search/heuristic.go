package search

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Heuristic estimates the cost between a cell and a search's goals, and
// never overshoots.
//
// A little cheap ground would lower the estimate everywhere. So it takes the
// usual price for the whole distance, less all that cheaper cells could save,
// where that says more than the goal's approach does. It is then not consistent:
// it may fall by more than a step costs.
//
// Of many goals it aims at the middle, and takes off how far from there they lie.
// Its points are axial coordinates.
type Heuristic struct {
	Goal    image.Point
	Lengths lattice.Metric
	// Linked tells that the distance to Goal is LinkedLength, and not by Lengths.
	Linked bool
	// Expiry is the priority from which a search would gain by [Scratch.Widen].
	Expiry lattice.Cost
	// Weakness is how many times too low the estimate tends to be, from 1 to 4.
	// A weak one makes few ties, and says little about where to go next.
	Weakness int
	// Resolution is about the least by which the costs of two ways differ. In
	// buckets much wider than that, cells are expanded again and again.
	Resolution lattice.Cost

	approach              approach
	usual                 lattice.Cost // a price
	approachOff, usualOff lattice.Cost // what is taken off the estimate by each
	bounds                bounds
	shortcuts             entranceFinder
}

// Zero has h estimate 0.
func (h *Heuristic) Zero() {
	h.Lengths, h.approachOff, h.usualOff, h.bounds.n, h.Linked = lattice.Metric{}, 0, 0, 0, false
}

// Aim readies h for a job with goals. The landmarks may be nil.
func (h *Heuristic) Aim(job *Job, landmarks *Landmarks, consistent bool) {
	t := job.Table
	least := lattice.Cost(job.leastPrice())
	h.Lengths, h.usual, h.usualOff, h.bounds.n = t.Metric(1), 0, 0, 0
	from, spread := t.Axial(job.Anchor), h.centre(job)
	span := lattice.Span(from, h.Goal)
	if !consistent && t.Has(moves.Terrain) {
		usual, saving := t.UsualPrice(span)
		h.usual, h.usualOff = lattice.Cost(usual), saving+spread*lattice.Cost(usual)
	}
	price, gap := max(least, h.usual), lattice.Cost(t.Resolution)
	h.Linked, h.Expiry = t.Has(moves.Links), lattice.Infinite
	if h.approach.flat(least); t.Has(moves.Terrain|moves.Extras) && job.Price == nil && !h.Linked { // a link crosses no rings
		if c := t.AxialCell(h.Goal); lattice.Cost(t.Price(c)+t.Extra(c).Price()) > price {
			h.approach.survey(job, h.Goal, span)
		}
	}
	if h.approachOff = h.approach.cost(spread); h.Linked {
		h.shortcuts.price, h.shortcuts.horizon = price, 0
		if consistent { // it cannot be widened later
			h.shortcuts.horizon = h.Lengths.Between(from, h.Goal) + 8*t.Straight()
		}
		h.widen(job)
	}
	if t.Irregular <= t.Open/8 {
		gap = max(gap, price/8) // a few odd prices make few near ties
	}
	h.Weakness, h.Resolution = int(min(max(lattice.Cost(t.Mean)/price, 1), 4)), gap*t.Straight()
	if h.Consult(landmarks, job) { // so sharp an estimate puts many ways close together
		h.Weakness, h.Resolution = 1, h.Resolution/2
	}
}

// widen heeds the links up to three times as far from the goal as before.
func (h *Heuristic) widen(job *Job) {
	s := &h.shortcuts
	s.find(job, h.Goal, 3*s.horizon)
	if h.Expiry = lattice.Infinite; s.cut && !s.full && s.horizon < farAway {
		h.Expiry = h.Price(s.horizon)
	}
}

// centre sets h.Goal, and returns the distance from there to the furthest goal.
func (h *Heuristic) centre(job *Job) (spread lattice.Cost) {
	t := job.Table
	if len(job.Goals) == 1 {
		h.Goal = t.Axial(job.Goals[0])
		return 0
	}
	if job.Test != nil {
		r := job.Test.Bounds
		h.Goal = t.Layout.ToAxial(r.Min.Add(r.Size().Div(2)))
		if spread = h.Lengths.Between(t.Layout.ToAxial(r.Min), h.Goal); t.Hex() { // no corner is much further
			spread += 2 * t.Straight()
		}
		return spread
	}
	var box image.Rectangle
	for _, c := range job.Goals {
		box = box.Union(lattice.Square(t.Axial(c), 1))
	}
	h.Goal = box.Min.Add(box.Size().Div(2))
	for _, c := range job.Goals {
		spread = max(spread, h.Lengths.Between(t.Axial(c), h.Goal))
	}
	return spread
}

// At returns the estimate at c, whose point is p. The hottest loops spell it
// out, as its parts are small enough to be inlined.
func (h *Heuristic) At(c lattice.Cell, p image.Point) lattice.Cost {
	if h.Linked {
		return h.Sharpen(c, h.Price(h.LinkedLength(p)))
	}
	return h.Sharpen(c, h.Price(h.Lengths.Between(p, h.Goal)))
}

// LinkedLength returns the distance from p to the goal, where there are links.
func (h *Heuristic) LinkedLength(p image.Point) lattice.Cost { return h.shortcuts.length(p) }

// Price returns the least that so long a way can cost.
func (h *Heuristic) Price(length lattice.Cost) lattice.Cost {
	return max(h.approach.cost(length)-h.approachOff, length*h.usual-h.usualOff, 0)
}

// Sharpen raises an estimate at c to what the landmarks say.
func (h *Heuristic) Sharpen(c lattice.Cell, estimate lattice.Cost) lattice.Cost {
	for i := range h.bounds.n {
		estimate = max(estimate, h.bounds.chosen[i].at(c))
	}
	return estimate
}
