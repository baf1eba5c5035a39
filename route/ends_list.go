package route

import (
	"image"
	"math"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/search"
)

// mostListed is how many cells a predicate is asked about before the search. Up to
// there, that is cheaper than the slower search that asks as it goes.
const mostListed = 1 << 14

// listEnds puts in w.goals the ends that a search must know of, unless they stay
// unlisted. If the start is one, that is all. It reports false if the query must stop.
func (w *worker) listEnds(q *Query, meter *search.Meter) bool {
	t, e := w.table, &w.ends
	w.goals, e.unlisted = w.goals[:0], false
	switch {
	case e.near(w.sources[0]) && (q.Where == nil || q.Where(t.Point(w.sources[0]))):
		w.goals = append(w.goals, w.sources[0])
	case len(q.ToArea) == 0 && q.Within == nil && q.Where == nil:
		for _, p := range q.To {
			if c := t.Cell(p); w.mayEndAt(c) {
				w.goals = append(w.goals, c)
			}
		}
	case q.Where != nil && q.Algorithm != JPS && e.measure() > mostListed:
		e.unlisted = true
	default:
		return w.listIn(t.Bounds(), q.Where, meter)
	}
	w.goals = sortedSet(w.goals)
	return true
}

// listIn puts in w.goals the ends in a rectangle, or reports false if the query must stop.
func (w *worker) listIn(r image.Rectangle, where func(image.Point) bool, meter *search.Meter) bool {
	w.goals = w.goals[:0]
	w.ends.listed.Reset(w.table.Cells())
	for _, goal := range w.ends.goals {
		if !meter.Scan(w.listAround(goal, r, where)) {
			return false
		}
	}
	w.goals = sortedSet(w.goals)
	return true
}

// measure finds the bounds of all ends, and returns about how many there are.
func (e *ends) measure() (cells int64) {
	e.test.Bounds = image.Rectangle{}
	for _, goal := range e.goals {
		box := e.bounds(goal)
		e.test.Bounds, cells = e.test.Bounds.Union(box), cells+int64(box.Dx())*int64(box.Dy())
	}
	return cells
}

func (e *ends) bounds(goal image.Rectangle) image.Rectangle {
	floor := e.table.World().FloorBounds(goal.Min.Y)
	goal.Min = goal.Min.Sub(e.grow)
	return goal.Inset(-lattice.FloorSqrt(e.reach)).Intersect(floor)
}

// listAround lists the ends of one goal in a rectangle, and returns how many cells it looked at.
// A path from outside meets their rim first, or else a link's end, so those are
// enough, unless a predicate may reject them. Its columns and rows are flipped.
func (w *worker) listAround(goal, in image.Rectangle, where func(image.Point) bool) (cells int) {
	t, e, box := w.table, &w.ends, w.table.Layout.FlipRect(w.ends.bounds(goal).Intersect(in))
	goal.Min = goal.Min.Sub(e.grow)
	goal = t.Layout.FlipRect(goal)
	list := func(c lattice.Cell) {
		if cells++; !e.listed.Has(c) && w.mayEndAt(c) {
			if e.listed.Add(c); where == nil || where(t.Point(c)) {
				w.goals = append(w.goals, c)
			}
		}
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		left, right := e.row(goal, y)
		aboveLeft, aboveRight := e.row(goal, y-1)
		belowLeft, belowRight := e.row(goal, y+1)
		cell := func(x int) lattice.Cell { return t.RowStart(y) + lattice.Cell(min(max(x, box.Min.X), box.Max.X)) }
		inner, innerEnd := cell(max(left, aboveLeft, belowLeft)+1), cell(min(right, aboveRight, belowRight)-1)
		for c, end := cell(left), cell(right); c < end; c++ {
			if c != inner || c >= innerEnd || where != nil {
				list(c)
				continue
			}
			for _, link := range t.LinkEnds[moves.FirstEnd(t.LinkEnds, inner):moves.FirstEnd(t.LinkEnds, innerEnd)] {
				list(link.Cell)
			}
			c = innerEnd - 1
		}
	}
	return cells + box.Dy()
}

// row returns the columns, from left to before right, that are in reach of a goal in a row.
func (e *ends) row(goal image.Rectangle, y int) (left, right int) {
	nearest := min(max(y, goal.Min.Y), goal.Max.Y-1)
	dy := max(y-nearest, nearest-y)
	spare := e.reach - int64(dy)*int64(dy)
	switch l := e.table.Layout; {
	case spare < 0:
		return math.MaxInt32 / 2, math.MinInt32 / 2
	case l.Hex():
		steps, shear := lattice.FloorSqrt(e.reach), l.Shear(y)-l.Shear(nearest)
		return goal.Min.X - steps + shear + max(nearest-y, 0), goal.Max.X + steps + shear - max(y-nearest, 0)
	}
	return goal.Min.X - lattice.FloorSqrt(spare), goal.Max.X + lattice.FloorSqrt(spare)
}
