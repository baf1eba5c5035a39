package crowd_test

import (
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

func TestDenseBenchmarksGetPlans(t *testing.T) {
	for name, n := range map[string]int{"random-32-32-20-random-1.scen": 300, "maze-32-32-2-random-1.scen": 100} {
		t.Run(name, func(t *testing.T) { sample(t, name, n).plan(t, 20) })
	}
}
