package route

import (
	"cmp"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/search"
	"github.com/waysight/waysight/route/internal/taut"
)

// findGoal runs p's algorithm, and reports whether it reached one of w.goals, or
// of the ends if those are unlisted.
func (w *worker) findGoal(q *Query, meter *search.Meter, p *Path) (found bool) {
	w.candidates = w.candidates[:0]
	if w.ends.unlisted && w.exactLine {
		return w.findUnlistedLine(q, meter, p)
	}
	if w.ends.unlisted {
		return w.search(q, w.jobFor(q, p.algorithm), meter, p)
	}
	if has(w.goals, w.sources[0]) {
		w.stayAt(w.sources[0], p)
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
	case p.algorithm == Indexed && len(w.goals) > mostForHubs: // as the nearest cells may be
		p.algorithm = w.chooseSearch()
	case p.algorithm == Indexed:
		if found, sure := w.askHubs(q, meter, p); sure {
			return found
		}
		p.algorithm = w.chooseSearch()
	}
	if w.labelsSuffice() {
		return w.search(q, w.jobFor(q, p.algorithm), meter, p)
	}
	before := meter.Expanded
	w.probed = 0
	meter.Probe(w.probe)
	found = w.search(q, w.jobFor(q, p.algorithm), meter, p)
	meter.Probe(nil)
	if w.useLabels && !meter.Stopped() {
		w.blameLabels(p.algorithm, meter.Expanded-before, found, meter.Done)
	}
	return found
}

// jobFor returns the job of reaching one of the candidates, which holds until the next.
//
// An estimate does best with one cell to aim at, so with many goals that is the
// start, and the search runs backward from them all. Leaving out those that are
// cut off then changes nothing for the rest. But a partial path needs a search
// from the start, as does one that may pass its start again, by a link, to spare a turn.
func (w *worker) jobFor(q *Query, algorithm Algorithm) *search.Job {
	job := w.forwardJob(q)
	if w.ends.unlisted {
		job.Test = &w.ends.test
	} else if w.mayLoop() {
		job.Goals = w.goals // for the estimate must not depend on which are known to be cut off
	} else if (algorithm == AStar || algorithm == JPS || w.exactLine) && !job.Record && (len(w.goals) > 1 || w.isDearer(w.goals[0], w.sources[0])) {
		job.Sources, job.Goals, job.Anchor, job.Backward = w.candidates, w.sources, slices.MinFunc(w.goals, w.byDistance), true
	}
	return job
}

func (w *worker) forwardJob(q *Query) *search.Job {
	job := &w.task
	w.describe(job)
	job.Goals, job.Anchor, job.Record = w.candidates, w.sources[0], q.Partial && q.MaxExpanded != nil
	return job
}

// search does a job by p's algorithm, and gives p the way.
func (w *worker) search(q *Query, job *search.Job, meter *search.Meter, p *Path) bool {
	end, cost := w.run(p.algorithm, job, meter)
	if end == search.NoCell || meter.Stopped() || w.fault != nil {
		if job.Record && (meter.Exhausted || q.Nearest || q.Escape || w.exactLine) { // or a later search may give up
			w.keepClosest(p.algorithm, meter, p)
		}
		return false
	}
	switch p.cost, p.end = cost, w.table.Point(end); {
	case w.exactLine:
		p.turns = w.angles.Trace(p.turns)
		p.cost = taut.Cost(w.table, p.turns)
	case q.CostOnly && !job.Backward: // otherwise only the way tells which goal it began at
		return true
	case p.algorithm == JPS:
		p.turns = w.jumps.Trace(p.turns)
	default:
		p.turns = w.scratch.Trace(p.turns, end)
	}
	if job.Backward {
		p.end = p.layout.FromAxial(p.turns[len(p.turns)-1])
	} else {
		slices.Reverse(p.turns)
	}
	return true
}

func (w *worker) mayLoop() bool {
	return w.facing != 0 && w.table.Turn != 0 && w.table.Has(moves.Links)
}

func (w *worker) isDearer(a, b lattice.Cell) bool {
	t := w.table
	return t.Has(moves.Terrain|moves.Extras) && t.Price(a)+t.Extra(a).Price() > t.Price(b)+t.Extra(b).Price()
}

// run does a job, and returns the goal that it reached and its cost.
func (w *worker) run(algorithm Algorithm, job *search.Job, meter *search.Meter) (end lattice.Cell, cost lattice.Cost) {
	switch {
	case w.exactLine: // its cost follows from its line
		if w.angles.Find(w.tautPlanes(), job, algorithm == Dijkstra, &w.scratch, meter) {
			return w.angles.End(), 0
		}
		return search.NoCell, 0
	case algorithm == JPS:
		if cost, found := w.jumps.Find(w.planes, job, w.index.landmarks, &w.scratch, meter); found {
			return w.jumps.End(), cost
		}
		return search.NoCell, 0
	case algorithm == BFS:
		end = w.scratch.BreadthFirst(*job, meter)
	case algorithm == Dijkstra:
		end = w.scratch.Dijkstra(*job, meter)
	default:
		end = w.scratch.AStar(*job, w.index.landmarks, meter)
	}
	if end != search.NoCell {
		cost = w.scratch.Costs.At(end)
	}
	return end, cost
}

// byDistance orders cells by how far from the start they are over open ground.
func (w *worker) byDistance(a, b lattice.Cell) int { return cmp.Compare(w.distance(a), w.distance(b)) }

func (w *worker) distance(c lattice.Cell) lattice.Cost {
	return w.table.Metric(1).Between(w.table.Axial(w.sources[0]), w.table.Axial(c))
}
