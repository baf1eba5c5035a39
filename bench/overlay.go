package main

import (
	"fmt"
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// dearer returns a terrain that costs more than t.
func dearer(t grid.Terrain, by float64) grid.Terrain {
	return grid.Terrain{Name: fmt.Sprint("cost ", t.Cost+by), Cost: t.Cost + by}
}

// danger returns extras of 2 to 7 for a tenth of the floor, in discs of up to a radius.
func (g *game) danger(radius int) map[image.Point]float64 {
	extras := map[image.Point]float64{}
	for tenth := len(g.floorIn(g.m.Bounds())) / 10; len(extras) < tenth; {
		extra := float64(2 + g.random.IntN(6))
		for _, p := range g.floorInDisc(g.floor(), radius/2+g.random.IntN(radius/2+1)) {
			extras[p] = extra
		}
	}
	return extras
}

// costTable is the flat array of costs that a step-cost function would read.
type costTable struct {
	width int
	costs []float64
}

func newCostTable(m *grid.Map) *costTable {
	t := &costTable{width: m.Width(), costs: make([]float64, m.Width()*m.Height())}
	for i := range t.costs {
		t.costs[i] = m.At(image.Pt(i%t.width, i/t.width)).Cost
	}
	return t
}

func (t *costTable) at(p image.Point) *float64 { return &t.costs[p.Y*t.width+p.X] }

func (t *costTable) stepCost(_, to image.Point) float64 { return *t.at(to) }

// threeWays races the same extras as terrain, as an overlay and by a step-cost function.
func threeWays(l level, moves route.Moves, radius int, leastCost float64) []result {
	painted, overlaid, asked := newGame(l, moves), newGame(l, moves), newGame(l, moves)
	overlay, costs := must(route.NewOverlay(overlaid.m)), newCostTable(l.m)
	for p, extra := range painted.danger(radius) {
		check(painted.m.Set(p, dearer(l.m.At(p), extra)))
		check(overlay.SetExtra(p, extra))
		*costs.at(p) += extra
	}
	for i := range overlaid.queries {
		overlaid.queries[i].Overlay = overlay
	}
	asked.rules.StepCost, asked.rules.MinStepCost = costs.stepCost, leastCost
	return race(len(l.queries), painted.contender("painted as terrain", route.Auto),
		overlaid.contender("an overlay", route.Auto), asked.contender("StepCost", route.Auto))
}

func overlays() {
	for _, moves := range ways() {
		var discs, cells, country table
		for l := range likeGames {
			l = l.sample((*queries + 3) / 4)
			discs.add(l.family, threeWays(l, moves, 16, 1))
			cells.add(l.family, threeWays(l, moves, 0, 1))
			country.add(l.family, threeWays(countryside(l), moves, 16, road.Cost))
		}
		discs.printSlowdowns("times slower, in discs, " + moves.String() + " ways")
		cells.printSlowdowns("in single cells")
		country.printSlowdowns("in discs on countryside")
	}
}

// overlaySizes shows what the size of an overlay costs: nothing, it should be.
func overlaySizes() {
	const ops = 100_000
	var steps, sets table
	for _, side := range []int{512, 2048} {
		l := level{m: must(grid.New(side, side))}
		g, column := newGame(l, route.EightWay), fmt.Sprintf("%d×%d", side, side)
		oneStep := func(name string, q route.Query) contender {
			q.From, q.To = image.Pt(side/2, side/2), []image.Point{{side/2 + 1, side / 2}}
			g.queries = nil
			for range ops / 10 {
				g.queries = append(g.queries, q)
			}
			return g.contender(name, route.Auto)
		}
		overlay, units := must(route.NewOverlay(g.m)), []image.Point{{side / 2, side / 2}}
		for len(units) < 5000 {
			if p := g.floor(); p != units[0].Add(image.Pt(1, 0)) {
				units = append(units, p)
			}
		}
		for _, p := range units {
			check(overlay.SetAvoided(p, true))
		}
		steps.add(column, race(ops/10, oneStep("one step, beside no occupied cell", route.Query{}),
			oneStep("beside 5,000 in an overlay", route.Query{Overlay: overlay}), oneStep("beside 5,000 in Avoid", route.Query{Avoid: units})))
		sets.add(column, race(ops/1000, timed("setting a cell of an overlay, ns", func() float64 {
			for i := range ops {
				check(overlay.SetExtra(units[i%len(units)], float64(i/len(units)%2)))
			}
			return unchecked
		})))
	}
	steps.printSlowdowns("times slower")
	sets.printValues("constant time")
}
