package route

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/search"
)

// ends is where a query's path may end: the positions near enough to one of its
// goals that its predicate accepts. All distances here are squared.
type ends struct {
	table *moves.Table
	goals []image.Rectangle // as given, but cut to the map; a point is one cell
	// An end is at most reach from a goal that is stretched up and left by grow.
	reach int64
	grow  image.Point

	// unlisted tells that they are too many to list, so the search uses test.
	unlisted bool
	test     search.GoalTest
	listed   lattice.CellSet
}

// mostListed is how many cells a predicate is asked about before the search. Up to
// there, that is cheaper than the slower search that asks as it goes.
const mostListed = 1 << 14

// setEnds takes the goals of q.
func (w *worker) setEnds(q *Query) error {
	t, e := w.table, &w.ends
	e.table, e.goals, e.reach, e.grow = t, e.goals[:0], 0, image.Point{}
	for _, p := range q.To {
		if _, err := w.cell("goal", p); err != nil {
			return err
		}
		e.goals = append(e.goals, lattice.Square(p, 1))
	}
	for _, area := range q.ToArea {
		if area.Empty() {
			return badQuery("the goal area from %d,%d to %d,%d has no cells", area.Min.X, area.Min.Y, area.Max.X, area.Max.Y)
		}
		if area = area.Intersect(t.Bounds()); !area.Empty() {
			e.goals = append(e.goals, area)
		}
	}
	switch {
	case len(e.goals) > 0:
	case len(q.ToArea) > 0:
		return &grid.PointError{Role: "goal area at", Point: q.ToArea[0].Min, Err: grid.ErrOffMap, Detail: fmt.Sprintf("it is %d×%d", t.Width, t.Height)}
	default:
		e.goals = append(e.goals, t.Bounds())
	}
	if q.Within != nil {
		const anywhere, slack = 2 * grid.MaxSide * grid.MaxSide, 1 + 1e-14 // so that math.Sqrt(13) reaches 2,3
		e.reach, e.grow = int64(min(*q.Within**q.Within*slack, anywhere)), image.Pt(t.Size-1, t.Size-1)
	} else if q.Where == nil && !q.Nearest && !slices.ContainsFunc(e.goals, e.hasFoothold) {
		return w.blocked("goal", e.goals[0].Min)
	}
	return nil
}

func (e *ends) hasFoothold(goal image.Rectangle) bool {
	for p := range lattice.Points(goal) {
		if e.table.CanStand(e.table.Cell(p)) {
			return true
		}
	}
	return false
}

// near reports whether c is near enough to a goal.
func (e *ends) near(c lattice.Cell) bool {
	p := e.table.Point(c)
	for _, goal := range e.goals {
		if goal.Min = goal.Min.Sub(e.grow); lattice.SquaredDistance(p, goal) <= e.reach {
			return true
		}
	}
	return false
}

// distance returns how far c is from the closest goal as given.
func (e *ends) distance(c lattice.Cell) int64 {
	p, least := e.table.Point(c), int64(math.MaxInt64)
	for _, goal := range e.goals {
		least = min(least, lattice.SquaredDistance(p, goal))
	}
	return least
}

// mayEndAt reports whether a path from elsewhere can end at c.
func (w *worker) mayEndAt(c lattice.Cell) bool { return w.table.CanStand(c) && w.extras.At(c) >= 0 }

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
		e.listed.Reset(t.Cells())
		for _, goal := range e.goals {
			if !meter.Scan(w.listAround(goal, q.Where)) {
				return false
			}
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
	goal.Min = goal.Min.Sub(e.grow)
	return goal.Inset(-floorSqrt(e.reach)).Intersect(e.table.Bounds())
}

// listAround lists the ends of one goal, and returns how many cells it looked at.
// A path from outside meets their rim first, so that is enough, unless a predicate
// may reject it.
func (w *worker) listAround(goal image.Rectangle, where func(image.Point) bool) (cells int) {
	t, e, box := w.table, &w.ends, w.ends.bounds(goal)
	goal.Min = goal.Min.Sub(e.grow)
	// margin returns how far to each side of the goal the ends of a row lie.
	margin := func(y int) int {
		if left := e.reach - lattice.SquaredDistance(image.Pt(goal.Min.X, y), goal); left >= 0 {
			return floorSqrt(left)
		}
		return -grid.MaxSide * 2
	}
	list := func(from, to, y int) {
		for x := max(from, 0); x < min(to, t.Width); x, cells = x+1, cells+1 {
			if c := t.Cell(image.Pt(x, y)); !e.listed.Has(c) && w.mayEndAt(c) {
				if e.listed.Add(c); where == nil || where(image.Pt(x, y)) {
					w.goals = append(w.goals, c)
				}
			}
		}
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		outer, inner := margin(y), min(margin(y-1), margin(y), margin(y+1))-1
		if left, right := goal.Min.X-inner, goal.Max.X+inner; left < right && where == nil {
			list(goal.Min.X-outer, left, y)
			list(right, goal.Max.X+outer, y)
		} else {
			list(goal.Min.X-outer, goal.Max.X+outer, y)
		}
	}
	return cells + box.Dy()
}

// floorSqrt is exact for every distance on a map.
func floorSqrt(n int64) int { return int(math.Sqrt(float64(n))) }
