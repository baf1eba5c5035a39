package taut

import (
	"image"
	"math/bits"

	"github.com/waysight/waysight/route/internal/search"
)

// goalRows returns the first and last row, from the apex, that the goals' bounds have.
func (s *Search) goalRows(f *frame) (first, last int) {
	rows, apex := &s.goals.rows[f.number&7], dot(s.apex.at, f.across)
	return rows.first - apex, rows.last - apex
}

func (s *Search) hasGoalsIn(f *frame, row int) bool {
	first, last := s.goalRows(f)
	return uint(row-first) <= uint(last-first)
}

// look ends the line at the first goal among some columns of a row, which are in sight.
// The row must be one of the goalRows.
func (s *Search) look(f *frame, row, first, last int) {
	goals := f.view(s.goals.bounds, s.apex.at)
	switch first, last = max(first, goals.min.X), min(last, goals.max.X); {
	case first > last:
	case s.scratch.Test != nil:
		s.inSight = append(s.inSight, span{f.offset(first, row), f.ahead, last - first + 1})
	case len(s.goals.points) == 1:
		s.arrive(f.offset(first, row))
	default:
		origin, line := f.locate(s.apex.at.Add(f.across.Mul(row)))
		for column := origin + first; column <= origin+last; column = column | 63 + 1 {
			if marks := s.goals.marks[f.along/2&3][f.index(column, line)] >> (column & 63); marks != 0 {
				if first = column - origin + bits.TrailingZeros64(marks); first <= last {
					s.arrive(f.offset(first, row))
				}
				return
			}
		}
	}
}

// span is some points of a row, by the first one's offset from the apex.
type span struct {
	first, step image.Point
	points      int
}

// ask puts the job's Test to the points in sight, but not to those too far away to matter.
// It reports false if the meter ended that.
func (s *Search) ask(meter *search.Meter) bool {
	rows := s.inSight
	s.inSight = s.inSight[:0]
	for _, row := range rows {
		if !meter.Scan(row.points) {
			return false
		}
		for v := row.first; row.points > 0 && s.apex.cost+length(v) < s.best; v, row.points = v.Add(row.step), row.points-1 {
			if s.scratch.Passes(s.table.AxialCell(s.apex.at.Add(v)), meter) {
				s.arrive(v)
			}
		}
	}
	return true
}
