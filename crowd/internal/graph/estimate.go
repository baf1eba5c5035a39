package graph

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// estimate is a lower bound on the cost from a start to each node. It never rises by more than a step costs.
type estimate struct {
	metric lattice.Metric
	start  image.Point // in axial coordinates
	// The start is at most the estimate further from a landmark than the node is.
	landmarks [2]struct {
		costs     []lattice.Cost // to it; nil for none
		fromStart lattice.Cost
	}
}

func (e *estimate) at(g *Graph, n Node) lattice.Cost {
	p := g.Point(n)
	if g.table.Layout.Hex() {
		p = g.table.Layout.ToAxial(p)
	}
	bound := e.metric.Between(e.start, p)
	if a, b := &e.landmarks[0], &e.landmarks[1]; a.costs != nil {
		bound = max(bound, a.fromStart-a.costs[n], b.fromStart-b.costs[n])
	}
	return bound
}

// estimate returns one that is as high as it can be at a goal.
func (g *Graph) estimate(start, goal Node) (e estimate) {
	if e.start = g.table.Layout.ToAxial(g.Point(start)); !g.table.Has(moves.Links) {
		e.metric = g.table.Metric(g.leastPrice())
	}
	best, second := lattice.Cost(0), lattice.Cost(0)
	for _, costs := range g.landmarks.costs {
		switch bound := costs[start] - costs[goal]; {
		case costs[start] == lattice.Infinite || bound <= second:
		case bound > best:
			e.landmarks[1], second, best = e.landmarks[0], best, bound
			e.landmarks[0].costs, e.landmarks[0].fromStart = costs, costs[start]
		default:
			e.landmarks[1].costs, e.landmarks[1].fromStart, second = costs, costs[start], bound
		}
	}
	if e.landmarks[1].costs == nil {
		e.landmarks[1] = e.landmarks[0]
	}
	return e
}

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
