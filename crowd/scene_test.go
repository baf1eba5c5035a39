package crowd_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/internal/testkit/worldtest"
	"github.com/waysight/waysight/route"
)

// scene is a world with agents.
type scene struct {
	*worldtest.World
	agents []crowd.Agent
}

// nowhere is the goal of a drawn agent that has none.
var nowhere = image.Pt(-1, -1)

// draw returns a scene whose rows show the map twice, with a space between. The agents
// 'a', 'b' and so on are at their starts on the left, and at their goals on the right.
func draw(rules route.Rules, rows ...string) *scene {
	var ground []string
	starts, goals := map[rune]image.Point{}, map[rune]image.Point{}
	for y, row := range rows {
		left, right, _ := strings.Cut(row, " ")
		for x, c := range right {
			goals[c] = image.Pt(x, y)
		}
		cells := []rune(left)
		for x, c := range cells {
			if c >= 'a' && c <= 'z' {
				starts[c], cells[x] = image.Pt(x, y), '.'
			}
		}
		ground = append(ground, string(cells))
	}
	s := sceneOn(must(grid.FromRows(ground)), rules)
	for i := range rune(len(starts)) {
		to, ok := goals['a'+i]
		if !ok {
			to = nowhere
		}
		s.agents = append(s.agents, crowd.Agent{From: starts['a'+i], To: to})
	}
	return s
}

func sceneOn(m *grid.Map, rules route.Rules) *scene {
	return &scene{World: &worldtest.World{Rand: rand.New(rand.NewPCG(1, 1)), Map: m, Rules: rules}}
}

func (s *scene) tasks() (tasks []reference.Task) {
	for _, a := range s.agents {
		tasks = append(tasks, reference.Task(a))
	}
	return tasks
}

func (s *scene) String() string { return fmt.Sprintf("%v\nagents: %v", s.World, s.agents) }

func (s *scene) solve(t *testing.T, effort int) (*crowd.Plan, error) {
	t.Helper()
	return s.solveWith(t, crowd.Options{Effort: &effort, Seed: s.Uint64()})
}

// solveWith verifies the plan, if there is one.
func (s *scene) solveWith(t *testing.T, o crowd.Options) (*crowd.Plan, error) {
	t.Helper()
	p, err := crowd.Solve(t.Context(), s.Router(), s.agents, o)
	if err == nil {
		s.verify(t, p)
	} else if p != nil {
		t.Fatalf("a plan came with the error %v\n%v", err, s)
	}
	return p, err
}

// plan is solve for a scene that has a plan.
func (s *scene) plan(t *testing.T, effort int) *crowd.Plan {
	t.Helper()
	p, err := s.solve(t, effort)
	if err != nil {
		t.Fatalf("%v\n%v", err, s)
	}
	return p
}

// verify checks all that must hold for any plan, but for its lower bound's exact value.
func (s *scene) verify(t *testing.T, p *crowd.Plan) {
	t.Helper()
	fail := func(format string, args ...any) {
		t.Helper()
		t.Fatalf("%s\n%v\n%+v", fmt.Sprintf(format, args...), s, p)
	}
	cost, err := s.Unit(nil).CheckPlan(s.tasks(), p.Paths)
	if err != nil || !near(p.Cost, cost) {
		fail("the reference gives %v, %v", cost, err)
	}
	if checked, err := crowd.Check(s.Router(), s.agents, p.Paths); err != nil || checked != p.Cost {
		fail("Check gives %v, %v", checked, err)
	}
	makespan := 0
	for i, path := range p.Paths {
		if reference.LastArrival(path) != len(path)-1 {
			fail("path %d goes on after its last arrival", i)
		}
		makespan = max(makespan, len(path)-1)
	}
	if p.Makespan != makespan {
		fail("the makespan is %d", makespan)
	}
	if p.Cost < p.LowerBound || p.Cost == p.LowerBound && !p.Optimal {
		fail("the cost, the lower bound and Optimal disagree")
	}
}

func near(a, b float64) bool { return a == b || math.Abs(a-b) <= 1e-6*min(a, b) }

func samePaths(a, b *crowd.Plan) bool { return slices.EqualFunc(a.Paths, b.Paths, slices.Equal) }

var (
	eightWays   = route.Rules{Moves: route.EightWay}
	forEachSeed = worldtest.ForEachSeed
	check       = maptest.Check
)

func must[T any](v T, err error) T { return maptest.Must(v, err) }

func pick[T any](r *rand.Rand, choices ...T) T { return worldtest.Pick(r, choices...) }

func pt(x, y int) image.Point { return image.Pt(x, y) }
