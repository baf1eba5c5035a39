package crowd_test

import (
	"image"
	"math/rand/v2"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/internal/testkit/worldtest"
)

// anyScene and wideScene have no agents yet.
func anyScene(r *rand.Rand, side int) *scene {
	return &scene{World: worldtest.Plain(r, 1+r.IntN(side), 1+r.IntN(side)).ForAgents(side)}
}

func wideScene(r *rand.Rand) *scene { return &scene{World: worldtest.Wide(r).ForAgents(20)} }

// anyAgents gives the scene up to n agents, which may have no plan.
func (s *scene) anyAgents(n int) *scene {
	starts, goals := s.OpenCells(), s.OpenCells()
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
	steps, taken := s.Unit(nil).Steps(), map[image.Point]bool{}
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
