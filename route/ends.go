package route

import (
	"image"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/search"
)

// ends is where a query's path may end: the positions near enough to one of its
// goals that its predicate accepts. All distances here are squared.
type ends struct {
	table *moves.Table
	goals []image.Rectangle // as given, but each cut to a floor or the map; a point is one cell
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

// No two cells of a floor are further apart than anywhere. Those of two floors are.
const anywhere, otherFloor = 4 * grid.MaxSide * grid.MaxSide, anywhere + 1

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
		e.addArea(area)
	}
	switch {
	case len(e.goals) > 0:
	case len(q.ToArea) > 0:
		return w.router.m.CheckPoint("goal area at", q.ToArea[0].Min)
	default:
		e.addArea(t.Bounds())
	}
	if q.Within != nil {
		const slack = 1 + 1e-14 // so that math.Sqrt(13) reaches 2,3
		e.reach, e.grow = int64(min(*q.Within**q.Within*slack, anywhere)), image.Pt(t.Size-1, t.Size-1)
	} else if q.Where == nil && !q.Nearest && !e.hasFoothold() {
		return w.blocked("goal", e.goals[0].Min)
	}
	return nil
}

func (e *ends) addArea(area image.Rectangle) {
	world := e.table.World()
	for i, last := world.FloorOf(area.Min.Y), world.FloorOf(area.Max.Y); i <= last; i++ {
		floor := e.table.Bounds()
		if world.Floors != nil {
			floor = world.Floors[i]
		}
		if part := area.Intersect(floor); !part.Empty() {
			e.goals = append(e.goals, part)
		}
	}
}

func (e *ends) hasFoothold() bool {
	for _, goal := range e.goals {
		for y := goal.Min.Y; y < goal.Max.Y; y++ {
			for x := goal.Min.X; x < goal.Max.X; x++ {
				if e.table.CanStand(e.table.Cell(image.Pt(x, y))) {
					return true
				}
			}
		}
	}
	return false
}

// near reports whether c is near enough to a goal.
func (e *ends) near(c lattice.Cell) bool {
	return e.distanceTo(c, e.grow, e.reach) <= e.reach
}

// distance returns how far c is from the closest goal as given.
func (e *ends) distance(c lattice.Cell) int64 { return e.distanceTo(c, image.Point{}, 0) }

// distanceTo is distance for stretched goals. It stops at one that is near enough.
func (e *ends) distanceTo(c lattice.Cell, grow image.Point, enough int64) int64 {
	p, least, world := e.table.Point(c), int64(otherFloor), e.table.World()
	top, bottom := 0, world.Height
	if world.Floors != nil {
		floor := world.FloorBounds(p.Y)
		top, bottom = floor.Min.Y, floor.Max.Y
	}
	for _, goal := range e.goals {
		if goal.Min.Y < top || goal.Min.Y >= bottom {
			continue
		}
		goal.Min = goal.Min.Sub(grow)
		if least = min(least, e.table.Layout.SquaredDistance(p, goal)); least <= enough {
			break
		}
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
	floor := e.table.World().FloorBounds(goal.Min.Y)
	goal.Min = goal.Min.Sub(e.grow)
	return goal.Inset(-floorSqrt(e.reach)).Intersect(floor)
}

// listAround lists the ends of one goal, and returns how many cells it looked at.
// A path from outside meets their rim first, or else a link's end, so those are
// enough, unless a predicate may reject them. Its columns and rows are flipped.
func (w *worker) listAround(goal image.Rectangle, where func(image.Point) bool) (cells int) {
	t, e, box := w.table, &w.ends, w.table.Flip(w.ends.bounds(goal))
	goal.Min = goal.Min.Sub(e.grow)
	goal = t.Flip(goal)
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
			for _, link := range t.LinkEnds[t.FirstEnd(inner):t.FirstEnd(innerEnd)] {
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
		steps, shear := floorSqrt(e.reach), l.Shear(y)-l.Shear(nearest)
		return goal.Min.X - steps + shear + max(nearest-y, 0), goal.Max.X + steps + shear - max(y-nearest, 0)
	}
	return goal.Min.X - floorSqrt(spare), goal.Max.X + floorSqrt(spare)
}

// floorSqrt is exact for every distance on a map.
func floorSqrt(n int64) int { return int(math.Sqrt(float64(n))) }
