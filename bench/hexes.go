package main

import (
	"image"

	"codeberg.org/anaseto/gruid"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// hexMap is a flatMap whose odd rows lie half a cell to the right.
type hexMap struct{ *flatMap }

// Neighbors implements paths.Pather.
func (h hexMap) Neighbors(p gruid.Point) []gruid.Point {
	out, i, odd := h.neighbours[:0], h.index(p), p.Y&1
	for _, v := range [...]gruid.Point{{X: 1}, {X: -1}, {X: odd, Y: -1}, {X: odd - 1, Y: -1}, {X: odd, Y: 1}, {X: odd - 1, Y: 1}} {
		if h.costs[i+v.Y*h.stride+v.X] != 0 {
			out = append(out, p.Add(v))
		}
	}
	h.neighbours = out
	return out
}

// Cost implements paths.Dijkstra.
func (h hexMap) Cost(_, q gruid.Point) int { return straight * int(h.costs[h.index(q)]) }

// Estimation implements paths.Astar.
func (h hexMap) Estimation(p, q gruid.Point) int {
	dx, dy := p.X-p.Y>>1-q.X+q.Y>>1, p.Y-q.Y
	return h.least * straight * max(dx, -dx, dy, -dy, dx+dy, -dx-dy)
}

func gruidOnHexes(l level) contender {
	h := hexMap{flatten(l.m, route.FourWay)}
	return eachQuery("gruid A*", l, func(from, to image.Point) float64 {
		return pathCost(h, h.paths.AstarPath(h, gruid.Point(from), gruid.Point(to)))
	})
}

func (l level) as(layout grid.Layout) level {
	l.m = must(l.m.WithLayout(layout))
	return l
}

func hexPaths() {
	var plain, costly table
	add := func(t *table, l level) {
		hexes := l.as(grid.HexOddR)
		flat := ours(l.as(grid.HexEvenQ), route.FourWay, route.Auto).unchecked()
		flat.name = "waysight auto, flat tops"
		t.add(l.family, race(len(l.queries), gruidOnHexes(l), ours(hexes, route.FourWay, route.AStar), ours(hexes, route.FourWay, route.JPS),
			ours(hexes, route.FourWay, route.Auto), oursWithCells(hexes, route.FourWay), flat))
	}
	for l := range corpus() {
		add(&plain, l.sample(*queries))
	}
	plain.printRatios("hexes")
	for _, l := range terrains((*queries + 3) / 4) {
		if isWanted(l.family) {
			add(&costly, l)
		}
	}
	costly.printRatios("hexes of costs 1 to 9")
}
