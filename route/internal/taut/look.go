package taut

import (
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
)

// goalRows returns the first and last row, from the apex, that may have a goal.
func (s *Search) goalRows(f *frame) (first, last int) {
	rows, apex := &s.goals.rows[f.number&7], lattice.Dot(s.apex.at, f.across)
	return rows.first - apex, rows.last - apex
}

func (s *Search) hasGoalsIn(f *frame, row int) bool {
	first, last := s.goalRows(f)
	return uint(row-first) <= uint(last-first)
}

// look ends the line at the first goal among some columns of a row, which are in sight.
// The row must be one of the goalRows.
func (s *Search) look(f *frame, row, first, last int) {
	if s.survey != nil {
		s.inSight = append(s.inSight, span{f, row, first, last})
		return
	}
	goals := f.view(s.goals.bounds, s.apex.at)
	if first, last = max(first, goals.min.X), min(last, goals.max.X); first <= last && len(s.scratch.Goals) > 1 {
		first = s.firstMarked(f, row, first, last)
	}
	if first <= last {
		s.arrive(f.offset(first, row))
	}
}

// firstMarked returns a column beyond last if there is none.
func (s *Search) firstMarked(f *frame, row, first, last int) int {
	origin, line := f.locate(s.apex.at.Add(f.across.Mul(row)))
	column := origin + first
	for ; column <= origin+last; column += 64 - column&63 {
		if marks := s.goals.marks[f.along/2&3][f.index(column, line)] >> (column & 63); marks != 0 {
			return column - origin + bits.TrailingZeros64(marks)
		}
	}
	return column - origin
}
