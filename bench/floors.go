package main

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"codeberg.org/anaseto/gruid"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/movingai"
	"github.com/waysight/waysight/route"
)

const storeys, storeySide, stairsPerPair = 8, 256, 4

// tower returns floors that are cut at random from l's map. Stairs join the largest regions
// of those that are at most reach floors apart, and the queries are between any two such cells.
func tower(l level, reach int) level {
	random := rand.New(rand.NewPCG(5, 5))
	var plans []grid.Floorplan
	var open [][]image.Point
	for i := range storeys {
		m := must(grid.New(storeySide, storeySide))
		middle := l.queries[random.IntN(len(l.queries))].From.Sub(m.Bounds().Max.Div(2))
		corner := image.Pt(max(min(middle.X, l.m.Width()-storeySide), 0), max(min(middle.Y, l.m.Height()-storeySide), 0))
		for y := range storeySide {
			for x := range storeySide {
				if l.m.At(corner.Add(image.Pt(x, y))).Blocked {
					check(m.Set(image.Pt(x, y), grid.Rock))
				}
			}
		}
		plans, open = append(plans, grid.Floorplan{Name: fmt.Sprint(i), Map: m}), append(open, largestRegion(m))
	}
	l.m, l.queries = must(grid.JoinFloors(plans...)), make([]movingai.Query, *queries)
	point := func(floor int) image.Point {
		return must(l.m.Point(grid.Place{Floor: plans[floor].Name, At: open[floor][random.IntN(len(open[floor]))]}))
	}
	for a := range storeys {
		for b := a + 1; b <= min(a+reach, storeys-1); b++ {
			for range stairsPerPair {
				check(l.m.SetLink(grid.Link{From: point(a), To: point(b)}))
			}
		}
	}
	for i := range l.queries {
		l.queries[i] = movingai.Query{From: point(random.IntN(storeys)), To: point(random.IntN(storeys))}
	}
	return l
}

func largestRegion(m *grid.Map) (largest []image.Point) {
	r, regions := must(route.New(m, route.Rules{})), map[int][]image.Point{}
	for i := range m.Width() * m.Height() {
		p := image.Pt(i%m.Width(), i/m.Width())
		if region, ok := r.Region(p); ok {
			if regions[region] = append(regions[region], p); len(regions[region]) > len(largest) {
				largest = regions[region]
			}
		}
	}
	return largest
}

// towerMap is a flatMap with stairs, and an estimate that knows of them.
type towerMap struct {
	*flatMap
	hasStairs []bool
	stairs    map[gruid.Point][]gruid.Point
	ends      [storeys][]stairEnd
}

type stairEnd struct {
	at     gruid.Point
	toGoal int
	done   bool
}

func storeyOf(p gruid.Point) int { return p.Y / (storeySide + 1) }

func flattenTower(m *grid.Map, moves route.Moves) *towerMap {
	t := &towerMap{flatMap: flatten(m, moves), stairs: map[gruid.Point][]gruid.Point{}}
	t.hasStairs = make([]bool, len(t.costs))
	for l := range m.Links() {
		for _, way := range [][2]gruid.Point{{gruid.Point(l.From), gruid.Point(l.To)}, {gruid.Point(l.To), gruid.Point(l.From)}} {
			t.hasStairs[t.index(way[0])], t.stairs[way[0]] = true, append(t.stairs[way[0]], way[1])
			t.ends[storeyOf(way[0])] = append(t.ends[storeyOf(way[0])], stairEnd{at: way[0]})
		}
	}
	return t
}

// Neighbors implements paths.Pather.
func (t *towerMap) Neighbors(p gruid.Point) []gruid.Point {
	if t.flatMap.Neighbors(p); t.hasStairs[t.index(p)] {
		t.neighbours = append(t.neighbours, t.stairs[p]...)
	}
	return t.neighbours
}

// Cost implements paths.Dijkstra.
func (t *towerMap) Cost(p, q gruid.Point) int {
	if q.Y-p.Y > 1 || p.Y-q.Y > 1 {
		return straight * halves
	}
	return t.flatMap.Cost(p, q)
}

// Estimation implements paths.Astar, for the goal that t is aimed at.
func (t *towerMap) Estimation(p, goal gruid.Point) int {
	least := math.MaxInt32
	if storeyOf(p) == storeyOf(goal) {
		least = t.flatMap.Estimation(p, goal)
	}
	for _, end := range t.ends[storeyOf(p)] {
		if end.toGoal >= least {
			break
		}
		least = min(least, end.toGoal+t.flatMap.Estimation(p, end.at))
	}
	return least
}

// aim is Dijkstra's search over the ends of the stairs, as if there were no rock.
func (t *towerMap) aim(goal gruid.Point) {
	for _, ends := range t.ends {
		for i := range ends {
			ends[i].toGoal, ends[i].done = math.MaxInt32, false
		}
	}
	reach := func(from gruid.Point, cost int) {
		for i, end := range t.ends[storeyOf(from)] {
			t.ends[storeyOf(from)][i].toGoal = min(end.toGoal, cost+t.flatMap.Estimation(from, end.at))
		}
	}
	reach(goal, 0)
	for end := t.closest(); end != nil; end = t.closest() {
		end.done = true
		for _, far := range t.stairs[end.at] {
			reach(far, end.toGoal+straight*halves)
		}
	}
	for _, ends := range t.ends {
		slices.SortFunc(ends, func(a, b stairEnd) int { return a.toGoal - b.toGoal })
	}
}

func (t *towerMap) closest() (closest *stairEnd) {
	for _, ends := range t.ends {
		for i := range ends {
			if !ends[i].done && (closest == nil || ends[i].toGoal < closest.toGoal) {
				closest = &ends[i]
			}
		}
	}
	return closest
}

func gruidInTower(l level, moves route.Moves) contender {
	t := flattenTower(l.m, moves)
	return eachQuery("gruid A*", l, func(from, to image.Point) float64 {
		t.aim(gruid.Point(to))
		return pathCost(t, t.paths.AstarPath(t, gruid.Point(from), gruid.Point(to)))
	})
}

func floorPaths() {
	for _, moves := range ways() {
		for _, c := range []struct {
			name  string
			reach int
		}{{"each floor and the next", 1}, {"any two floors", storeys}} {
			var t table
			for l := range corpus() {
				l = tower(l, c.reach)
				t.add(l.family, race(len(l.queries), gruidInTower(l, moves), ours(l, moves, route.AStar), ours(l, moves, route.Auto)))
			}
			t.printRatios("stairs between " + c.name + ", " + moves.String() + " ways")
		}
	}
}
