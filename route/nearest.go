package route

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// aimAtNearest makes w.goals the cells closest to q's goals that the unit may
// be able to reach. If it can reach any of them, the cheapest is the answer,
// with no need to flood the map. It reports false, and leaves no goals, if
// looking for them takes longer than a flood would.
func (w *worker) aimAtNearest(q *Query) bool {
	t := w.table
	w.goals = w.goals[:0]
	closest, work := int64(math.MaxInt64), 0
	consider := func(goal, p image.Point) {
		d, c := squaredDistance(goal, p), t.Cell(p)
		if d < closest && w.mayEndAt(p) && w.mayReach(q, c) {
			closest = d
		}
	}
	// The start itself qualifies, so the rings end there at the latest.
	for radius := 0; int64(radius)*int64(radius) <= closest; radius++ {
		for _, goal := range q.To {
			for i := -radius; i <= radius; i++ {
				consider(goal, goal.Add(image.Pt(i, -radius)))
				consider(goal, goal.Add(image.Pt(i, radius)))
				consider(goal, goal.Add(image.Pt(-radius, i)))
				consider(goal, goal.Add(image.Pt(radius, i)))
			}
			if work += 8*radius + 4; work > 4*len(t.Steps) {
				return false
			}
		}
	}
	w.aimAt(q.To, closest)
	return true
}

// aimAt makes w.goals the cells at a squared distance from one of the points.
// It ignores the regions, so that the search is the same however old they are.
func (w *worker) aimAt(points []image.Point, distance int64) {
	w.goals = w.goals[:0]
	for dx := int64(0); dx*dx <= distance; dx++ {
		dy := int64(math.Sqrt(float64(distance - dx*dx)))
		if dx*dx+dy*dy != distance {
			continue
		}
		x, y := int(dx), int(dy)
		for _, centre := range points {
			for _, v := range [...]image.Point{{x, y}, {-x, y}, {x, -y}, {-x, -y}} {
				if p := centre.Add(v); w.mayEndAt(p) {
					w.goals = append(w.goals, w.table.Cell(p))
				}
			}
		}
	}
	w.goals = sortedSet(w.goals)
}

func (w *worker) mayEndAt(p image.Point) bool {
	c := w.table.Cell(p)
	return p.In(w.table.Bounds()) && w.table.CanStand(c) && !has(w.avoid, c)
}

// nearestSettled returns, of the cells that the last search settled, the one
// closest to any of the goals, and of those the cheapest, with its squared
// distance.
func (w *worker) nearestSettled(goals []image.Point) (lattice.Cell, int64) {
	byRow := func(p image.Point, y int) int { return cmp.Compare(p.Y, y) }
	w.targets = append(w.targets[:0], goals...)
	slices.SortFunc(w.targets, func(a, b image.Point) int { return byRow(a, b.Y) })

	best, closest, costs := w.sources[0], int64(math.MaxInt64), &w.scratch.Costs
	for _, c := range slices.Backward(w.scratch.Settled) {
		p := w.table.Point(c)
		reach := int(min(math.Sqrt(float64(closest))+1, float64(w.table.Height)))
		first, _ := slices.BinarySearchFunc(w.targets, p.Y-reach, byRow)
		for _, goal := range w.targets[first:] {
			if goal.Y > p.Y+reach {
				break
			}
			if d := squaredDistance(p, goal); d < closest || d == closest && costs.At(c) < costs.At(best) {
				best, closest = c, d
			}
		}
	}
	return best, closest
}

func squaredDistance(a, b image.Point) int64 {
	dx, dy := int64(a.X-b.X), int64(a.Y-b.Y)
	return dx*dx + dy*dy
}
