package route

import (
	"image"
	"slices"

	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/search"
)

// mayReachGoalFloor is false only if no links lead from the start's floor to a goal's.
func (w *worker) mayReachGoalFloor(meter *search.Meter) bool {
	t, world := w.table, w.world
	if len(world.Floors) < 2 {
		return true
	}
	w.floorsReached = slices.Grow(w.floorsReached[:0], len(world.Floors))[:len(world.Floors)]
	clear(w.floorsReached)
	reached := func(p image.Point) *bool { return &w.floorsReached[world.FloorOf(p.Y)] }
	*reached(t.Point(w.sources[0])) = true
	for grew := true; !slices.ContainsFunc(w.ends.goals, func(goal image.Rectangle) bool { return *reached(goal.Min) }); {
		if !grew || !meter.Wanted() {
			return false
		}
		grew = false
		for i := range 2 * len(t.LinkEnds) { // down the map and up again, as stairs mostly go
			e := t.LinkEnds[min(i, 2*len(t.LinkEnds)-1-i)]
			if far := reached(t.Point(e.Far)); e.Out != moves.Closed && !*far && *reached(t.Point(e.Cell)) {
				*far, grew = true, true
			}
		}
	}
	return true
}
