package route

import (
	"image"

	"github.com/waysight/waysight/route/internal/search"
)

// findNearest gives p the path to the closest cell to q's goals that the unit
// can reach. It aims at the closest that it may reach, and learns from each miss.
func (w *worker) findNearest(q *Query, meter *search.Meter, p *Path) bool {
	t, finder := w.table, &w.finder
	finder.Aim(q.To, t.Bounds())
	mayEndAt := func(p image.Point) bool { return t.CanStand(t.Cell(p)) && !w.avoid.Has(t.Cell(p)) }
	for distance, misses := int64(0), 0; w.fault == nil && w.learnFromMiss(misses, meter); misses++ {
		var ok bool
		if distance, ok = finder.Least(distance+1, meter.Scan, func(p image.Point) bool { return mayEndAt(p) && w.mayReach(t.Cell(p)) }); !ok {
			break
		}
		// These goals ignore what is known, which depends on past edits.
		w.goals = w.goals[:0]
		if !finder.At(distance, meter.Scan, func(p image.Point) {
			if mayEndAt(p) {
				w.goals = append(w.goals, t.Cell(p))
			}
		}) {
			break
		}
		if w.findGoal(q, meter, p) {
			return true
		}
	}
	return false
}
