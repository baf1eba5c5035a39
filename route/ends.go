package route

import (
	"image"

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
		e.goals = t.World().AppendParts(e.goals, area)
	}
	switch {
	case len(e.goals) > 0:
	case len(q.ToArea) > 0:
		return w.router.m.CheckPoint("goal area at", q.ToArea[0].Min)
	default:
		e.goals = t.World().AppendParts(e.goals, t.Bounds())
	}
	if q.Within != nil {
		e.reach, e.grow = lattice.SquaredRadius(*q.Within, anywhere), image.Pt(t.Size-1, t.Size-1)
	} else if q.Where == nil && !q.Nearest && !e.hasFoothold() {
		return w.blocked("goal", e.goals[0].Min)
	}
	return nil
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
