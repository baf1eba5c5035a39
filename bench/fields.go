package main

import (
	"context"
	"image"

	"github.com/waysight/waysight/route"
)

func ourField(l level, moves route.Moves) contender {
	r, f := newRouter(l, moves), new(route.Field)
	return eachQuery("waysight field", l, func(from, to image.Point) float64 {
		check(r.Field(context.Background(), route.FieldQuery{From: []image.Point{from}}, f))
		cost, _ := f.Cost(to)
		return cost
	})
}

func fields() {
	n := (*queries + 9) / 10
	for _, moves := range ways() {
		var t table
		for _, l := range terrains(n) {
			t.add(l.family, race(n, gruidDijkstraMap(l, moves), ourField(l, moves)))
		}
		t.printRatios("field, costs 1 to 9, " + moves.String() + " ways")
	}
	var t table
	for l := range corpus() {
		l = l.sample(n)
		t.add(l.family, race(len(l.queries), gruidBreadthFirstMap(l), ourField(l, route.FourWay)))
	}
	t.printRatios("field, one cost, 4 ways")
}
