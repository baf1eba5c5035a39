package route

import (
	"errors"
	"fmt"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// ErrNotExact is the error for naming an [Algorithm] that might miss the
// cheapest path on this map, under these rules, for this query.
var ErrNotExact = errors.New("not exact here")

// firstChoice refuses an algorithm that would not be exact for q, and otherwise
// returns the one to report if nothing is searched.
func (w *worker) firstChoice(q *Query) (Algorithm, error) {
	var why string
	switch q.Algorithm {
	case Auto:
		return AStar, nil
	case BFS:
		why = w.features().WhyNot(moves.BreadthFirst)
	case JPS:
		why = w.features().WhyNot(moves.JumpPoints)
	}
	if why != "" {
		return Auto, fmt.Errorf("%s is %w, because %s; dijkstra and astar always are", q.Algorithm.String(), ErrNotExact, why)
	}
	return q.Algorithm, nil
}

// choose returns the algorithm for q, whose start and ends w has taken.
func (w *worker) choose(q *Query) Algorithm {
	switch {
	case q.Algorithm != Auto:
		return q.Algorithm
	case w.ends.unlisted, w.exactLine:
		return AStar
	case w.index.oracle != nil && len(w.goals) <= mostForHubs:
		return Indexed
	}
	return w.chooseSearch()
}

func (w *worker) chooseSearch() Algorithm {
	if w.table.HopsAbound() && w.index.landmarks == nil {
		return Dijkstra
	}
	if w.features().Allows(moves.JumpPoints) && w.jumpingPays() {
		return JPS
	}
	return AStar
}

// jumpingPays reports whether jump point search is likely to beat A*.
func (w *worker) jumpingPays() bool {
	t, irregular := w.table, w.irregular()
	if t.Canonical == lattice.All {
		return irregular <= t.Open/3 && !t.Scattered()
	}
	return irregular <= t.Open/4 && !t.Scattered() && !t.RunsShorterThan(5)
}

// irregular returns about how many cells a jump must stop at.
func (w *worker) irregular() int {
	return w.table.Irregular + 9*min(len(w.extras.Cells), w.table.Open/9+1)
}
