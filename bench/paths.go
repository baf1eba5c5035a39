package main

import (
	"context"
	"image"

	"github.com/waysight/waysight/mapfile/movingai"
	"github.com/waysight/waysight/route"
)

// eachQuery makes a contender that puts all of l's queries to cost. It asks one
// beforehand, so that every engine has its memory.
func eachQuery(name string, l level, cost func(from, to image.Point) float64) contender {
	cost(l.queries[0].From, l.queries[0].To)
	return timed(name, func() (sum float64) {
		for _, q := range l.queries {
			sum += cost(q.From, q.To)
		}
		return sum
	})
}

func newRouter(l level, moves route.Moves) *route.Router {
	return must(route.New(l.m, route.Rules{Moves: moves}))
}

// finder returns a function that leaves a path's turning points in p.
func finder(r *route.Router, algorithm route.Algorithm, p *route.Path) func(from, to image.Point) float64 {
	return func(from, to image.Point) float64 {
		check(r.Search(context.Background(), route.Query{From: from, To: []image.Point{to}, Algorithm: algorithm}, p))
		return p.Cost()
	}
}

func ours(l level, moves route.Moves, algorithm route.Algorithm) contender {
	return eachQuery("waysight "+algorithm.String(), l, finder(newRouter(l, moves), algorithm, new(route.Path)))
}

// oursWithCells also lists every cell of the path, as gruid does.
func oursWithCells(l level, moves route.Moves) contender {
	var p route.Path
	var cells []image.Point
	find := finder(newRouter(l, moves), route.Auto, &p)
	return eachQuery("waysight auto, all cells", l, func(from, to image.Point) float64 {
		cost := find(from, to)
		cells = p.AppendCells(cells[:0])
		return cost
	})
}

func eightWay() {
	var t table
	for l := range corpus() {
		l = l.sample(*queries)
		contenders := append([]contender{gruidAStar(l, route.EightWay)}, natives(l)...)
		t.add(l.family, race(len(l.queries), append(contenders,
			ours(l, route.EightWay, route.AStar), ours(l, route.EightWay, route.Auto), oursWithCells(l, route.EightWay))...))
	}
	t.printRatios("8 ways")
}

func fourWay() {
	var t table
	for l := range corpus() {
		l = l.sample(*queries)
		t.add(l.family, race(len(l.queries), gruidAStar(l, route.FourWay), gruidJPS(l, route.FourWay), ours(l, route.FourWay, route.BFS),
			ours(l, route.FourWay, route.AStar), ours(l, route.FourWay, route.Auto), oursWithCells(l, route.FourWay)))
	}
	t.printRatios("4 ways")
}

func besideGonum() {
	var t table
	for l := range corpus() {
		l = l.sample((*queries + 4) / 5)
		t.add(l.family, race(len(l.queries), gonumAStar(l), gruidAStar(l, route.EightWay), ours(l, route.EightWay, route.Auto)))
	}
	t.printRatios("8 ways")
}

func shortPaths() {
	for _, moves := range ways() {
		var t table
		for l := range corpus() {
			var p route.Path
			find := finder(newRouter(l, moves), route.Auto, &p)
			l = l.where(func(q movingai.Query) bool { return q.Length < 43 && find(q.From, q.To) > 0 && p.Len() <= 30 }).sample(*queries)
			if len(l.queries) > 0 {
				t.add(l.family, race(len(l.queries), gruidAStar(l, moves), ours(l, moves, route.Auto), oursWithCells(l, moves)))
			}
		}
		t.printRatios("under 30 steps, " + moves.String() + " ways")
	}
}

func terrainPaths() {
	for _, moves := range ways() {
		var t table
		for _, l := range terrains(*queries) {
			t.add(l.family, race(len(l.queries), gruidAStar(l, moves), ours(l, moves, route.Auto)))
		}
		t.printRatios("costs 1 to 9, " + moves.String() + " ways")
	}
}
