package crowd_test

import (
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/route"
)

// path returns the cells of x,y pairs.
func path(xy ...int) (cells []image.Point) {
	for p := range slices.Chunk(xy, 2) {
		cells = append(cells, pt(p[0], p[1]))
	}
	return cells
}

func TestCheckNamesTheAgentAndTheTick(t *testing.T) {
	s := draw(eightWays,
		"ab.# ...#",
		".... ba..",
		"...c ...c")
	a, b, c := path(0, 0, 1, 1), path(1, 0, 0, 0, 0, 1), path(3, 2)
	for name, broken := range map[string]struct {
		a, b, c []image.Point
		agents  []int // one of which is to blame
		tick    string
	}{
		"no path":          {a, nil, c, []int{1}, ""},
		"another start":    {a, b, path(2, 2, 3, 2), []int{2}, ""},
		"another end":      {a, b[:2], c, []int{1}, ""},
		"a leap":           {a, b, path(3, 2, 3, 2, 1, 2, 2, 2, 3, 2), []int{2}, "tick 2"},
		"into rock":        {a, b, path(3, 2, 3, 1, 3, 0, 3, 1, 3, 2), []int{2}, "tick 2"},
		"round a corner":   {a, b, path(3, 2, 3, 1, 2, 0, 2, 1, 3, 2), []int{2}, "tick 2"},
		"off the map":      {a, b, path(3, 2, 4, 2, 3, 2), []int{2}, "tick 1"},
		"far off the map":  {a, b, path(3, 2, -1<<30, 1<<30, 3, 2), []int{2}, "tick 1"},
		"one cell":         {path(0, 0, 0, 0, 1, 1), b, c, []int{0, 1}, "tick 1"},
		"a swap":           {path(0, 0, 1, 0, 1, 1), b, c, []int{0, 1}, "tick 1"},
		"crossing":         {a, path(1, 0, 0, 1), c, []int{0, 1}, "tick 1"},
		"one that is done": {a, b, path(3, 2, 2, 2, 2, 1, 1, 1, 2, 2, 3, 2), []int{0, 2}, "tick 3"},
	} {
		paths := [][]image.Point{broken.a, broken.b, broken.c}
		_, err := crowd.Check(s.Router(), s.agents, paths)
		if e, ok := errors.AsType[*crowd.AgentError](err); !ok || !slices.Contains(broken.agents, e.Agent) || !strings.Contains(err.Error(), broken.tick) {
			t.Errorf("%s: got %v", name, err)
		}
		if _, err := s.Unit(nil).CheckPlan(s.tasks(), paths); err == nil {
			t.Errorf("%s: the reference finds no fault", name)
		}
	}
	for _, paths := range [][][]image.Point{nil, {a, b}, {a, b, c, c}} {
		if _, err := crowd.Check(s.Router(), s.agents, paths); err == nil {
			t.Errorf("%d paths pass for 3 agents", len(paths))
		}
	}
}

func TestCheckChargesWaitsOnlyBeforeTheLastArrival(t *testing.T) {
	s := draw(route.Rules{}, "a.3 .a3")
	for cost, cells := range map[float64][]image.Point{
		1: path(0, 0, 1, 0, 1, 0, 1, 0),
		2: path(0, 0, 0, 0, 1, 0),
		6: path(0, 0, 1, 0, 1, 0, 2, 0, 1, 0, 1, 0),
	} {
		if got, err := crowd.Check(s.Router(), s.agents, [][]image.Point{cells}); got != cost || err != nil {
			t.Errorf("%v gives %v, %v, not %v", cells, got, err, cost)
		}
	}
}

// mutate changes one path a little, which may well leave the plan sound.
func (s *scene) mutate(paths [][]image.Point, steps map[image.Point][]image.Point) {
	i := s.IntN(len(paths))
	cells := slices.Clone(paths[i])
	tick := s.IntN(len(cells))
	at := cells[tick]
	next := pick(s.Rand, append([]image.Point{at.Add(pick(s.Rand, reference.Headings...))}, steps[at]...)...)
	switch s.IntN(6) {
	case 0:
		cells = slices.Insert(cells, tick, at)
	case 1:
		cells = slices.Insert(cells, tick, at, next)
	case 2:
		cells = slices.Delete(cells, tick, min(tick+1, len(cells)-1))
	case 3:
		cells[min(tick+1, len(cells)-1)] = next
	default: // the agent gets another goal, so that only its last step can be wrong
		cells, s.agents[i].To = append(cells[:tick+1], next), next
	}
	paths[i] = cells
}

func TestCheckAgreesWithTheReferenceOnChangedPlans(t *testing.T) {
	forEachSeed(t, 300, func(t *testing.T, r *rand.Rand) {
		s := anyScene(r, pick(r, 4, 7))
		if s.solvableAgents(min(2+len(s.OpenCells())/4, 6)); len(s.agents) == 0 {
			return
		}
		paths, router, steps := s.plan(t, 0).Paths, s.Router(), s.Unit(nil).Steps()
		for range 60 {
			agents, changed := slices.Clone(s.agents), slices.Clone(paths)
			s.mutate(changed, steps)
			got, err := crowd.Check(router, s.agents, changed)
			want, fault := s.Unit(nil).CheckPlan(s.tasks(), changed)
			if _, named := errors.AsType[*crowd.AgentError](err); named != (fault != nil) || fault == nil && (err != nil || !near(got, want)) {
				t.Fatalf("got %v, %v, and the reference %v, %v\n%v\n%v", got, err, want, fault, s, changed)
			}
			if fault == nil {
				paths = changed
			} else {
				s.agents = agents
			}
		}
	})
}
