package worldtest

import (
	"image"
	"math/rand/v2"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/route"
)

// Plain returns a blank world that has one cost, strict corners, and no ledges.
func Plain(r *rand.Rand, width, height int) *World {
	w := &World{Rand: r, Map: maptest.Must(grid.New(width, height)), Terrains: []grid.Terrain{grid.Floor}}
	w.Rock, w.Walls = Pick(r, 0, 0.01, 0.05, 0.15, 0.3), Pick(r, 0, 0, 0.02, 0.1, 0.4)
	w.Rules.Moves = Pick(r, route.FourWay, route.EightWay)
	return w
}

// Wide returns a Plain world of some thousand cells.
func Wide(r *rand.Rand) *World {
	size := Pick(r, image.Pt(300, 7), image.Pt(7, 300), image.Pt(64, 40), image.Pt(30, 129), image.Pt(80, 75))
	w := Plain(r, size.X, size.Y)
	w.Rock, w.Walls = w.Rock/Pick(r, 1.0, 8), w.Walls/Pick(r, 1.0, 8)
	return w
}

// Any returns a world of squares or hexes, which may have links and floors.
func Any(r *rand.Rand, side int) *World {
	w := Plain(r, 1+r.IntN(side), 1+r.IntN(side))
	w.PickShape(side)
	return w.PickRules()
}

// Square returns one of squares, without links or floors.
func Square(r *rand.Rand, side int) *World {
	return Plain(r, 1+r.IntN(side), 1+r.IntN(side)).PickRules()
}

// PickShape may replace the map, which must still be blank, and add floors of up to some side.
func (w *World) PickShape(side int) *World {
	if w.OneIn(3) {
		w.Map, w.Rules.Moves = maptest.Must(w.Map.WithLayout(Pick(w.Rand, maptest.Hexes...))), route.FourWay
	}
	if w.OneIn(4) {
		floors := []*grid.Map{w.Map}
		for range 1 + w.IntN(2) {
			floors = append(floors, maptest.Must(maptest.Must(grid.New(1+w.IntN(side), 1+w.IntN(side/2+1))).WithLayout(w.Map.Layout())))
		}
		w.Map = maptest.Join(floors...)
	}
	if w.OneIn(3) || len(w.Map.Floors()) > 0 && !w.OneIn(4) {
		w.Links, w.PlainLinks = Pick(w.Rand, 1.0, 3, 3, 10, 60)/float64(w.Map.Width()*w.Map.Height()), w.OneIn(3)
		w.Rules.Links = Pick(w.Rand, nil, nil, map[string]float64{"lift": route.Blocked}, map[string]float64{"lift": 0, "stairs": 2.5})
	}
	return w
}

// PickRules picks terrains and rules, and then scatters.
func (w *World) PickRules() *World {
	r := w.Rand
	if w.OneIn(2) {
		for i, cost := range Pick(r, []float64{2, 3, 9}, []float64{0.25, 2.5}, []float64{1.001, 0.999}, []float64{0.001, 1000}) {
			w.Terrains = append(w.Terrains, grid.Terrain{Char: 'a' + rune(i), Cost: cost})
		}
	}
	w.Ledges = w.OneIn(3)
	if !w.Map.Layout().Hex() {
		w.Rules.Corners = Pick(r, route.Strict, route.Strict, route.Cut, route.Squeeze)
	}
	w.PickDiagonal()
	w.Rules.JumpCost = Pick(r, nil, nil, nil, new(0.0), new(1.0), new(0.37))
	w.Rules.TurnCost = Pick(r, 0, 0, 0, 0, 0, 0.3, 1, 10)
	if w.Rules.Size = Pick(r, 0, 0, 0, 1, 1, 1, 2, 2, 3, 5); w.Map.Layout().Hex() {
		w.Rules.Size %= 2
	} else if w.Rules.Size > 1 {
		w.Rock, w.Walls = w.Rock/4, w.Walls/4
	}
	if w.OneIn(4) {
		maptest.Check(w.Map.Define(Water))
		w.Rules.Terrain = map[string]float64{"water": Pick(r, 1, 0.5, route.Blocked), "rock": Pick(r, 7, route.Blocked)}
		if len(w.Map.Floors()) > 0 {
			w.Rules.Terrain["between floors"] = 1
		}
	}
	if w.OneIn(8) {
		w.Rules.MinStepCost = 0.5
		w.Rules.StepCost = func(a, b image.Point) float64 {
			return []float64{0.5, 1, 1, 2.25, 4, route.Blocked}[uint(a.X*7+a.Y*3+b.X*5+b.Y*b.X)%6]
		}
	}
	return w.Scatter()
}

// PickDiagonal may give a unit of 8 ways its own diagonal.
func (w *World) PickDiagonal() {
	if w.Rules.Moves == route.EightWay {
		w.Rules.Diagonal = Pick(w.Rand, 0, 0, 0, 0, 0, 1, 1, 1.5, 2, 1.001, 1.999)
	}
}

// ForAgents fills a blank world under rules that many agents can share. One in four has 4 ways
// at one cost, for which the planners have faster ways. Floors are of up to some side.
func (w *World) ForAgents(side int) *World {
	if w.OneIn(4) {
		w.Rules.Moves = route.FourWay
		return w.Scatter()
	}
	w.PickShape(side).PickRules()
	w.Rules.Size, w.Rules.TurnCost = min(w.Rules.Size, 1), 0
	return w
}
