package crowd_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/internal/testkit/testenv"
	"github.com/waysight/waysight/mapfile/movingai"
	"github.com/waysight/waysight/route"
)

// sample returns the scene of a public scenario, with up to n of its agents.
func sample(t *testing.T, name string, n int) *scene {
	t.Helper()
	dir := os.DirFS(testenv.Shared(t, "samples", "agents"))
	scenario := must(movingai.LoadScenario(dir, name))
	s := sceneOn(must(movingai.Load(dir, must(scenario.MapPath(scenario.Queries[0])))), route.Rules{})
	for _, q := range scenario.Queries[:min(n, len(scenario.Queries))] {
		s.agents = append(s.agents, crowd.Agent{From: q.From, To: q.To})
	}
	return s
}

// puzzles has the optimum of each tight puzzle, as reference.Unit.Optimum gives it.
var puzzles = map[string]float64{"connector": 80, "corners": 32, "loop-chain": 121, "string": 20, "tree": 16, "tunnel": 53}

func puzzle(t *testing.T, name string) *scene { return sample(t, "tight/"+name+".scen", 8) }

func TestTightPuzzlesAreSolvedOptimally(t *testing.T) {
	for name, optimum := range puzzles {
		t.Run(name, func(t *testing.T) {
			effort := crowd.DefaultEffort
			if name == "loop-chain" { // seven agents in nine cells, which only the exact search solves
				if effort *= 40; testing.Short() {
					t.Skip("takes seconds")
				}
			}
			puzzle(t, name).wantOptimum(t, optimum, effort)
		})
	}
}

func TestProvenOptimaAreReached(t *testing.T) {
	var cases struct {
		Optimal []struct {
			Scen   string
			Agents int
			Cost   float64
		}
	}
	check(json.Unmarshal(must(os.ReadFile(testenv.Shared(t, "cases", "agents.json"))), &cases))
	if len(cases.Optimal) == 0 {
		t.Fatal("there are no cases")
	}
	for _, c := range cases.Optimal {
		t.Run(fmt.Sprint(c.Scen, "/", c.Agents), func(t *testing.T) {
			s := sample(t, c.Scen, c.Agents)
			p := s.solveUntil(t, crowd.DefaultEffort, func(p crowd.Progress) bool { return p.Cost <= c.Cost })
			if p.Cost != c.Cost {
				t.Errorf("the cost is %v, not %v", p.Cost, c.Cost)
			}
		})
	}
}

func TestDenseBenchmarksGetPlans(t *testing.T) {
	for name, n := range map[string]int{"random-32-32-20-random-1.scen": 300, "maze-32-32-2-random-1.scen": 100} {
		t.Run(name, func(t *testing.T) { sample(t, name, n).plan(t, 20) })
	}
}
