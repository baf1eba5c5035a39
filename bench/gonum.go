package main

import (
	"image"

	"codeberg.org/anaseto/gruid"
	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"github.com/waysight/waysight/route"
)

// gonumGraph shows a flatMap to gonum, with a cell's index as its node's ID.
type gonumGraph struct {
	*flatMap
	nodes []graph.Node // boxed once, not on every visit
}

func (g *gonumGraph) point(id int64) gruid.Point {
	return gruid.Point{X: int(id)%g.stride - 1, Y: int(id)/g.stride - 1}
}

func (g *gonumGraph) From(id int64) graph.Nodes {
	nodes := make([]graph.Node, 0, 8)
	for _, p := range g.Neighbors(g.point(id)) {
		nodes = append(nodes, g.nodes[g.index(p)])
	}
	return iterator.NewOrderedNodes(nodes)
}

func (g *gonumGraph) Edge(from, to int64) graph.Edge {
	return simple.Edge{F: g.nodes[from], T: g.nodes[to]}
}

func (g *gonumGraph) Weight(from, to int64) (float64, bool) {
	return float64(g.Cost(g.point(from), g.point(to))), true
}

func (g *gonumGraph) HeuristicCost(from, to graph.Node) float64 {
	return float64(g.Estimation(g.point(from.ID()), g.point(to.ID())))
}

func gonumAStar(l level) contender {
	g := &gonumGraph{flatMap: flatten(l.m, route.EightWay)}
	for i := range g.costs {
		g.nodes = append(g.nodes, simple.Node(i))
	}
	return eachQuery("gonum A*", l, func(from, to image.Point) float64 {
		goal := g.nodes[g.index(gruid.Point(to))]
		tree, _ := path.AStar(g.nodes[g.index(gruid.Point(from))], goal, g, g.HeuristicCost)
		_, cost := tree.To(goal.ID())
		return cost / (straight * halves)
	})
}
