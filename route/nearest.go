package route

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/route/internal/search"
	"github.com/waysight/waysight/route/internal/taut"
)

// findNearest gives p the path to the closest cell to q's goals that the unit
// can reach within its limit, after a search for the ends has missed.
func (w *worker) findNearest(q *Query, meter *search.Meter, p *Path) bool {
	if w.ends.unlisted = false; !meter.Stopped() && !w.mayReachGoalFloor(meter) {
		w.stayAt(w.sources[0], p)
		return !meter.Stopped()
	}
	limit := w.limit
	if limit == lattice.Infinite {
		return w.aimAtNearest(q, meter, p)
	}
	// A unit with range to spare is better served by aiming than by a flood.
	const shortRange = 32
	t := w.table
	steps := int64(limit / t.CheapestWalk()[lattice.E])
	if steps > shortRange && steps > int64(lattice.FloorSqrt(w.ends.distance(w.sources[0]))) && q.MaxExpanded == nil {
		w.limit, w.flooding, w.candidates = lattice.Infinite, false, w.candidates[:0] // a miss proved nothing
		found := w.aimAtNearest(q, meter, p)
		if w.limit = limit; found && p.cost <= limit {
			return true
		}
	}
	return w.floodForNearest(q, meter, p)
}

// aimAtNearest aims at the closest cells that the unit may reach, and learns from
// each miss.
func (w *worker) aimAtNearest(q *Query, meter *search.Meter, p *Path) bool {
	t, goals := w.table, w.ends.goals
	switch floor := w.world.FloorBounds(goals[0].Min.Y); {
	case t.Hex() && !w.rings.Aim(goals, t, meter.Scan):
		return false
	case t.Hex():
	case slices.ContainsFunc(goals, func(goal image.Rectangle) bool { return !goal.In(floor) }):
		return w.floodForNearest(q, meter, p)
	case !w.finder.Aim(goals, floor, meter.Scan):
		return false
	}
	distance := int64(0)
	if q.Where != nil || q.Within != nil || q.MaxCost != nil || q.Escape {
		distance = -1 // the goals themselves may not have been tried
	}
	for misses := 0; w.fault == nil && !meter.Stopped(); misses++ {
		if w.mustLearn(misses) {
			if q.Partial && q.MaxExpanded != nil { // what those floods expand has no path
				return w.floodForNearest(q, meter, p)
			}
			w.learnFromMiss(misses, meter)
		}
		var ok bool
		if distance, ok = w.listNearest(distance+1, meter); !ok {
			if !meter.Stopped() { // all that is in reach lies on other floors, so none is closer than the start
				w.stayAt(w.sources[0], p)
			}
			return !meter.Stopped()
		}
		if w.findGoal(q, meter, p) {
			return true
		}
	}
	return false
}

// listNearest finds the least distance, of at least from, at which the unit may reach a
// cell. It puts in w.goals all cells at that distance, as what is known of them
// depends on past edits.
func (w *worker) listNearest(from int64, meter *search.Meter) (distance int64, ok bool) {
	t := w.table
	mayEndAt := func(c lattice.Cell) bool { return c == w.sources[0] || w.mayEndAt(c) }
	take := func(p image.Point) bool { return mayEndAt(t.Cell(p)) && w.mayReach(t.Cell(p)) }
	list := func(p image.Point) {
		if c := t.Cell(p); mayEndAt(c) {
			w.goals = append(w.goals, c)
		}
	}
	if w.goals = w.goals[:0]; t.Hex() {
		distance, ok = w.rings.Least(from, meter.Scan, take)
		ok = ok && w.rings.At(distance, meter.Scan, list)
		slices.Sort(w.goals)
		return distance, ok
	}
	distance, ok = w.finder.Least(from, meter.Scan, take)
	return distance, ok && w.finder.At(distance, meter.Scan, list)
}

// floodForNearest finds all that the unit can reach within its limit, and takes
// the closest of that.
func (w *worker) floodForNearest(q *Query, meter *search.Meter, p *Path) bool {
	if meter.Stopped() {
		return false
	}
	if w.exactLine {
		return w.surveyForNearest(q, meter, p)
	}
	job := w.job()
	job.Goals, job.Record = nil, true
	if w.scratch.Fill(job, meter); !meter.Stopped() {
		w.closest = math.MaxInt64 // this search knows the cheapest way to all
	}
	w.keepClosest(Dijkstra, meter, p)
	return !meter.Stopped() && w.fault == nil
}

// keepClosest gives p the way to the cheapest of the closest cells to the goals
// that the last search expanded, unless an earlier search came as close. It leaves
// those cells in w.goals.
func (w *worker) keepClosest(algorithm Algorithm, meter *search.Meter, p *Path) {
	t, s := w.table, &w.scratch
	var box image.Rectangle
	for _, goal := range w.ends.goals {
		box = box.Union(goal)
	}
	least := w.closest - 1
	w.goals = w.goals[:0]
	for i, c := range slices.Backward(s.Settled) {
		if i%1024 == 0 && !meter.Wanted() {
			return
		}
		if t.Layout.SquaredDistance(t.Point(c), box) > least {
			continue
		}
		if distance := w.ends.distance(c); distance < least {
			least, w.goals = distance, append(w.goals[:0], c)
		} else if distance == least {
			w.goals = append(w.goals, c)
		}
	}
	if len(w.goals) == 0 {
		return
	}
	rank := s.Costs.At
	if least == otherFloor && meter.Exhausted && len(s.Goals) > 0 && !w.exactLine { // head for the stairs
		s.Heuristic.Aim(&s.Job, nil, true)
		rank = func(c lattice.Cell) lattice.Cost { return s.Heuristic.At(c, t.Axial(c)) }
	}
	end := slices.MinFunc(w.goals, func(a, b lattice.Cell) int { return cmp.Compare(rank(a), rank(b)) })
	switch {
	case w.exactLine:
		p.turns = w.angles.TraceExpanded(p.turns, end)
	case algorithm == JPS:
		p.turns = w.jumps.TraceExpanded(p.turns, end)
	default:
		p.turns = s.Trace(p.turns, end)
	}
	slices.Reverse(p.turns)
	if w.closest, p.end = least, t.Point(end); w.exactLine {
		p.cost = taut.Cost(t, p.turns)
	} else {
		job := w.job()
		p.cost = job.Walk(p.turns)
	}
}
