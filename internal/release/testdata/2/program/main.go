// This program uses what the second release added to the API. It prints only what is promised to stay.
package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"slices"
	"time"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/route"
	"github.com/waysight/waysight/sight"
)

var (
	ctx = context.Background()
	pt  = image.Pt
	say = fmt.Println
)

func main() {
	for _, part := range []func(){hexes, floors, paths, indexes, views, agents, files} {
		part()
		say()
	}
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

func stored(name string) *grid.Map { return must(mapfile.Load("stored/" + name + ".json")) }

func cells(points ...image.Point) []image.Point { return points }

func hexes() {
	for _, l := range []grid.Layout{grid.Square, grid.HexOddR, grid.HexEvenR, grid.HexOddQ, grid.HexEvenQ} {
		side := l.Sides()[0]
		say(must(must(grid.New(1, 1)).WithLayout(l)).Layout(), l.Hex(), l.Sides(), l.Neighbor(pt(1, 1), side), l.Distance(pt(0, 0), pt(3, 3)),
			l.ToAxial(pt(3, 3)), l.FromAxial(pt(3, 3)), len(slices.Collect(l.Ring(pt(0, 0), 2))))
	}
}

func floors() {
	m := must(grid.JoinFloors(grid.Floorplan{Name: "up", Map: must(grid.New(3, 1))}, grid.Floorplan{Name: "down", Map: must(grid.New(2, 1))}))
	below := must(m.Point(grid.Place{Floor: "down", At: pt(1, 0)}))
	check(m.AddLink(grid.Link{From: pt(1, 0), To: below, Cost: 2, OneWay: true, Name: "chute"}))
	floor, _ := m.FloorAt(below)
	say(len(m.Floors()), floor.Name, floor.Bounds, m.LinkCount())
	say(m.Place(below))
	p := must(must(route.New(m, route.Rules{Links: map[string]float64{"chute": 0.5}})).Find(pt(0, 0), below))
	for step := range p.Steps() {
		say(step.To, step.Kind, step.Kind == route.Link, step.Link.Name)
	}
	say(p.Cost(), m.RemoveLink(pt(1, 0), below))
}

func paths() {
	m := stored("hall")
	r, p, overlay := must(route.New(m, route.Rules{})), new(route.Path), must(route.NewOverlay(m))
	check(errors.Join(overlay.SetExtra(pt(3, 1), 2), overlay.SetAvoided(pt(0, 1), true)))
	say(overlay.Extra(pt(3, 1)), overlay.Avoided(pt(0, 1)))
	goal := cells(pt(5, 2))
	for _, q := range []route.Query{
		{To: goal, Overlay: overlay, Extra: []route.Extra{{At: pt(5, 1), Cost: 0.5}}},
		{ToArea: []image.Rectangle{image.Rect(3, 0, 5, 2)}},
		{To: goal, Within: new(1.0)},
		{Where: func(p image.Point) bool { return p.X == 4 }},
		{From: pt(2, 0), To: cells(pt(3, 0)), Escape: true},
		{From: pt(3, 2), To: cells(pt(5, 0)), MaxCost: new(3.0), Nearest: true},
		{To: goal, AnyAngle: true},
	} {
		check(r.Search(ctx, q, p))
		fmt.Printf("%v %.4f %v %v\n", p.End(), p.Cost(), p.Reached(), p.Exact())
	}
	say(errors.Is(r.Search(ctx, route.Query{To: goal, Within: new(-1.0)}, p), route.ErrBadQuery), must(r.Connected(ctx, pt(0, 0), pt(5, 2))))
	say(r.Region(pt(5, 2)))
	var f route.Field
	check(errors.Join(r.Field(ctx, route.FieldQuery{To: cells(pt(0, 0), pt(5, 2)), Seeds: []float64{0, -3}}, &f), f.Path(pt(3, 0), p)))
	say(f.Cost(pt(3, 0)))
	say(p.Cells())
}

// total adds up the costs of the paths between all cells.
func total(m *grid.Map, r *route.Router) string {
	sum, n := 0.0, m.Width()*m.Height()
	for i := range n * n {
		if p, err := r.Find(pt(i/n%m.Width(), i/n/m.Width()), pt(i%n%m.Width(), i%n/m.Width())); err == nil {
			sum += p.Cost()
		}
	}
	return fmt.Sprintf("%.1f", sum)
}

func indexes() {
	for _, c := range []struct {
		name, of string
		rules    route.Rules
	}{
		{"labels", "hall", route.Rules{Moves: route.EightWay}},
		{"no-lists", "yard", route.Rules{Moves: route.EightWay}},
		{"diagonal", "hall", route.Rules{Moves: route.EightWay, Diagonal: 1.5}},
		{"hexes", "hexes", route.Rules{JumpCost: new(0.5)}},
		{"flat", "flat", route.Rules{}},
		{"tower", "tower", route.Rules{Links: map[string]float64{"stairs": 3}}},
	} {
		m, ix := stored(c.of), must(route.LoadIndex("stored/"+c.name+".index"))
		r := must(route.New(m, c.rules))
		check(errors.Join(r.KeepIndex(), r.UseIndex(ix)))
		say(c.name, ix.Method(), total(m, r))
		check(m.Set(pt(1, 1), grid.Terrain{Name: "road", Cost: 0.5}))
		say(total(m, r), r.Indexed())
	}
}

func views() {
	m := stored("hall")
	scene := must(sight.New(m))
	var line sight.Line
	check(scene.Trace(pt(0, 0), pt(5, 0), &line))
	say(line.Cells())
	say(line.HitCell())
	var v, explored sight.View
	check(scene.SeenFrom(sight.Query{From: pt(5, 2), Radius: new(2.0)}, &v))
	say(slices.Collect(v.All()))
	check(errors.Join(explored.UnmarshalText(must(os.ReadFile("stored/explored.view"))), explored.Attach(m), explored.Add(pt(0, 0))))
	say(slices.Collect(explored.All()), errors.Is(v.UnmarshalBinary(must(v.MarshalBinary())[1:]), sight.ErrViewDamaged))
}

func agents() {
	r := must(route.New(stored("hall"), route.Rules{}))
	agents := []crowd.Agent{{From: pt(3, 1), To: pt(5, 0)}, {From: pt(3, 2), To: pt(4, 0)}}
	told := 0.0
	plan := must(crowd.Solve(ctx, r, agents, crowd.Options{Effort: new(crowd.DefaultEffort), Time: time.Minute, Seed: 1, Progress: func(p crowd.Progress) { told = p.Cost }}))
	say(plan.Cost, plan.LowerBound, plan.Makespan, plan.Optimal, plan.Paths, told, must(crowd.Check(r, agents, plan.Paths)))
	_, err := crowd.Solve(ctx, r, append(agents, crowd.Agent{From: pt(2, 0)}), crowd.Options{})
	if bad, ok := errors.AsType[*crowd.AgentError](err); ok {
		say(bad.Agent, errors.Is(bad.Err, grid.ErrBlocked))
	}
	c := must(crowd.New(r))
	goat := must(c.Add(pt(3, 0)))
	check(goat.SetGoal(pt(5, 0)))
	goat.Hold()
	for range 3 {
		check(c.Tick())
		say(goat.At(), goat.Arrived())
	}
	_, err = c.Add(pt(5, 0))
	say(errors.Is(err, crowd.ErrTaken), c.At(pt(5, 0)) == goat, goat.Place(pt(0, 0)), c.Len())
	goat.Remove()
	say(c.Len())
}

func files() {
	options := mapfile.Options{SolidTiles: []string{"ground:2"}, NoThinWalls: true, LiveInflation: true}
	check(options.Set("inflate", "0.5"))
	f := must(mapfile.Open("level.tmx", options))
	hero := f.Objects.Find("hero")[0]
	say(hero.Name, hero.Class, hero.Cell, f.Tilesets, f.Map.Count("inflated"))
	check(f.Inflation.Set(pt(3, 0), grid.Floor))
	say(f.Map.Count("inflated"), must(mapfile.Open("world.ldtk", mapfile.Options{AllLevels: true})).Map.Bounds())
}
