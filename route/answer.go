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
	if err := w.setAvoid(ctx, q.Avoid); err != nil {
		return err
	}
	if len(q.Avoid) > 0 {
		w.goals = slices.DeleteFunc(w.goals, w.avoid.Has)
	}
	w.index, w.useLabels, w.flooding = w.router.currentIndex(), q.MaxExpanded == nil, false
	if p.algorithm, err = w.choose(q); err != nil {
		return err
	}

	p.start, p.reached = q.From, w.findGoal(q, meter, p)
	found := p.reached || q.Nearest && w.findNearest(q, meter, p)
	if found && q.CostOnly {
		p.turns = p.turns[:0]
	} else if found {
		p.findJumps(w.table)
		if q.Smooth {
			w.smoother.smooth(w.table, &w.avoid, isInflated(w.router.m), meter, p)
		}
	}
	if err := w.interruption(ctx, meter); err != nil || found {
		return err
	}
	return ErrNoPath
}

// findGoal runs p's algorithm, and reports whether it reached one of w.goals.
func (w *worker) findGoal(q *Query, meter *search.Meter, p *Path) (found bool) {
	w.candidates = w.candidates[:0]
	if has(w.goals, w.sources[0]) {
		p.turns, p.end = append(p.turns, q.From), q.From
		return true
	}
	for _, c := range w.goals {
		if w.mayReach(c) {
			w.candidates = append(w.candidates, c)
		}
	}
	switch {
	case len(w.candidates) == 0:
		return false
	case p.algorithm == Indexed:
		return w.askHubs(q, meter, p)
	}
	if w.labelsSuffice() {
		return w.search(q, meter, p)
	}
	before := meter.Expanded
	w.probed = 0
	meter.Probe(w.probe)
	found = w.search(q, meter, p)
	meter.Probe(nil)
	if w.useLabels && !meter.Stopped() {
		w.blameLabels(p.algorithm, meter.Expanded-before, found, meter.Done)
	}
	return found
}

// search gives p a cheapest path to one of the candidates.
//
// An estimate needs one cell to aim at, so with many goals it is the start, and
// the search runs backward from them all. Leaving out those that are cut off
// then changes nothing for the rest.
func (w *worker) search(q *Query, meter *search.Meter, p *Path) bool {
	job := w.job()
	job.Goals, job.Anchor = w.candidates, w.sources[0]
	if len(w.goals) > 1 && (p.algorithm == AStar || p.algorithm == JPS) {
		job.Sources, job.Goals, job.Anchor, job.Backward = w.candidates, w.sources, w.closestGoal(q.From), true
	}
	end, trace := job.Goals[0], !q.CostOnly || job.Backward // only the way tells which goal it began at
	if p.algorithm == JPS {
		cost, found := w.jumps.Find(w.planes, &job, w.index.landmarks, &w.scratch, meter)
		if !found {
			return false
		}
		if p.cost = cost; trace {
			p.turns = w.jumps.Trace(p.turns)
		}
	} else {
		if end = w.searchByCell(p.algorithm, job, meter); end == search.NoCell || meter.Stopped() || w.fault != nil {
			return false
		}
		if p.cost = w.scratch.Costs.At(end); trace {
			p.turns = w.scratch.Trace(p.turns, end)
		}
	}
	if job.Backward {
		p.end = p.turns[len(p.turns)-1]
	} else {
		p.end = w.table.Point(end)
		slices.Reverse(p.turns)
	}
	return true
}

func (w *worker) searchByCell(algorithm Algorithm, job search.Job, meter *search.Meter) lattice.Cell {
	switch algorithm {
	case BFS:
		return w.scratch.BreadthFirst(job, meter)
	case Dijkstra:
		return w.scratch.Dijkstra(job, meter)
	}
	return w.scratch.AStar(job, w.index.landmarks, meter)
}

func (w *worker) closestGoal(from image.Point) lattice.Cell {
	return slices.MinFunc(w.goals, func(a, b lattice.Cell) int { return cmp.Compare(w.distance(from, a), w.distance(from, b)) })
}

func (w *worker) distance(from image.Point, c lattice.Cell) lattice.Cost {
	return w.table.Metric(1).Between(from, w.table.Point(c))
}

// askHubs asks the hub labels about each candidate in turn, closest first, for as
// long as one could beat the best so far.
func (w *worker) askHubs(q *Query, meter *search.Meter, p *Path) bool {
	if len(w.candidates) > 1 {
		slices.SortStableFunc(w.candidates, func(a, b lattice.Cell) int { return cmp.Compare(w.distance(q.From, a), w.distance(q.From, b)) })
	}
	shortest := lattice.Infinite
	for i, c := range w.candidates {
		if i > 0 && (w.distance(q.From, c) >= shortest || !meter.Wanted()) {
			break
		}
		goal := w.table.Point(c)
		if length, ok := w.hubs.Find(w.index.oracle, q.From, goal, shortest); ok {
			if shortest, p.end = length, goal; !q.CostOnly {
				p.turns = w.hubs.Trace(p.turns)
			}
		}
	}
	if shortest == lattice.Infinite {
		return false
	}
	p.cost = shortest * lattice.Cost(w.table.Cheapest)
	return true
}
