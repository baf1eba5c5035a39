package route

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/route/internal/search"
)

// answer checks the points of q, and finds its path.
func (w *worker) answer(ctx context.Context, q *Query, meter *search.Meter, p *Path) (err error) {
	if err := w.setSources([]image.Point{q.From}); err != nil {
		return err
	}
	if err := w.setGoals(q.To); err != nil {
		return err
	}
	if len(w.goals) == 0 && !q.Nearest {
		return w.blocked("goal", q.To[0])
	}
	if err := w.setAvoid(q.Avoid); err != nil {
		return err
	}
	if len(w.avoid) > 0 {
		w.goals = slices.DeleteFunc(w.goals, func(c lattice.Cell) bool { return has(w.avoid, c) })
	}
	w.index = w.router.currentIndex()
	if p.algorithm, err = w.choose(q); err != nil {
		return err
	}

	found := w.findBest(q, meter, p)
	if err := w.interruption(ctx, meter); err != nil {
		return err
	}
	if !found {
		return ErrNoPath
	}
	if q.CostOnly {
		p.turns = p.turns[:0]
		return nil
	}
	p.findJumps(w.table)
	if q.Smooth {
		w.smoother.smooth(w.table, w.avoid, p)
	}
	return nil
}

// findBest gives p the path to a goal or, if q allows, to the nearest cell.
func (w *worker) findBest(q *Query, meter *search.Meter, p *Path) bool {
	p.start = q.From
	p.reached = slices.ContainsFunc(w.goals, func(c lattice.Cell) bool { return w.mayReach(q, c) })
	if !p.reached && !q.Nearest {
		return false
	}
	if p.reached || w.aimAtNearest(q) {
		if found := w.findGoal(q, meter, p); found || meter.Stopped() {
			return found
		}
		if len(w.avoid) == 0 && w.price == nil {
			w.regions.Missed(meter.Expanded)
		}
	}
	if !q.Nearest {
		return false
	}
	p.reached = false
	if len(w.goals) == 0 || p.algorithm == JPS || p.algorithm == Indexed {
		job := w.job() // nothing has yet settled every reachable cell
		job.Goals, job.Record = nil, true
		w.scratch.Fill(job, meter)
	}
	if meter.Stopped() {
		return false
	}
	end, distance := w.nearestSettled(q.To)
	if q.MaxExpanded != nil {
		return w.takePath(end, q, p)
	}
	// Whether a flood was needed depends on the regions' age, and the cells must not.
	w.aimAt(q.To, distance)
	return w.findGoal(q, meter, p)
}

// mayReach is false only if there is no path from the start to c.
func (w *worker) mayReach(q *Query, c lattice.Cell) bool {
	return q.MaxExpanded != nil || w.regions.MayConnect(w.sources[0], c)
}

// findGoal runs p's algorithm, and reports whether it reached one of w.goals.
func (w *worker) findGoal(q *Query, meter *search.Meter, p *Path) bool {
	if has(w.goals, w.sources[0]) {
		p.turns, p.end = append(p.turns, q.From), q.From
		return true
	}
	if p.algorithm == JPS || p.algorithm == Indexed {
		return w.tryEachGoal(q, meter, p)
	}
	job := w.job()
	job.Record = q.Nearest
	var end lattice.Cell
	switch p.algorithm {
	case BFS:
		end = w.scratch.BreadthFirst(job, meter)
	case Dijkstra:
		end = w.scratch.Dijkstra(job, meter)
	default:
		end = w.scratch.AStar(job, w.index.landmarks, meter)
	}
	return end != search.NoCell && !meter.Stopped() && w.takePath(end, q, p)
}

// takePath gives p the way to end that the last cell-by-cell search found.
func (w *worker) takePath(end lattice.Cell, q *Query, p *Path) bool {
	p.cost, p.end = w.scratch.Costs.At(end), w.table.Point(end)
	if !q.CostOnly && w.fault == nil {
		p.turns = w.scratch.Trace(p.turns, end)
	}
	return true
}

// tryEachGoal runs a search that knows only one goal for each in turn, closest
// first, for as long as one could beat the best so far.
func (w *worker) tryEachGoal(q *Query, meter *search.Meter, p *Path) bool {
	from, metric := q.From, w.table.Metric(1)
	w.targets = w.targets[:0]
	for _, c := range w.goals {
		if len(w.goals) == 1 || w.mayReach(q, c) {
			w.targets = append(w.targets, w.table.Point(c))
		}
	}
	if len(w.targets) > 1 {
		slices.SortStableFunc(w.targets, func(a, b image.Point) int {
			return cmp.Compare(metric.Between(from, a), metric.Between(from, b))
		})
	}
	shortest := lattice.Infinite
	for _, goal := range w.targets {
		if metric.Between(from, goal) >= shortest || meter.Stopped() {
			break
		}
		if length, ok := w.tryGoal(q, goal, shortest, meter, p); ok {
			shortest, p.end = length, goal
		}
	}
	if shortest == lattice.Infinite {
		return false
	}
	p.cost = shortest * lattice.Cost(w.table.Cheapest)
	return true
}

// tryGoal gives p the turns of a path to goal, if there is one shorter than limit.
func (w *worker) tryGoal(q *Query, goal image.Point, limit lattice.Cost, meter *search.Meter, p *Path) (length lattice.Cost, ok bool) {
	if p.algorithm == Indexed {
		if length, ok = w.hubs.Find(w.index.oracle, q.From, goal, limit); ok && !q.CostOnly {
			p.turns = w.hubs.Trace(p.turns)
		}
	} else if length, ok = w.jumps.Find(w.planes, w.index.landmarks, &w.scratch, meter, q.From, goal, limit); ok && !q.CostOnly {
		p.turns = w.jumps.Trace(p.turns)
	}
	return length, ok
}
