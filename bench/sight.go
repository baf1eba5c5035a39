package main

import (
	"fmt"
	"image"
	"runtime"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/rl"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
	"github.com/waysight/waysight/sight"
)

// views looks from the ends of the queries on the first map of each family.
// gruid's radius is a square and ours the disc inside it, and the two rules of
// sight differ at the edges of shadows, so the answers are not compared.
func views() {
	var computed, iterated, hexes [3]table
	radii, done := [...]int{8, 16, 64}, map[string]bool{}
	for l := range corpus() {
		if done[l.family] {
			continue
		}
		done[l.family] = true
		var viewers []image.Point
		for _, q := range l.sample(10 * *queries).queries {
			viewers = append(viewers, q.From, q.To)
		}
		for i, radius := range radii {
			computed[i].add(l.family, race(len(viewers), gruidViews(l, viewers, radius, false), ourViews(l, viewers, radius, false)))
			iterated[i].add(l.family, race(len(viewers), gruidViews(l, viewers, radius, true), ourViews(l, viewers, radius, true)))
			hexes[i].add(l.family, race(len(viewers), viewsByLayout(l, viewers, radius)...))
		}
	}
	for i, radius := range radii {
		computed[i].printRatios(fmt.Sprint("a view of radius ", radius))
		iterated[i].printRatios(fmt.Sprintf("a view of radius %d, iterated", radius))
		hexes[i].printSlowdowns(fmt.Sprintf("a view of radius %d on hexes, times slower", radius))
	}
}

// viewsByLayout looks from the same cells of a map that is read as squares, as
// pointy-topped hexes and as flat-topped ones.
func viewsByLayout(l level, viewers []image.Point, radius int) (contenders []contender) {
	for _, layout := range []grid.Layout{grid.Square, grid.HexOddR, grid.HexOddQ} {
		c := ourViews(level{m: must(l.m.WithLayout(layout))}, viewers, radius, false)
		c.name += ", " + layout.String()
		contenders = append(contenders, c.warmed())
	}
	return contenders
}

func gruidViews(l level, viewers []image.Point, radius int, iterate bool) contender {
	clearCells := flatten(l.m, route.FourWay).passable
	whole := gruid.NewRange(0, 0, l.m.Width(), l.m.Height())
	// gruid clears its whole capacity for each view, so it gets just the box.
	box := gruid.NewRange(-radius, -radius, radius+1, radius+1)
	fov := rl.NewFOV(box)
	return timed("gruid SSCVisionMap", func() float64 {
		sum := 0
		for _, viewer := range viewers {
			from := gruid.Point(viewer)
			fov.SetRange(box.Add(from).Intersect(whole))
			// With diags set, it does the least work.
			if seen := fov.SSCVisionMap(from, radius, clearCells, true); iterate {
				for _, p := range seen {
					sum += p.X + p.Y
				}
			}
		}
		runtime.KeepAlive(sum)
		return unchecked
	})
}

func ourViews(l level, viewers []image.Point, radius int, iterate bool) contender {
	scene, view, q := must(sight.New(l.m)), new(sight.View), sight.Query{Radius: new(float64(radius))}
	return timed("waysight", func() float64 {
		sum := 0
		for _, q.From = range viewers {
			if check(scene.Look(q, view)); iterate {
				for p := range view.All() {
					sum += p.X + p.Y
				}
			}
		}
		runtime.KeepAlive(sum)
		return unchecked
	})
}
