package route

import (
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/search"
)

// mostForHubs is the number of goals beyond which one search for all beats asking about each.
const mostForHubs = 1024

// askHubs gives p the hub labels' path to the goal that they make closest.
//
// They know nothing of extras, avoided cells or edits, but those only raise costs.
// So their path is a cheapest one if it still costs what they say. If not, and no
// way near it will do, askHubs is not sure.
func (w *worker) askHubs(q *Query, meter *search.Meter, p *Path) (found, sure bool) {
	from, price, bound := w.table.Point(w.sources[0]), w.index.oracle.Price(), lattice.Infinite
	if w.limit != lattice.Infinite {
		bound = w.limit/price + 1
	}
	goal := w.table.Point(w.closestByHubs())
	length, found := w.hubs.Find(w.index.oracle, from, goal, bound)
	if !found {
		return false, true
	}
	p.end, p.cost = goal, length*price
	if !w.index.outdated && w.features().Allows(moves.CornerGraph) {
		if !q.CostOnly {
			p.turns = w.hubs.Trace(p.turns)
		}
		return true, true
	}
	job := w.job()
	w.spare = w.hubs.Trace(w.spare)
	if p.turns, found = w.sidestepper.Follow(&job, w.spare, price, p.turns); !found {
		p.way = way{turns: p.turns[:1], end: from}
		found = w.searchNearHubs(q, length*price, meter, p)
	}
	return found, found || meter.Stopped()
}

// closestByHubs looks at all goals, as the candidates depend on the regions' age.
func (w *worker) closestByHubs() lattice.Cell {
	if len(w.goals) == 1 {
		return w.goals[0]
	}
	start, lengths := w.table.Point(w.sources[0]), w.table.Metric(1)
	best, shortest := slices.MinFunc(w.goals, w.byDistance), lattice.Infinite
	try := func(c lattice.Cell) {
		if goal := w.table.Point(c); lengths.Between(start, goal) < shortest {
			if length := w.hubs.Length(goal, shortest); length < shortest {
				best, shortest = c, length
			}
		}
	}
	w.hubs.Aim(w.index.oracle, start)
	try(best)
	for _, c := range w.goals {
		try(c)
	}
	return best
}

// searchNearHubs looks for a short way round what blocks the labels' path. With so low
// a limit, they rule out nearly every cell. Among many obstacles there is seldom one.
func (w *worker) searchNearHubs(q *Query, least lattice.Cost, meter *search.Meter, p *Path) bool {
	const slack = 2 // steps
	job, t := w.jobFor(q, JPS), w.table
	crowded := int64(w.irregular())*int64(job.Span()) > 9*int64(t.Open)
	if crowded || job.Record || !w.features().Allows(moves.JumpPoints) {
		return false
	}
	w.hubs.Aim(w.index.oracle, t.Point(job.Goals[0]))
	job.Oracle, job.Limit = w.oracle, min(job.Limit, least+slack*w.index.oracle.Price()*t.Straight())
	p.algorithm = JPS
	return w.search(q, job, meter, p)
}

// isWithinByHubs is a Job's Oracle.
func (w *worker) isWithinByHubs(c lattice.Cell, cost lattice.Cost) bool {
	limit := cost/w.index.oracle.Price() + 1
	return w.hubs.Length(w.table.Point(c), limit) < limit
}
