package crowd_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// In each of these, an agent that is not drawn on the right has no goal.
var tightSpots = map[string][]string{
	"an idle one is pushed along": {"ab.. ..a."},
	"an idle one steps aside": {
		"a.b.. ....a",
		"##.## ##.##"},
	"an idle one must go back past the other": {
		"..a.b ....a",
		"#.### #.###"},
	"one that has arrived gives way and returns": {
		"a.b.. ..b.a",
		"#.### #.###"},
	"a wall of idle ones": {
		".bcd. .....",
		"aefg. ....a",
		".hij. ....."},
	"head on, with one siding": {
		"a.........b b.........a",
		"##.######## ##.########"},
	"two teams in a corridor": {
		"ab#######ef ef#######ab",
		"........... ...........",
		"cd#######gh gh#######cd"},
	"idle ones fill a dead end": {
		"...##### ...#####",
		"a..bcdef .......a",
		"...##### ...#####"},
	"out of a dead end, past idle ones": {
		"...##### ...#####",
		"...edcba a.......",
		"...##### ...#####"},
	"a dead end in reverse order": {
		"...##### ...#####",
		"...abcde ...edcba",
		"...##### ...#####"},
	"the nearest has the shallowest goal": {
		"d..##### ...#####",
		"cba..... ....abcd",
		"...##### ...#####"},
	"two dead ends trade their members": {
		"####.#### ####.####",
		"abc...def def...abc",
		"####.#### ####.####"},
	"one must go the long way round": {
		"..b.. .....",
		".###. .###a",
		"....a ....b"},
	"a ring with a spur": {
		"b..c ...a",
		".#.# c#.#",
		".#a. .#b."},
	"three change order at a far fork": {
		"##b...# ##....#",
		"####.## ####.##",
		"c.a..## ..abc##"},
	"the place to pass is dear": {
		"9## 9##",
		".9# a9#",
		"b#9 .#9",
		"a.9 ..b",
		"##9 ##9"},
}

func TestNoJamLastsInTightSpots(t *testing.T) {
	for name, rows := range tightSpots {
		t.Run(name, func(t *testing.T) {
			for _, rules := range []route.Rules{{}, eightWays, {Terrain: map[string]float64{"floor": 0.001}}, {Terrain: map[string]float64{"floor": 1000}}} {
				m := draw(rules, rows...).mob()
				m.wantArrival(t, 300)
				m.wantRest(t, 0)
			}
		})
	}
}

func TestCrowdsGetWhereAPlanDoes(t *testing.T) {
	forEachSeed(t, 400, func(t *testing.T, r *rand.Rand) {
		s := anyScene(r, 8)
		if s.Ledges || s.Rules.StepCost != nil || s.Links > 0 && !s.PlainLinks {
			return // a one-way step can be a trap, which only a plan sees coming
		}
		s.solvableAgents(2+len(s.OpenCells())/8).mob().wantArrival(t, 1000)
	})
}

func TestNoJamLastsThoughMembersAreLate(t *testing.T) {
	for name, rows := range tightSpots {
		t.Run(name, func(t *testing.T) {
			m := draw(route.Rules{}, rows...).mob()
			for tick := 0; !m.arrived(); tick++ {
				if tick == 1000 {
					t.Fatalf("the members are at %v\n%v", m.cells(), m.scene)
				}
				m.tick(t, slices.DeleteFunc(slices.Clone(m.members), func(*crowd.Member) bool { return !m.OneIn(10) })...)
			}
		})
	}
}

func TestTightPuzzlesAreSolvedByCrowds(t *testing.T) {
	for name := range puzzles {
		t.Run(name, func(t *testing.T) { puzzle(t, name).mob().wantArrival(t, 500) })
	}
}

// Each member that gets to the dock goes home, and then queues again.
func TestAllGetTheirTurnsAtADockInADeadEnd(t *testing.T) {
	m := draw(route.Rules{},
		"ab..##### ....#####",
		"cd....... .........",
		"ef..##### ....#####").mob()
	dock, visits := pt(8, 1), make([]int, len(m.members))
	for _, member := range m.members {
		check(member.SetGoal(dock))
	}
	for tick := 0; slices.Min(visits) < 3; tick++ {
		if tick == 2000 {
			t.Fatalf("the members made %v visits, and are at %v", visits, m.cells())
		}
		m.tick(t)
		for i, member := range m.members {
			if member.Arrived() && member.At() == dock {
				visits[i]++
				check(member.SetGoal(m.agents[i].From))
			} else if member.Arrived() {
				check(member.SetGoal(dock))
			}
		}
	}
}

func TestOthersGoRoundAMemberThatIsHeldForEver(t *testing.T) {
	for name, rows := range map[string][]string{
		"in the open": {
			"..... .....",
			"b.a.. ....b",
			"..... ....."},
		"in the near doorway": {
			"bc.a... .....cb",
			"...#... ...#...",
			"...#... ...#...",
			"...#... ...#...",
			"....... ......."},
	} {
		t.Run(name, func(t *testing.T) {
			for _, rules := range []route.Rules{{}, eightWays} {
				m := draw(rules, rows...).mob()
				m.wantArrival(t, 200, m.members[0])
			}
		})
	}
}

func TestOthersTurnBackFromAnAisleThatAHeldMemberCloses(t *testing.T) {
	for _, rules := range []route.Rules{{}, eightWays} {
		m := draw(rules,
			"b.......a...c c...........b",
			".###########. .###########.",
			".###########. .###########.",
			"............. .............",
			"###.######### ###.#########").mob()
		m.wantArrival(t, 200, m.members[0])
	}
}

func TestALongHoldLeavesNoObstacleBehind(t *testing.T) {
	for name, end := range map[string]func(*mob){
		"released": func(*mob) {},
		"placed":   func(m *mob) { check(m.members[1].Place(pt(3, 1))) },
		"removed":  func(m *mob) { m.members[1].Remove(); m.members = m.members[:1] },
	} {
		t.Run(name, func(t *testing.T) {
			m := draw(route.Rules{},
				"a.b.. ....a",
				"###.# ###.#").mob()
			for range 30 {
				m.tick(t, m.members[1])
			}
			end(m)
			m.wantArrival(t, 30)
		})
	}
}

func TestAWallIsDrawnAcrossTheWay(t *testing.T) {
	for _, rules := range []route.Rules{{}, eightWays} {
		m := draw(rules,
			"ab.......... ..........ab",
			"cd.......... ..........cd",
			"............ ............",
			"............ ............").mob()
		m.tick(t)
		for y := range 4 {
			check(m.Map.SetWall(pt(6, y), grid.East, grid.Wall{}))
		}
		m.wantRest(t, 0)
		check(m.Map.RemoveWall(pt(6, 3), grid.East))
		m.wantArrival(t, 40)
	}
}

func TestIdleMembersJamNoMaze(t *testing.T) {
	draw(route.Rules{},
		"ecb.. ...d.",
		"####. ####.",
		"a.... .....",
		".#### a####",
		".##.# e##.#",
		".#### .####",
		"...#d ...#.",
		"##.#. ##.#.",
		"..... .....").mob().wantArrival(t, 2000)
	draw(route.Rules{},
		"..e######..f...... ...######.......ge",
		".########.######## .########.########",
		".a........gb..c..d .............a.f..").mob().wantArrival(t, 2000)
}
