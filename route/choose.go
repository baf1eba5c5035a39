package route

import (
	"errors"
	"fmt"

	"github.com/waysight/waysight/internal/moves"
)

// ErrNotExact is the error for naming an [Algorithm] that might miss the
// cheapest path on this map, under these rules, for this query.
var ErrNotExact = errors.New("not exact here")

// choose returns the algorithm for q, whose points w has taken.
func (w *worker) choose(q *Query) (Algorithm, error) {
	// Beyond this many goals, one search for all beats asking about each.
	const fewForLabels = 1024
	var why string
	features := w.features()
	switch q.Algorithm {
	case Auto:
		if w.index.oracle != nil && len(w.goals) <= fewForLabels && features.Allows(moves.CornerGraph) {
			return Indexed, nil
		}
		if features.Allows(moves.JumpPoints) && w.jumpingPays() {
			return JPS, nil
		}
		return AStar, nil
	case BFS:
		why = features.WhyNot(moves.BreadthFirst)
	case JPS:
		why = features.WhyNot(moves.JumpPoints)
	}
	if why != "" {
		return Auto, fmt.Errorf("%s is %w, because %s; dijkstra and astar always are", q.Algorithm.String(), ErrNotExact, why)
	}
	return q.Algorithm, nil
}

// jumpingPays reports whether jump point search is likely to beat A*.
func (w *worker) jumpingPays() bool {
	t := w.table
	irregular := t.Irregular + 9*min(len(w.avoid.Cells), t.Open/9+1)
	if t.HasDiagonals() {
		return irregular <= t.Open/3 && !t.Scattered()
	}
	return irregular <= t.Open/4 && !t.Scattered() && !t.RunsShorterThan(5)
}
