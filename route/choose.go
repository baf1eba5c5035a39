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
	switch q.Algorithm {
	case Auto:
		if w.index.oracle != nil && len(w.goals) <= fewForLabels && len(w.avoid) == 0 {
			return Indexed, nil
		}
		if len(w.goals) <= fewGoals && w.whyNotJPS() == "" && (w.table.Allowed == moves.All || !w.table.Cluttered()) {
			return JPS, nil
		}
		return AStar, nil
	case BFS:
		why = w.whyNotBFS()
	case JPS:
		why = w.whyNotJPS()
	}
	if why != "" {
		return Auto, fmt.Errorf("%s is %w, because %s; dijkstra and astar always are", q.Algorithm.String(), ErrNotExact, why)
	}
	return q.Algorithm, nil
}

func (w *worker) whyNotUniform() string {
	switch t := w.table; {
	case w.price != nil:
		return "steps have their own costs"
	case t.Turn != 0:
		return "turns have a cost"
	case t.Cheapest != t.Dearest:
		return "the terrains differ in cost"
	case !t.Uniform():
		return "jumps have a cost"
	}
	return ""
}

func (w *worker) whyNotBFS() string {
	if w.table.Allowed != moves.Straights {
		return "diagonal steps cost more than straight ones"
	}
	return w.whyNotUniform()
}

func (w *worker) whyNotJPS() string {
	switch t := w.table; {
	case t.HasJumps:
		return "walls can be jumped"
	case !t.Reversible:
		return "the map has one-way walls"
	case !t.StrictDiagonals():
		return "the corner rule is not strict"
	case len(w.avoid) > 0:
		return "cells are avoided"
	}
	return w.whyNotUniform()
}
