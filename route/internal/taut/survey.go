package taut

import (
	"image"
	"sort"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/route/internal/search"
)

// Survey asks for the closest cells to some goals that a line within a limit can reach.
type Survey struct {
	Bounds   image.Rectangle          // of the goals
	Distance func(lattice.Cell) int64 // to the closest of them, squared
	Closest  []lattice.Cell           // the answer, with repeats
}

// Survey is Find for that. It heads for the goals, and ends when nothing in the queue can
// come as close to them as a cell that it has seen. The job has one source, and its goals don't matter.
func (s *Search) Survey(p *Planes, job *search.Job, survey *Survey, scratch *search.Scratch, meter *search.Meter) {
	s.begin(p, job, scratch)
	s.survey, survey.Closest = survey, append(survey.Closest[:0], job.Sources[0])
	s.goals.bounds, s.goals.aim = boxOf(survey.Bounds), boxOf(survey.Bounds)
	s.goals.setReach(p, survey.Distance(job.Sources[0]))
	s.run(meter)
}

// span is some columns of a row.
type span struct {
	*frame
	row, first, last int
}

// measure keeps the closest of the points in sight. It reports false if the meter ended that.
func (s *Search) measure(meter *search.Meter) bool {
	spans := s.inSight
	s.inSight = s.inSight[:0]
	for _, span := range spans {
		first, last := s.worthMeasuring(span)
		if first <= last && !meter.Scan(last-first+1) {
			return false
		}
		least, closest := s.goals.reach, &s.survey.Closest
		for column := first; column <= last; column++ {
			c := s.cellAt(span.offset(column, span.row))
			if distance := s.survey.Distance(c); distance < least {
				least, *closest = distance, append((*closest)[:0], c)
			} else if distance == least {
				*closest = append(*closest, c)
			}
		}
		if least < s.goals.reach {
			s.goals.setReach(s.planes, least)
		}
	}
	return true
}

// worthMeasuring cuts a span to what is within reach of the goals' bounds, and within the limit.
func (s *Search) worthMeasuring(in span) (first, last int) {
	goals := in.view(s.goals.bounds, s.apex.at)
	spare := s.goals.reach - lattice.Squared(image.Pt(0, goals.gap(image.Pt(0, in.row)).Y))
	if spare < 0 {
		return 0, -1
	}
	more := lattice.FloorSqrt(spare)
	first, last = max(in.first, goals.min.X-more), min(in.last, goals.max.X+more)
	tooFar := func(column int) bool { return s.apex.cost+length(image.Pt(column, in.row)) >= s.best }
	if first <= last && tooFar(last) {
		last = first + sort.Search(last-first, func(i int) bool { return tooFar(first + i) }) - 1
	}
	return first, last
}
