package route

import (
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/region"
	"github.com/waysight/waysight/route/internal/search"
)

// reach is what a query has learnt about where its unit can get to. It spares
// hopeless searches, and never changes the cells of a path.
type reach struct {
	useLabels bool
	flooding  bool // whether the floods belong to this query
	fromStart region.Flood
	toGoals   region.Flood // to all that the query has searched for
	probed    int          // steps of a flood during the search at hand
}

// mayReach is false only if there is no path from the start to c. Call it only
// between searches, when every goal so far has been missed.
func (w *worker) mayReach(c lattice.Cell) bool {
	if w.flooding && (w.toGoals.Has(c) || w.fromStart.Complete() && !w.fromStart.Has(c)) {
		return false
	}
	return !w.useLabels || w.regions.MayConnect(w.sources[0], c)
}

// labelsSuffice reports whether a search is needed only to find the way.
func (w *worker) labelsSuffice() bool {
	return w.useLabels && !w.regions.Stale() && !w.features().Has(moves.Ledges|moves.UnevenLinks|moves.Avoids|moves.StepPrices)
}

// hopeless floods a little from the end that the search is heading for, and
// reports whether that end has turned out to be shut in.
func (w *worker) hopeless(expanded int) bool {
	const atOnce, expansionsPerStep = 16, 8
	if w.probed == 0 {
		w.startFloods()
	}
	flood, otherEnd := &w.toGoals, w.sources
	if w.scratch.Backward {
		flood, otherEnd = &w.fromStart, w.candidates
	}
	for ; w.probed < atOnce+expanded/expansionsPerStep && !flood.Complete(); w.probed++ {
		flood.Step()
	}
	return flood.Complete() && !slices.ContainsFunc(otherEnd, flood.Has)
}

func (w *worker) startFloods() {
	if !w.flooding {
		job := w.job()
		w.fromStart.Reset(job)
		w.fromStart.Add(w.sources)
		job.Backward = true
		w.toGoals.Reset(job)
		w.flooding = true
	}
	w.toGoals.Add(w.candidates)
}

// patience is how many misses a query takes before it floods all that it can reach.
const patience = 8

// mustLearn reports whether learnFromMiss has anything to do.
func (w *worker) mustLearn(misses int) bool {
	if len(w.candidates) == 0 {
		return false
	}
	w.startFloods()
	return !w.fromStart.Complete() && (misses > patience || !w.toGoals.Complete())
}

// learnFromMiss floods from both ends by turns, after a search has failed, until
// the smaller side is known whole. After many misses that must be the start's.
func (w *worker) learnFromMiss(misses int, meter *search.Meter) {
	step := func(f *region.Flood) {
		if !f.Complete() && meter.Expand(f.Next()) {
			f.Step()
		}
	}
	for !w.fromStart.Complete() && (misses > patience || !w.toGoals.Complete()) && !meter.Stopped() {
		step(&w.fromStart)
		step(&w.toGoals)
	}
}

// blameLabels counts work that newer labels might have spared, which in time
// pays for them. Of many goals some may be cut off although one was found.
func (w *worker) blameLabels(algorithm Algorithm, expanded int, found bool, done <-chan struct{}) {
	// About how many cells can be labelled in the time of an expansion.
	work := 16 * int64(expanded)
	if algorithm == JPS || w.exactLine {
		work *= 4
	}
	if !found {
		w.regions.Wasted(work, done)
	} else if len(w.candidates) > 1 {
		w.regions.Wasted(work/4, done)
	}
}
