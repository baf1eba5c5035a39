package crowd_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// wantOptimum holds Solve to the cost of the cheapest plan, which is +Inf if there is none.
func (s *scene) wantOptimum(t *testing.T, optimum float64, enough int) {
	t.Helper()
	for _, effort := range []int{0, 1, enough} {
		switch p, err := s.solve(t, effort); {
		case math.IsInf(optimum, 1) && errors.Is(err, crowd.ErrNoPlan):
			return
		case err != nil:
			t.Fatalf("the optimum is %v, but: %v\n%v", optimum, err, s)
		case !near(p.Cost, optimum) && (p.Cost < optimum || p.Optimal || effort == enough):
			t.Fatalf("the optimum is %v, but an effort of %d gives %+v\n%v", optimum, effort, p, s)
		}
	}
}

func TestAnOptimumAboveTheLowerBoundIsProven(t *testing.T) {
	s := draw(route.Rules{},
		"a...b b...a",
		"#.### #.###")
	if p, err := s.solveWith(t, crowd.Options{Effort: new(math.MaxInt)}); err != nil || !p.Optimal || p.Cost != 11 || p.LowerBound != 8 {
		t.Errorf("got %+v, %v", p, err)
	}
}

// tinyScene has so few cells and agents that all joint states can be searched. In most, each
// agent could get to its goal alone.
func tinyScene(r *rand.Rand) *scene {
	for {
		s := anyScene(r, 4)
		cells := len(s.OpenCells())
		if cells < 2 || cells > 14 {
			continue
		}
		s.anyAgents(pick(r, 2, 3, 3+min(2, 16/cells/2)))
		if !math.IsInf(s.Unit(nil).LowerBound(s.tasks()), 1) || s.OneIn(10) {
			return s
		}
	}
}

func TestTinyInstancesAgreeWithASearchOfAllJointStates(t *testing.T) {
	forEachSeed(t, 600, func(t *testing.T, r *rand.Rand) {
		s := tinyScene(r)
		s.wantOptimum(t, s.Unit(nil).Optimum(s.tasks()), 100)
	})
}

// These costs were worked out from the rules, and so they test the reference too.
func TestWhatPlansCost(t *testing.T) {
	none := math.Inf(1)
	link := func(s *scene, l grid.Link) *scene {
		check(s.Map.AddLink(l))
		return s
	}
	crossing := func(rules route.Rules) *scene {
		return draw(rules,
			"ab ..",
			".. ba")
	}
	long := route.Rules{Moves: route.EightWay, Diagonal: 1.5}
	for name, c := range map[string]struct {
		*scene
		cost float64
	}{
		"all are there already": {draw(route.Rules{}, "ab ab"), 0},
		"one follows another":   {draw(route.Rules{}, "abc. .abc"), 3},
		"no swap":               {draw(route.Rules{}, "ab ba"), none},
		"no swap by a link":     {link(draw(route.Rules{}, "a#b b#a"), grid.Link{To: pt(2, 0)}), none},
		"no passing":            {draw(route.Rules{}, "a..b. .b.a."), none},
		"out of reach":          {draw(route.Rules{}, "a#. .#a"), none},
		"a full ring turns": {draw(route.Rules{},
			"ab da",
			"dc cb"), 4},
		"a ring of three, by a link": {link(draw(route.Rules{}, "abc cab"), grid.Link{From: pt(2, 0), Cost: 2, OneWay: true}), 5},
		"a wait on the goal is paid for by one who moves later": {draw(route.Rules{},
			"a...b. ....ba",
			"####.# ####.#"), 5 + 5},
		"a wait costs 1 on any ground": {draw(route.Rules{},
			"#a# #.#",
			"b9. .9b",
			"#.# #a#"), 10 + 10 + 1},
		"pacing is cheaper than waiting": {draw(route.Rules{Terrain: map[string]float64{"floor": 0.001}},
			"#.# #.#",
			"#a# #.#",
			"b.. ..b",
			"#.# #a#"), 0.002 + 0.004},
		"diagonals do not cross":            {crossing(eightWays), math.Sqrt2 + 2},
		"a cheaper link is no diagonal":     {link(crossing(long), grid.Link{To: pt(1, 1), Cost: 0.499}), 1.499 + 1.5},
		"on a tie the diagonal is taken":    {link(crossing(long), grid.Link{To: pt(1, 1), Cost: 0.5}), 1.5 + 2},
		"a link is none with 4 ways either": {link(link(crossing(route.Rules{}), grid.Link{To: pt(1, 1)}), grid.Link{From: pt(1, 0), To: pt(0, 1)}), 2},
	} {
		t.Run(name, func(t *testing.T) {
			if got := c.Unit(nil).Optimum(c.tasks()); !near(got, c.cost) {
				t.Fatalf("the reference gives %v, not %v", got, c.cost)
			}
			c.wantOptimum(t, c.cost, 20)
		})
	}
}
