package main

import (
	"fmt"
	"image"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// awkward races queries that invite a flood, each beside an easy twin.
func awkward() {
	var t table
	pair := func(name string, easy, hard contender) {
		easy.name, hard.name = "the easy twin", "the awkward case"
		t.add(name, race(1, easy.unchecked(), hard.unchecked()))
	}
	auto := func(g *game) contender { return g.contender("", route.Auto) }

	start, goal := image.Pt(251, 251), image.Pt(256, 251)
	ring := func(nearest bool, gap int) contender {
		g := pillars(512, route.Query{From: start, To: []image.Point{goal}, Nearest: nearest})
		g.queries[0].Avoid = slices.DeleteFunc(g.floorIn(square(goal, 5)), func(p image.Point) bool {
			return p.In(square(goal, 3)) || p == goal.Add(image.Pt(gap, 0))
		})
		return auto(g)
	}
	pair("ringed goal", ring(false, 2), ring(false, 0))
	pair("ringed goal, nearest", ring(true, 2), ring(true, 0))

	walled := func(side int, q route.Query, gap int) *game {
		g := pillars(side, q)
		g.paint(image.Rect(side/2, 0, side/2+1, side-gap), grid.Rock)
		return g
	}
	for _, side := range []int{1620, 3000} {
		detour := walled(side, route.Query{To: []image.Point{{side - 2, 0}}}, 1)
		pair(fmt.Sprintf("pillars, %d²", side), detour.contender("", route.AStar), auto(detour))
	}

	one := walled(1024, route.Query{To: []image.Point{{800, 500}}, Nearest: true}, 0)
	many := walled(1024, route.Query{To: one.floorIn(image.Rect(800, 500, 928, 628)), Nearest: true}, 0)
	pair("nearest to 128×128 goals", auto(one), auto(many))

	pair("500 edits, size 300", largeUnit(true), largeUnit(false))
	t.printSlowdowns("times slower")
}

// pillars returns a square map with a rock every 8 cells, and one query.
func pillars(side int, q route.Query) *game {
	g := newGame(level{m: must(grid.New(side, side))}, route.EightWay)
	for _, p := range g.floorIn(image.Rect(0, 0, side/8, side/8)) {
		check(g.m.Set(p.Mul(8).Add(image.Pt(7, 7)), grid.Rock))
	}
	g.queries = []route.Query{q}
	return g
}

// largeUnit makes 500 edits, and then asks its Router or else a new one.
func largeUnit(afresh bool) contender {
	g := newGame(level{m: must(grid.New(700, 700))}, route.EightWay)
	g.rules.Size = 300
	r := must(route.New(g.m, g.rules))
	return timed("", func() float64 {
		for range 500 {
			g.paint(square(g.floor(), 1), mud)
		}
		if afresh {
			r = must(route.New(g.m, g.rules))
		}
		return must(r.Find(image.Pt(0, 0), image.Pt(300, 200))).Cost()
	})
}
