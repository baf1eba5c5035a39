package main

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/route"
	"github.com/waysight/waysight/sight"
)

// job is something whose growth with the map is measured.
type job struct {
	name string
	ops  int
	run  func()
}

func scale() {
	dir := must(os.MkdirTemp("", "scale"))
	defer os.RemoveAll(dir)
	const small, large = 1024, 3238
	fmt.Printf("\n| 10%% rock | %d×%[1]d, µs | %d×%[2]d, µs | growth | MB | MB |\n|---|--:|--:|--:|--:|--:|\n", small, large)
	smallJobs, largeJobs := jobsOn(small, dir), jobsOn(large, dir)
	for i, j := range smallJobs {
		results := race(j.ops, j.contender(), largeJobs[i].contender())
		if len(results) == 2 {
			fmt.Printf("| %s | %s | %s | %s× | %.1f | %.1f |\n", j.name, figure(results[0].micros), figure(results[1].micros),
				figure(results[1].micros/results[0].micros), j.allocates()/1e6, largeJobs[i].allocates()/1e6)
		}
	}
}

func (j job) contender() contender {
	return timed(j.name, func() float64 {
		for range j.ops {
			j.run()
		}
		return unchecked
	})
}

func (j job) allocates() float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	j.run()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

func jobsOn(side int, dir string) []job {
	ctx, m := context.Background(), scattered(rand.New(rand.NewPCG(3, 0)), side, 10)
	from, middle, to := image.Pt(side/8, side/4), image.Pt(side/2, side/2), image.Pt(side*7/8, side*3/4)
	for _, p := range []image.Point{from, middle, to} {
		check(m.Set(p, grid.Floor))
	}
	file := filepath.Join(dir, fmt.Sprint(side, ".json"))
	check(mapfile.Save(file, m, mapfile.SaveOptions{}))
	rules := route.Rules{Moves: route.EightWay}
	r, scene := must(route.New(m, rules)), must(sight.New(m))
	path, field, view := finder(r, route.Auto, new(route.Path)), new(route.Field), new(sight.View)
	return []job{
		{"load a native file", 1, func() { must(mapfile.Load(file)) }},
		{"a new Router", 1, func() { must(route.New(m, rules)) }},
		{"a path across the map", 1, func() { path(from, to) }},
		{"a whole field, new", 1, func() { check(r.Field(ctx, route.FieldQuery{From: []image.Point{middle}}, new(route.Field))) }},
		{"a field up to cost 10", 1000, func() { check(r.Field(ctx, route.FieldQuery{From: []image.Point{middle}, MaxCost: new(10.0)}, field)) }},
		{"a new Scene", 1, func() { must(sight.New(m)) }},
		{"a view of radius 16", 1000, func() { check(scene.Look(sight.Query{From: middle, Radius: new(16.0)}, view)) }},
	}
}
