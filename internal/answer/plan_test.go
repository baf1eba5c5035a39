package answer

import (
	"encoding/json"
	"image"
	"testing"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/diag"
)

func TestPlans(t *testing.T) {
	converse(t, sessionOf("...#.", "...#."), `
		{"op":"agents","from":[[0,0],[2,1]],"to":[[2,0],[1,1]]} → {"status":"found","cost":3,"lower_bound":3,"makespan":2,"optimal":true,"first_s":…,"paths":[[[0,0],[1,0],[2,0]],[[2,1],[1,1]]]}
		{"op":"agents","from":[0,0],"to":[1,1],"moves":8,"diagonal":1.5,"seconds":0} → "cost":1.5,
		{"op":"agents","from":[0,0],"to":[0,0],"effort":0,"seed":18446744073709551615} → "makespan":0,…"paths":[[[0,0]]]}
		{"op":"agents","from":[],"to":[]} → "cost":0,…"paths":[]}
		{"op":"agents","from":[[0,0],[1,0]],"to":[[1,1],[4,0]]} → {"status":"no_plan","cost":null,"lower_bound":null,"makespan":null,"optimal":false,"first_s":null,"cut_off":1,"paths":[]}
		{"op":"agents","from":[[4,0],[4,1]],"to":[[4,1],[4,0]]} → {"status":"no_plan",…"first_s":null,"paths":[]}
		{"op":"set_cell","at":[3,0],"terrain":"."} → ok
		{"op":"agents","from":[[0,0],[1,0]],"to":[[1,1],[4,0]]} → "status":"found"`)
}

func TestBadAgentsAreNamed(t *testing.T) {
	converse(t, sessionOf("...#", "...."), `
		{"op":"agents"} → agents needs \"from\": [x,y] and \"to\": [x,y] for each agent
		{"op":"agents","from":[[0,0],[1,0]],"to":[1,1]} → agent 1 has no goal: \"from\" gives 2 cells, and \"to\" 1
		{"op":"agents","to":[1,1]} → agent 0 has no start
		{"op":"agents","from":[[0,0],[3,0]],"to":[[1,1],[2,1]]} → agent 1: start 3,0 is blocked…"code":"blocked"
		{"op":"agents","from":[[0,0],[1,0]],"to":[[1,1],[9,1]]} → agent 1: goal 9,1 is outside the map…"code":"off_map"
		{"op":"agents","from":[[0,0],[1.5,0]],"to":[[1,1],[2,1]]} → agent 1: from 1.5,0 is not a cell
		{"op":"agents","from":[[0,0],[1,0],[0,0]],"to":[[0,1],[1,1],[2,1]]} → agent 2: start 0,0 is also that of agent 0","code":"blocked"
		{"op":"agents","from":[[0,0],[1,0],[2,0]],"to":[[0,1],[1,1],[1,1]]} → agent 2: goal 1,1 is also that of agent 1"
		{"op":"agents","from":[0,0],"to":[1,1],"turn_cost":1} → \"turn_cost\" cannot go with agents
		{"op":"agents","from":[0,0],"to":[1,1],"size":2} → \"size\" above 1 cannot go with agents
		{"op":"agents","from":[0,0],"to":[1,1],"size":1,"turn_cost":0} → "status":"found"
		{"op":"agents","seconds":-1} → seconds -1: want a number from 0 to
		{"op":"agents","effort":0.5} → effort 0.5: want a whole number, 0 or more
		{"op":"agents","seed":-1} → seed -1: want a whole number, 0 or more
		{"op":"agents","scen":"a.scen"} → unknown key \"scen\"`)
}

// twoFloors has the floors "0" and "1" of 3×1 cells, 2 wide in the world, joined at their east ends.
func twoFloors() *Session {
	floor := maptest.Rows(grid.Square, "...")
	maptest.Check(floor.SetFrame(grid.Frame{CellWidth: 2, CellHeight: 2}))
	m := maptest.Join(floor, floor)
	maptest.Check(m.AddLink(grid.Link{From: image.Pt(2, 0), To: image.Pt(2, 2)}))
	return NewSession(m, &Request{})
}

func TestAgentsTakeEveryKindOfPoint(t *testing.T) {
	s := twoFloors()
	s.Report.Objects = diag.Objects{{Class: "robot", Cell: image.Pt(0, 0)}, {Class: "robot", Cell: image.Pt(0, 2)}, {Name: "dock", Cell: image.Pt(1, 0)}}
	converse(t, s, `
		{"op":"agents","from":"0:2,0","to":["1",2,0]} → "paths":[[[2,0],[2,2]]],"places":[[["0",2,0],["1",2,0]]]}
		{"op":"agents","world":true,"from":["1",0.5,1],"to":["1",3,1]} → "points":[[[1,1],[3,1]]]}
		{"op":"agents","from":"robot","to":["dock","1:1,0"]} → "paths":[[[0,0],[1,0]],[[0,2],[1,2]]]
		{"op":"agents","from":["robot","drone"],"to":"dock"} → agent 2: from \"drone\": want
		{"op":"agents","from":["robot","1:0,0"],"to":["dock","1:1,0","1:2,0"]} → agent 2: start 1:0,0 is also that of agent 1
		{"op":"set_cell","at":"1:1,0","terrain":"#"} → ok
		{"op":"agents","from":"0:0,0","to":"1:1,0"} → agent 0: goal 1:1,0 is blocked`)
}

func TestAPlanInJSONPassesTheCheck(t *testing.T) {
	s := sessionOf(".....", ".#.#.", ".....")
	line := `{"op":"agents","from":[[0,0],[4,0],[0,2],[4,2],[2,1]],"to":[[4,2],[0,2],[4,0],[0,0],[2,1]],"effort":5}`
	var got struct {
		Cost     float64
		Makespan int
		Paths    [][][2]int
	}
	maptest.Check(json.Unmarshal([]byte(ask(t, s, new(Scratch), line)), &got))
	paths, longest := make([][]image.Point, len(got.Paths)), 0
	for i, path := range got.Paths {
		for _, p := range path {
			paths[i] = append(paths[i], image.Pt(p[0], p[1]))
		}
		longest = max(longest, len(path)-1)
	}
	agents := maptest.Must(units{m: s.m}.agents(parsed(t, line, &Request{})))
	if cost, err := crowd.Check(maptest.Must(s.Router()), agents, paths); err != nil || cost != got.Cost || longest != got.Makespan {
		t.Errorf("%+v costs %v: %v", got, cost, err)
	}
}

func TestSummariesOfPlans(t *testing.T) {
	u := units{m: maptest.Rows(grid.Square, "...")}
	two := []crowd.Agent{{To: image.Pt(1, 0)}, {From: image.Pt(1, 0), To: image.Pt(2, 0)}}
	for want, a := range map[string]*PlanAnswer{
		"Cost 7 for 2 agents in 4 ticks; each alone, they would cost 5.5.\nThe first plan took 0.002 s.":    {Plan: &crowd.Plan{Cost: 7, LowerBound: 5.5, Makespan: 4}, first: 2e6},
		"No plan for 2 agents: agent 1 (line 5) has no path from 1,0 to 2,0.":                               {status: NoPlan, cutOff: &crowd.AgentError{Agent: 1}, scenario: &Scenario{Lines: []int{2, 5}}},
		"Gave up on a plan for 2 agents: the search found none within its limits, though there may be one.": {status: GaveUp},
	} {
		if a.units, a.Agents = u, two; a.Summary() != want {
			t.Errorf("got %q, want %q", a.Summary(), want)
		}
	}
}
