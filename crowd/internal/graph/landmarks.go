package graph

import "github.com/waysight/waysight/internal/lattice"

// landmarks are nodes far apart, with the cost from everywhere to each. They make good estimates whatever the
// terrain and links. One is added whenever the searches since the last have cost a few times as much as it will.
type landmarks struct {
	costs    [][]lattice.Cost // by node
	revision uint64
	due      int // expansions until the next is added
}

const (
	mostLandmarks     = 16
	mostLandmarkBytes = 128 << 20
)

// tendLandmarks drops them after an edit, or may add one: at a node, if that reaches none.
func (g *Graph) tendLandmarks(from Node) {
	l, price := &g.landmarks, g.table.Open+g.Nodes()/8
	if l.revision != g.revision {
		*l = landmarks{revision: g.revision, due: 2 * price}
	}
	if l.due > 0 || len(l.costs) >= min(mostLandmarks, mostLandmarkBytes/8/g.Nodes()) {
		return
	}
	at := from
	if l.nearest(from) != lattice.Infinite {
		at = l.furthest()
	}
	goal, costs := g.NewGoal(at, at), make([]lattice.Cost, g.Nodes())
	goal.searchTo(None)
	for n := range costs {
		costs[n] = goal.cost(Node(n))
	}
	l.costs, l.due = append(l.costs, costs), price*(1+len(l.costs))
}

// nearest returns the cost from a node to the nearest landmark.
func (l *landmarks) nearest(n Node) lattice.Cost {
	least := lattice.Infinite
	for _, costs := range l.costs {
		least = min(least, costs[n])
	}
	return least
}

// furthest returns the node for which that is highest, but finite.
func (l *landmarks) furthest() (at Node) {
	most := lattice.Cost(-1)
	for n := range Node(len(l.costs[0])) {
		if cost := l.nearest(n); cost > most && cost != lattice.Infinite {
			at, most = n, cost
		}
	}
	return at
}
