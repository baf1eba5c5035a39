package crowd

import "github.com/waysight/waysight/crowd/internal/graph"

// stops are the nodes where a script's cast are to end, and those on their ways there.
type stops struct{ taken, passed map[graph.Node]bool }

// take returns the distances to a stop, or nil for None.
func (s stops) take(g *graph.Graph, stop, start graph.Node) *graph.Goal {
	if stop == graph.None {
		return nil
	}
	s.taken[stop] = true
	return g.NewGoal(stop, start)
}

// onWay returns the furthest node within some steps on the way to a goal that is not taken, or None.
func (s stops) onWay(goal *graph.Goal, at graph.Node, steps int) graph.Node {
	stop := graph.None
	for ; steps > 0 && at != graph.None; at, steps = goal.Next(at), steps-1 {
		if s.passed[at] = true; !s.taken[at] {
			stop = at
		}
	}
	return stop
}

// aside returns one of some nodes nearby that is on nobody's way, after skipping a few such, or None.
func (s stops) aside(g *graph.Graph, from graph.Node, count, skip int) graph.Node {
	for spot := range g.Nearby(from, g.Steps, nil) {
		if !s.taken[spot.At] && !s.passed[spot.At] {
			if skip--; skip < 0 {
				return spot.At
			}
		}
		if count--; count == 0 {
			break
		}
	}
	return graph.None
}
