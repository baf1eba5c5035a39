package crowd_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/route"
)

func (m *mob) wantAt(t *testing.T, xy ...int) {
	t.Helper()
	if got, want := m.cells(), path(xy...); !slices.Equal(got, want) {
		t.Fatalf("the members are at %v, not %v\n%v", got, want, m.scene)
	}
}

// The edits come after the first tick, when the way is already known.
func TestALoneMemberTakesACheapestPath(t *testing.T) {
	forEachSeed(t, 400, func(t *testing.T, r *rand.Rand) {
		s := anyScene(r, pick(r, 6, 12, 24)).solvableAgents(1)
		if len(s.agents) == 0 {
			return
		}
		m, u := s.mob(), s.Unit(nil)
		m.tick(t)
		for range pick(r, 0, 1, 1, 10) {
			s.Edit()
		}
		task, cells := reference.Task{From: m.members[0].At(), To: s.agents[0].To}, m.cells()
		want, reachable := u.CostsTo(task.To)[task.From]
		for m.tick(t) && len(cells) < 2000 {
			cells = append(cells, m.members[0].At())
		}
		got, err := u.CheckPlan([]reference.Task{task}, [][]image.Point{cells})
		if reachable && (err != nil || !near(got, want)) || !reachable && len(cells) > 1 {
			t.Fatalf("%v costs %v, not %v: %v\n%v", cells, got, want, err, s)
		}
	})
}

func TestTheSameCallsGiveTheSameMoves(t *testing.T) {
	forEachSeed(t, 30, func(t *testing.T, r *rand.Rand) {
		seed := r.Uint64()
		run := func() []image.Point {
			m := anyScene(rand.New(rand.NewPCG(seed, 2)), 12).anyAgents(15).mob()
			m.live(t, 60, 15)
			return m.cells()
		}
		if first, second := run(), run(); !slices.Equal(first, second) {
			t.Fatalf("one run ends at %v, and another at %v", first, second)
		}
	})
}

func TestAHoldLastsOneTick(t *testing.T) {
	m := draw(route.Rules{}, "ab... ...ab").mob()
	m.tick(t, m.members[1])
	m.wantAt(t, 0, 0, 1, 0)
	m.tick(t)
	m.wantAt(t, 1, 0, 2, 0)
}

func TestMembersWithNothingToDoStayPut(t *testing.T) {
	m := draw(eightWays,
		"a.b.#. .....b",
		"c.d.#. c....#").mob()
	check(m.members[3].SetGoal(pt(3, 1)))
	m.members[3].ClearGoal()
	m.wantRest(t, 0)

	check(m.Map.Set(pt(4, 0), grid.Floor)) // which brings b's goal in reach
	m.wantArrival(t, 3)
	m.wantAt(t, 0, 0, 5, 0, 0, 1, 2, 1)
}

func TestAMemberUnderRockStaysUntilItIsFreed(t *testing.T) {
	m := draw(route.Rules{},
		"ba.. ..ba",
		".... ....").mob()
	check(m.Map.Set(pt(1, 0), grid.Rock))
	m.wantRest(t, 4)
	m.wantAt(t, 1, 0, 2, 0)
	check(m.Map.Set(pt(1, 0), grid.Floor))
	m.wantArrival(t, 10)
}

func TestAPlacedMemberKeepsItsGoal(t *testing.T) {
	m := draw(route.Rules{}, "a#... .#..a").mob()
	m.wantRest(t, 0)
	check(m.members[0].Place(pt(2, 0)))
	if m.crowd.At(pt(0, 0)) != nil || m.crowd.At(pt(-1, 9)) != nil {
		t.Error("a member is where none should be")
	}
	m.wantArrival(t, 2)
}

func TestMembersWithOneGoalGatherAndComeToRest(t *testing.T) {
	for name, s := range map[string]*scene{
		"in the open": draw(route.Rules{},
			"ab.....cd .........",
			"e.......f .........",
			"......... ....a....",
			"g.......h .........",
			"ij.....kl ........."),
		"in a corner, by 8 ways": draw(eightWays,
			"......abc a........",
			"......def .........",
			"......ghi ........."),
		"in a corridor": draw(route.Rules{}, "ab.c......d.e ......a......"),
		"behind a doorway": draw(route.Rules{},
			"abc.#.. ....#..",
			"def.... ......a",
			"ghi.#.. ....#.."),
		"on a ring": draw(route.Rules{},
			"ac. ...",
			".#. .#.",
			".b. .a."),
		"in aisles": draw(route.Rules{},
			"......... .a.......",
			".###.###. .###.###.",
			"..a..c##b ......##."),
	} {
		t.Run(name, func(t *testing.T) { s.mob().wantGathering(t, s.agents[0].To, 60) })
	}
}

// wantGathering sends all to one goal. In the end one is on it, and each other can get no closer.
func (m *mob) wantGathering(t *testing.T, goal image.Point, ticks int) {
	t.Helper()
	for _, member := range m.members {
		check(member.SetGoal(goal))
	}
	m.wantRest(t, ticks)
	u, steps := m.Unit(nil), m.Unit(nil).Steps()
	costs := u.CostsTo(goal)
	for _, at := range m.cells() {
		_, reachable := costs[at]
		queues := slices.ContainsFunc(steps[at], func(p image.Point) bool { return m.crowd.At(p) != nil && costs[p] < costs[at] })
		if reachable && at != goal && !queues {
			t.Fatalf("the member at %v stops short of %v, among %v\n%v", at, goal, m.cells(), m.scene)
		}
	}
}

func TestGatheringUnderEveryRule(t *testing.T) {
	forEachSeed(t, 100, func(t *testing.T, r *rand.Rand) {
		if s := anyScene(r, 10).anyAgents(pick(r, 2, 5, 12)); len(s.agents) > 0 {
			s.mob().wantGathering(t, s.agents[0].To, 150)
		}
	})
}

// In each, c's own goal is where b would queue for the one that it shares with a.
func TestThoseWhoGatherLeaveAnothersGoalFree(t *testing.T) {
	for _, s := range []*scene{
		draw(route.Rules{},
			"a# a#",
			"c. c.",
			"b. .."),
		draw(route.Rules{},
			"a... ....",
			".##. a##.",
			"..cb c..."),
	} {
		m := s.mob()
		check(m.members[1].SetGoal(s.agents[0].To))
		if m.wantRest(t, 200); !m.members[2].Arrived() || m.crowd.At(s.agents[0].To) == nil {
			t.Errorf("the members rest at %v\n%v", m.cells(), s)
		}
	}
}
