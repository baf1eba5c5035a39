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
	// Beyond this many goals, one search for all beats one for each.
	const fewGoals, fewForLabels = 16, 1024
	var why string
	job := w.job()
	features := job.Features()
	switch q.Algorithm {
	case Auto:
		if w.index.oracle != nil && len(w.goals) <= fewForLabels && features.Allows(moves.CornerGraph) {
			return Indexed, nil
		}
		if len(w.goals) <= fewGoals && features.Allows(moves.Canonical) && (w.table.HasDiagonals() || !w.table.Cluttered()) {
			return JPS, nil
		}
		return AStar, nil
	case BFS:
		why = features.WhyNot(moves.BreadthFirst)
	case JPS:
		why = features.WhyNot(moves.Canonical)
	}
	if why != "" {
		return Auto, fmt.Errorf("%s is %w, because %s; dijkstra and astar always are", q.Algorithm.String(), ErrNotExact, why)
	}
	return q.Algorithm, nil
}
