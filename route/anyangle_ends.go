package route

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/route/internal/search"
)

// findUnlistedLine is findGoal for the shortest line to ends that are too many to list. A scan
// meets a cell from many corners, so it doesn't ask as it goes. It lists the ends in ever wider
// squares round the start, until one has a line that is too short to have left its square.
func (w *worker) findUnlistedLine(q *Query, meter *search.Meter, p *Path) (found bool) {
	t, e, limit := w.table, &w.ends, w.limit
	e.unlisted = false
	for radius, whole := 16, false; !found && !whole && !meter.Stopped(); radius *= 2 {
		square, inside := lattice.Square(t.Point(w.sources[0]), 1).Inset(-radius), lattice.Cost(radius-1)*t.CheapestWalk()[lattice.E]
		if whole = e.test.Bounds.In(square) || inside >= limit; !whole {
			w.limit = inside
		}
		found = w.listIn(square, q.Where, meter) && w.findGoal(q, meter, p)
		w.limit, w.flooding = limit, w.flooding && whole // a miss within a limit proved nothing
	}
	return found
}

// surveyForNearest is floodForNearest for the shortest line.
func (w *worker) surveyForNearest(q *Query, meter *search.Meter, p *Path) bool {
	s, floor := &w.survey, w.world.FloorBounds(w.table.Point(w.sources[0]).Y)
	s.Bounds = image.Rectangle{}
	for _, goal := range w.ends.goals {
		s.Bounds = s.Bounds.Union(goal.Intersect(floor))
	}
	job := w.forwardJob(q)
	if w.angles.Survey(w.tautPlanes(), job, s, &w.scratch, meter); job.Record {
		w.keepClosest(p.algorithm, meter, p)
	}
	w.goals, w.flooding = append(w.goals[:0], sortedSet(s.Closest)...), false
	return !meter.Stopped() && w.findGoal(q, meter, p)
}
