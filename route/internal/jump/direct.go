package jump

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/search"
)

// tryDirect takes the canonical path as the best so far, if it is open.
func (s *Search) tryDirect(job *search.Job, local *moves.Local) bool {
	t, source := s.table, job.Sources[0]
	via, cost := s.direct(job, local)
	if cost >= s.best {
		return false
	}
	s.closed = append(s.closed, visit{source, uint32(lattice.None)}, visit{t.AxialCell(via), 0})
	s.arrive(cost)
	return true
}

func (s *Search) direct(job *search.Job, local *moves.Local) (via image.Point, cost lattice.Cost) {
	const short = 32
	t, source := s.table, job.Sources[0]
	start := t.Axial(source)
	// A unit that others avoid starts on irregular ground, so each step must be priced.
	if (t.Extras != nil || len(local.Cells) > 0) && lattice.Span(start, s.goal) <= short {
		via = t.Elbow(start, s.goal)
		return via, job.Walk(lattice.Line{start, via, s.goal})
	}
	via, ok := t.Direct(start, s.goal)
	if !ok || len(local.Cells) > 0 {
		return via, lattice.Infinite
	}
	price := t.Cheapest
	if t.Has(moves.Terrain | moves.Extras) {
		price = t.Price(source) + t.Extra(source).Price()
	}
	return via, t.Metric(lattice.Cost(price)).Between(start, s.goal)
}
