package main

import (
	"image"
	"math"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// The lengths of a step, as whole numbers for gruid.
const straight, diagonal = 5741, 8119

// halves makes whole numbers of the cells' costs.
const halves = 2

// flatMap is a map as a user of gruid or gonum would keep it: a flat array of
// costs in halves, 0 for rock, with a border so that no lookup needs a range check.
type flatMap struct {
	costs      []uint8
	least      int // of the costs
	stride     int
	diagonals  bool
	neighbours []gruid.Point
	paths      *paths.PathRange
}

func flatten(m *grid.Map, moves route.Moves) *flatMap {
	f := &flatMap{least: math.MaxUint8, stride: m.Width() + 2, diagonals: moves == route.EightWay}
	f.costs = make([]uint8, f.stride*(m.Height()+2))
	f.paths = paths.NewPathRange(gruid.NewRange(0, 0, m.Width(), m.Height()))
	for y := range m.Height() {
		for x := range m.Width() {
			if t := m.At(image.Pt(x, y)); !t.Blocked {
				f.costs[f.index(gruid.Point{X: x, Y: y})] = uint8(t.Cost * halves)
				f.least = min(f.least, int(t.Cost*halves))
			}
		}
	}
	return f
}

func (f *flatMap) index(p gruid.Point) int { return (p.Y+1)*f.stride + p.X + 1 }

func (f *flatMap) passable(p gruid.Point) bool { return f.costs[f.index(p)] != 0 }

// Neighbors implements paths.Pather, with strict corners.
func (f *flatMap) Neighbors(p gruid.Point) []gruid.Point {
	out, i := f.neighbours[:0], f.index(p)
	add := func(open bool, dx, dy int) bool {
		if open = open && f.costs[i+dy*f.stride+dx] != 0; open {
			out = append(out, gruid.Point{X: p.X + dx, Y: p.Y + dy})
		}
		return open
	}
	north, east, south, west := add(true, 0, -1), add(true, 1, 0), add(true, 0, 1), add(true, -1, 0)
	if f.diagonals {
		add(north && east, 1, -1)
		add(south && east, 1, 1)
		add(south && west, -1, 1)
		add(north && west, -1, -1)
	}
	f.neighbours = out
	return out
}

// Cost implements paths.Dijkstra.
func (f *flatMap) Cost(p, q gruid.Point) int {
	if p.X != q.X && p.Y != q.Y {
		return diagonal * int(f.costs[f.index(q)])
	}
	return straight * int(f.costs[f.index(q)])
}

// Estimation implements paths.Astar.
func (f *flatMap) Estimation(p, q gruid.Point) int {
	dx, dy := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	if f.diagonals {
		return f.least * (straight*max(dx, dy) + (diagonal-straight)*min(dx, dy))
	}
	return f.least * straight * (dx + dy)
}

func pathCost(f paths.Dijkstra, path []gruid.Point) float64 {
	sum := 0
	for i := 1; i < len(path); i++ {
		sum += f.Cost(path[i-1], path[i])
	}
	return float64(sum) / (straight * halves)
}

func gruidAStar(l level, moves route.Moves) contender {
	f := flatten(l.m, moves)
	return eachQuery("gruid A*", l, func(from, to image.Point) float64 {
		return pathCost(f, f.paths.AstarPath(f, gruid.Point(from), gruid.Point(to)))
	})
}

func gruidJPS(l level, moves route.Moves) contender {
	f := flatten(l.m, moves)
	var path []gruid.Point
	return eachQuery("gruid JPS", l, func(from, to image.Point) float64 {
		path = f.paths.JPSPath(path[:0], gruid.Point(from), gruid.Point(to), f.passable, f.diagonals)
		return float64(max(len(path)-1, 0))
	})
}

func gruidDijkstraMap(l level, moves route.Moves) contender {
	f := flatten(l.m, moves)
	return eachQuery("gruid DijkstraMap", l, func(from, to image.Point) float64 {
		f.paths.DijkstraMap(f, []gruid.Point{gruid.Point(from)}, math.MaxInt32)
		return float64(f.paths.DijkstraMapAt(gruid.Point(to))) / (straight * halves)
	})
}

func gruidBreadthFirstMap(l level) contender {
	f := flatten(l.m, route.FourWay)
	return eachQuery("gruid BreadthFirstMap", l, func(from, to image.Point) float64 {
		f.paths.BreadthFirstMap(f, []gruid.Point{gruid.Point(from)}, math.MaxInt32)
		return float64(f.paths.BreadthFirstMapAt(gruid.Point(to)))
	})
}
