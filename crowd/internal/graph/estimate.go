package graph

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// estimate is a lower bound on the cost from a start to each node. It never rises by more than a step costs.
type estimate struct {
	metric lattice.Metric
	// The start, and the ends of links that it may reach for less than by walking.
	origins [4]origin
	count   int
	// The start is at most the estimate further from a landmark than the node is.
	landmarks [2]struct {
		costs     []lattice.Cost // to it; nil for none
		fromStart lattice.Cost
	}
}

type origin struct {
	at   image.Point // in axial coordinates
	cost lattice.Cost
}

// direct returns the estimate for open ground.
func (e *estimate) direct(p image.Point) lattice.Cost {
	bound := e.metric.Between(e.origins[0].at, p)
	for _, o := range e.origins[1:e.count] {
		bound = min(bound, o.cost+e.metric.Between(o.at, p))
	}
	return bound
}

// addLinks reports false if there are too many.
func (e *estimate) addLinks(t *moves.Table) bool {
	if len(t.LinkEnds) > 4*len(e.origins) {
		return false
	}
	for added := true; added; {
		added = false
		for _, end := range t.LinkEnds {
			far := origin{t.Axial(end.Far), e.direct(t.Axial(end.Cell))}
			if end.Out == moves.Closed || far.cost >= e.direct(far.at) {
				continue
			}
			if e.count == len(e.origins) {
				return false
			}
			e.origins[e.count], e.count, added = far, e.count+1, true
		}
	}
	return true
}

func (e *estimate) at(g *Graph, n Node) lattice.Cost {
	p := g.Point(n)
	if g.table.Layout.Hex() {
		p = g.table.Layout.ToAxial(p)
	}
	bound := e.direct(p)
	if a, b := &e.landmarks[0], &e.landmarks[1]; a.costs != nil {
		bound = max(bound, a.fromStart-a.costs[n], b.fromStart-b.costs[n])
	}
	return bound
}

// estimate returns one that is as high as it can be at a goal.
func (g *Graph) estimate(start, goal Node) (e estimate) {
	e.origins[0].at, e.count, e.metric = g.table.Layout.ToAxial(g.Point(start)), 1, g.table.Metric(g.leastPrice())
	if g.table.Has(moves.Links) && !e.addLinks(g.table) {
		e.count, e.metric = 1, lattice.Metric{}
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
