package jump

import (
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/route/internal/search"
)

// findAmongLocal is Find for a job with its own avoided cells or extras. Marking
// them takes longer than many a search, and most are far from the path. So it
// first ignores them all, then heeds those that its path stepped on, and only then
// the rest. A path that steps on none is a cheapest one, since ignoring them
// raises no cost.
func (s *Search) findAmongLocal(job *search.Job, landmarks *search.Landmarks, meter *search.Meter) bool {
	t, n, span := s.table, int64(len(job.Local.Cells)), int64(job.Span())
	mostlyMissed, dearToRepeat := n*span < int64(t.Open), n < span && isLong(job)
	if mostlyMissed && !dearToRepeat && !job.Record {
		s.heeded.Reset(t)
		for _, c := range job.Local.Freed {
			s.heeded.Set(c, job.Local.At(c))
		}
		for range 2 {
			if !s.find(job, &s.heeded, landmarks, meter) {
				return false
			}
			if !s.heedSteppedOn(job) {
				return true
			}
		}
	}
	return s.find(job, job.Local, landmarks, meter)
}

// heedSteppedOn reports whether the path just found enters any cell that was ignored.
func (s *Search) heedSteppedOn(job *search.Job) bool {
	t, before := s.table, len(s.heeded.Cells)
	if s.line = s.Trace(s.line); job.Backward {
		slices.Reverse(s.line) // to end at the start, which is not entered
	}
	for leg := range s.line.Legs() {
		if leg.Dir == lattice.ByLink { // which heeds them all
			continue
		}
		for c, end := t.AxialCell(leg.From), t.AxialCell(leg.To); c != end; c += t.Offset[leg.Dir] {
			if job.Local.Has(c) {
				s.heeded.Set(c, job.Local.At(c))
			}
		}
	}
	return len(s.heeded.Cells) > before
}

// mark makes jump points of some cells and those around them. It reports false if
// the query is cancelled.
func (s *Search) mark(cells []lattice.Cell, meter *search.Meter) bool {
	for i, c := range cells {
		if i%1024 == 1023 && !meter.Wanted() {
			return false
		}
		s.marks.add(s.planes, s.table.Axial(c))
	}
	return true
}

func (s *Search) isMarked(c lattice.Cell) bool {
	return s.marks.any() && s.marks.stops.has(s.planes.layout.Place(lattice.W, s.table.Axial(c)))
}
