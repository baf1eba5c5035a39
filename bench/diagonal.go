package main

import (
	"image"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"github.com/waysight/waysight/route"
)

// kingMap is a flatMap on which every step costs 1.
type kingMap struct {
	*flatMap
	squeeze bool
	around  paths.Neighbors
}

// Neighbors implements paths.Pather.
func (k *kingMap) Neighbors(p gruid.Point) []gruid.Point {
	if k.squeeze {
		return k.around.All(p, k.passable)
	}
	return k.flatMap.Neighbors(p)
}

// Cost implements paths.Dijkstra.
func (*kingMap) Cost(_, _ gruid.Point) int { return 1 }

// Estimation implements paths.Astar.
func (*kingMap) Estimation(p, q gruid.Point) int { return paths.DistanceChebyshev(p, q) }

// shortDiagonals races with diagonals of 1. gruid's JPS knows only squeezed corners.
func shortDiagonals() {
	for _, corners := range []route.Corners{route.Squeeze, route.Strict} {
		var t table
		for l := range corpus() {
			l = l.sample(*queries)
			k := &kingMap{flatMap: flatten(l.m, route.EightWay), squeeze: corners == route.Squeeze}
			contenders := []contender{eachQuery("gruid A*", l, func(from, to image.Point) float64 {
				return float64(len(k.paths.AstarPath(k, gruid.Point(from), gruid.Point(to))) - 1)
			})}
			if k.squeeze {
				contenders = append(contenders, gruidJPS(l, route.EightWay))
			}
			r := must(route.New(l.m, route.Rules{Moves: route.EightWay, Corners: corners, Diagonal: 1}))
			for _, algorithm := range []route.Algorithm{route.AStar, route.JPS, route.Auto} {
				contenders = append(contenders, eachQuery("waysight "+algorithm.String(), l, finder(r, algorithm, new(route.Path))))
			}
			t.add(l.family, race(len(l.queries), contenders...))
		}
		t.printRatios("diagonals of 1, " + corners.String() + " corners")
	}
}
