// Package lookout joins sight to paths: it has a path end where a goal is seen.
package lookout

import (
	"context"
	"image"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/route"
	"github.com/waysight/waysight/sight"
)

// Finder finds the cells from which a path's goals are seen.
type Finder struct {
	goals        []image.Rectangle // cut to the map and its floors; a point is one cell
	ofOne, ofAll sight.View
}

// Restrict has q end only where some cell of the unit sees a goal, and is within
// q.Within of that same goal. Any q.Where must hold too.
func (l *Finder) Restrict(ctx context.Context, scene *sight.Scene, m *grid.Map, q *route.Query, size int) error {
	if err := l.setGoals(m, q); err != nil || len(l.goals) == 0 {
		return err // with no goal, the search says what is wrong
	}
	cells, err := l.find(ctx, scene, q.Within)
	if err != nil {
		return err
	}
	if q.Within == nil {
		q.Within = new(l.reach(store.Of(m), cells))
	}
	also := q.Where
	q.Where = func(at image.Point) bool {
		for p := range lattice.Points(lattice.Square(at, max(size, 1)).Intersect(m.Bounds())) {
			if cells.Has(p) {
				return also == nil || also(at)
			}
		}
		return false
	}
	return nil
}

func (l *Finder) setGoals(m *grid.Map, q *route.Query) error {
	l.goals = l.goals[:0]
	for _, goal := range q.To {
		if err := m.CheckPoint("goal", goal); err != nil {
			return err
		}
		l.goals = append(l.goals, lattice.Square(goal, 1))
	}
	for _, area := range q.ToArea {
		l.goals = store.Of(m).AppendParts(l.goals, area)
	}
	return nil
}

func (l *Finder) find(ctx context.Context, scene *sight.Scene, radius *float64) (*sight.View, error) {
	if len(l.goals) == 1 && l.goals[0].Size() == image.Pt(1, 1) { // spared the union's bit for each cell of the map
		return &l.ofOne, scene.SeenFrom(sight.Query{From: l.goals[0].Min, Radius: radius}, &l.ofOne)
	}
	l.ofAll.Clear()
	for _, area := range l.goals {
		for goal := range lattice.Points(area) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if err := scene.SeenFrom(sight.Query{From: goal, Radius: radius}, &l.ofOne); err != nil {
				return nil, err
			}
			if err := l.ofAll.Merge(&l.ofOne); err != nil {
				return nil, err
			}
		}
	}
	return &l.ofAll, nil
}

// reach returns a distance from the goals that takes in all of cells. Any such
// gives the same cost, but the less it is, the better the search can aim.
func (l *Finder) reach(w *store.World, cells *sight.View) float64 {
	const mostMeasured = 16
	goals := l.goals[:min(len(l.goals), mostMeasured)]
	var furthest int64
	for p := range cells.All() {
		floor := w.FloorBounds(p.Y)
		across := int64(floor.Dx() + floor.Dy())
		least := across * across
		for i := 0; i < len(goals) && least > furthest; i++ {
			if goals[i].Min.In(floor) {
				least = min(least, w.Layout.SquaredDistance(p, goals[i]))
			}
		}
		furthest = max(furthest, least)
	}
	return math.Sqrt(float64(furthest))
}
