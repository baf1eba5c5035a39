package crowd_test

import (
	"errors"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/route"
)

func TestBadInputNamesTheAgent(t *testing.T) {
	floor := maptest.Rows(grid.Square, "...#", "..2.")
	r := must(route.New(maptest.Join(floor, floor), route.Rules{Terrain: map[string]float64{"2": route.Blocked}}))
	sound := []crowd.Agent{{From: pt(0, 0), To: pt(1, 0)}, {From: pt(0, 1), To: pt(1, 1)}}
	free := pt(2, 0)
	for name, c := range map[string]struct {
		at   image.Point
		want error
	}{
		"rock":           {pt(3, 0), grid.ErrBlocked},
		"closed terrain": {pt(2, 1), grid.ErrBlocked},
		"off the map":    {pt(-1, 0), grid.ErrOffMap},
		"far off":        {pt(math.MaxInt, math.MinInt), grid.ErrOffMap},
		"between floors": {pt(0, 2), grid.ErrOffMap},
		"taken":          {want: crowd.ErrTaken},
	} {
		for role, bad := range map[string]crowd.Agent{"start": {From: c.at, To: free}, "goal": {From: free, To: c.at}} {
			if name == "taken" && role == "goal" {
				bad.To = sound[1].To
			}
			agents := []crowd.Agent{sound[0], sound[1], bad}
			_, solved := crowd.Solve(t.Context(), r, agents, crowd.Options{})
			_, checked := crowd.Check(r, agents, [][]image.Point{path(0, 0, 1, 0), path(0, 1, 1, 1), {bad.From, bad.To}})
			for _, err := range []error{solved, checked} {
				e, ok := errors.AsType[*crowd.AgentError](err)
				if !ok || e.Agent != 2 || !errors.Is(err, c.want) || !strings.Contains(err.Error(), "agent 2") || !strings.Contains(err.Error(), role) {
					t.Errorf("%s, as a %s: got %v", name, role, err)
				}
			}
		}
	}
}

func TestAGoalOutOfReachNamesTheAgent(t *testing.T) {
	s := draw(route.Rules{}, "a.b#. .a.#b")
	_, err := s.solve(t, 0)
	if e, ok := errors.AsType[*crowd.AgentError](err); !ok || e.Agent != 1 || !errors.Is(err, crowd.ErrNoPlan) {
		t.Errorf("got %v", err)
	}
}

func TestRoutersThatAreRefused(t *testing.T) {
	m := must(grid.New(4, 4))
	for name, r := range map[string]*route.Router{
		"nil":       nil,
		"zero":      {},
		"turn cost": must(route.New(m, route.Rules{TurnCost: 1})),
		"size":      must(route.New(m, route.Rules{Size: 2})),
	} {
		agents := []crowd.Agent{{}}
		_, solved := crowd.Solve(t.Context(), r, agents, crowd.Options{})
		_, checked := crowd.Check(r, agents, [][]image.Point{path(0, 0)})
		if _, made := crowd.New(r); solved == nil || checked == nil || made == nil {
			t.Errorf("%s: got %v, %v and %v", name, solved, checked, made)
		} else if r != nil && name != "zero" && (!errors.Is(solved, route.ErrBadQuery) || !strings.Contains(solved.Error(), name)) {
			t.Errorf("%s: got %v", name, solved)
		}
	}
}

func TestLimitsBelowZeroAreRefused(t *testing.T) {
	for _, o := range []crowd.Options{{Effort: new(-1)}, {Time: -1}} {
		if _, err := draw(route.Rules{}, "a. .a").solveWith(t, o); err == nil {
			t.Errorf("%+v passes", o)
		}
	}
}

func TestNoAgentsHaveAnEmptyPlan(t *testing.T) {
	if p := draw(route.Rules{}, "#").plan(t, 5); len(p.Paths) != 0 || p.Cost != 0 || !p.Optimal {
		t.Errorf("got %+v", p)
	}
}

func TestTooManyAgents(t *testing.T) {
	s := sceneOn(must(grid.New(256, crowd.MaxAgents/256+1)), route.Rules{})
	for _, p := range s.Cells(s.Map.Bounds())[:crowd.MaxAgents+1] {
		s.agents = append(s.agents, crowd.Agent{From: p, To: p})
	}
	if _, err := s.solve(t, 0); !errors.Is(err, grid.ErrTooLarge) {
		t.Errorf("Solve gives %v", err)
	}
	c := must(crowd.New(s.Router()))
	for _, a := range s.agents[1:] {
		must(c.Add(a.From))
	}
	if _, err := c.Add(s.agents[0].From); !errors.Is(err, grid.ErrTooLarge) || c.Tick() != nil || c.Len() != crowd.MaxAgents {
		t.Errorf("Add gives %v", err)
	}
}

func TestNonsenseFromAStepCostIsAnError(t *testing.T) {
	for _, nonsense := range []float64{math.NaN(), -1, 0.1, 1001} {
		cost := nonsense
		s := draw(route.Rules{MinStepCost: 1, StepCost: func(_, _ image.Point) float64 { return cost }}, "a.. ..a")
		if _, err := s.solve(t, 0); err == nil || errors.Is(err, crowd.ErrNoPlan) {
			t.Errorf("%v: Solve gives %v", cost, err)
		}
		if _, err := crowd.Check(s.Router(), s.agents, [][]image.Point{path(0, 0, 1, 0, 2, 0)}); err == nil {
			t.Errorf("%v passes Check", cost)
		}
		m := s.mob()
		if err := m.crowd.Tick(); err == nil || m.members[0].At() != pt(0, 0) {
			t.Errorf("%v: Tick gives %v, and the member is at %v", cost, err, m.cells())
		}
		cost = 1
		m.wantArrival(t, 2)
	}
}

func TestMembersOfNoCrowdDoNothing(t *testing.T) {
	m := draw(route.Rules{}, "a..b ..a.").mob()
	removed := m.members[0]
	removed.Remove()
	m.members[0] = must(m.crowd.Add(pt(0, 0)))
	check(m.members[0].SetGoal(pt(1, 0)))
	for name, member := range map[string]*crowd.Member{"nil": nil, "zero": {}, "removed": removed} {
		member.Hold()
		member.ClearGoal()
		member.Remove()
		member.At()
		if _, has := member.Goal(); has || member.Arrived() || member.SetGoal(pt(2, 0)) == nil || member.Place(pt(2, 0)) == nil {
			t.Errorf("a %s member acts as a live one", name)
		}
	}
	m.wantArrival(t, 1)
	if at := m.members[0].At(); at != pt(1, 0) {
		t.Errorf("the new member is at %v", at)
	}
}

func TestCrowdsThatWereNotMadeAreEmpty(t *testing.T) {
	for name, c := range map[string]*crowd.Crowd{"nil": nil, "zero": {}} {
		_ = c.Tick()
		if _, err := c.Add(pt(0, 0)); err == nil || c.Len() != 0 || c.At(pt(0, 0)) != nil {
			t.Errorf("a %s crowd has members", name)
		}
	}
	if text := new(crowd.AgentError).Error(); !strings.Contains(text, "agent 0") {
		t.Errorf("a zero AgentError reads %q", text)
	}
}

// The joint states of all are too many to try, but a and b have a room of their own.
func TestAnInstanceWithNoPlanAmongManyAgentsEnds(t *testing.T) {
	s := draw(route.Rules{},
		"a.b#cdefgh.... b.a#....nmlkji",
		"####.......... ####..........",
		"....ijklmn.... hgfedc........")
	if _, err := s.solve(t, 0); !errors.Is(err, crowd.ErrNoPlan) {
		t.Errorf("got %v", err)
	}
}
