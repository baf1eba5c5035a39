package crowd_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/internal/testkit/worldtest"
	"github.com/waysight/waysight/route"
)

// sceneIn drops the rules that agents cannot have.
func sceneIn(w *worldtest.World) *scene {
	w.Rules.Size, w.Rules.TurnCost = min(w.Rules.Size, 1), 0
	return &scene{World: w}
}

// anyScene has no agents yet. One in four has 4 ways at one cost, for which there is a faster way.
func anyScene(r *rand.Rand, side int) *scene {
	w := worldtest.Plain(r, 1+r.IntN(side), 1+r.IntN(side))
	if w.OneIn(4) {
		w.Rules.Moves = route.FourWay
		return sceneIn(w.Scatter())
	}
	return sceneIn(w.PickShape(side).PickRules())
}

func wideScene(r *rand.Rand) *scene {
	w := worldtest.Wide(r)
	if w.OneIn(3) {
		w.Rules.Moves = route.FourWay
		return sceneIn(w.Scatter())
	}
	return sceneIn(w.PickShape(20).PickRules())
}

// openCells returns where an agent can stand, in a random order.
func (s *scene) openCells() []image.Point {
	u := s.Unit(nil)
	cells := slices.DeleteFunc(s.Cells(s.Map.Bounds()), func(p image.Point) bool { return !u.Stands(p) })
	s.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return cells
}

// anyAgents gives the scene up to n agents, which may have no plan.
func (s *scene) anyAgents(n int) *scene {
	starts, goals := s.openCells(), s.openCells()
	s.agents = nil
	for i := range min(n, len(starts)) {
		s.agents = append(s.agents, crowd.Agent{From: starts[i], To: goals[i]})
	}
	return s
}

// solvableAgents gives it up to n that have a plan: their goals are where they end up
// after going, one at a time, as far as the others let them.
func (s *scene) solvableAgents(n int) *scene {
	s.anyAgents(n)
	steps, taken := s.steps(), map[image.Point]bool{}
	for i, a := range s.agents {
		s.agents[i].To, taken[a.From] = a.From, true
	}
	for turn := range 2 * len(s.agents) {
		at := &s.agents[turn%len(s.agents)].To
		reached, seen := []image.Point{*at}, map[image.Point]bool{}
		for i := 0; i < len(reached); i++ {
			for _, p := range steps[reached[i]] {
				if !seen[p] && !taken[p] {
					seen[p], reached = true, append(reached, p)
				}
			}
		}
		taken[*at] = false
		*at = pick(s.Rand, reached...)
		taken[*at] = true
	}
	return s
}

// steps returns where a step or a link leads from each cell.
func (s *scene) steps() map[image.Point][]image.Point {
	u, steps := s.Unit(nil), map[image.Point][]image.Point{}
	offer := func(from, to image.Point, cost func(from, to image.Point) float64) {
		if !math.IsInf(cost(from, to), 1) {
			steps[from] = append(steps[from], to)
		}
	}
	for _, p := range s.Cells(s.Map.Bounds()) {
		for _, h := range reference.Headings {
			offer(p, u.Next(p, h), u.Step)
		}
	}
	for l := range s.Map.Links() {
		offer(l.From, l.To, u.LinkStep)
		offer(l.To, l.From, u.LinkStep)
	}
	return steps
}
