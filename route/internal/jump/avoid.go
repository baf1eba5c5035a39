package jump

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/route/internal/search"
)

// findAvoiding is Find for a job with avoided cells. Marking them takes longer
// than many a search, and most are far from the path. So it first ignores them
// all, then heeds those that its path stepped on, and only then the rest. A path
// that steps on none is a cheapest one, since ignoring cells raises no cost.
func (s *Search) findAvoiding(job *search.Job, landmarks *search.Landmarks, meter *search.Meter) bool {
	t := s.table
	span := lattice.Span(t.Point(job.Anchor), t.Point(job.Goals[0]))
	if mostlyMissed := int64(len(job.Avoid.Cells))*int64(span) < int64(t.Open); mostlyMissed {
		s.steppedOn = s.steppedOn[:0]
		for range 2 {
			if !s.find(job, s.steppedOn, landmarks, meter) {
				return false
			}
			if !s.noteSteppedOn(job.Avoid) {
				return true
			}
		}
	}
	return s.find(job, job.Avoid.Cells, landmarks, meter)
}

// noteSteppedOn reports whether the path just found has any avoided cell.
func (s *Search) noteSteppedOn(avoid *lattice.CellSet) bool {
	t, before := s.table, len(s.steppedOn)
	s.line = s.Trace(s.line)
	for i, to := range s.line[1:] {
		offset := t.Offset[lattice.Toward(to.Sub(s.line[i]))]
		for c, end := t.Cell(s.line[i]), t.Cell(to); c != end; c += offset {
			if avoid.Has(c) {
				s.steppedOn = append(s.steppedOn, c)
			}
		}
	}
	return len(s.steppedOn) > before
}
