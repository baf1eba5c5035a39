package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/mapfile/movingai"
	"github.com/waysight/waysight/route"
)

var (
	taskList = flag.String("tasks", "../../shared/cases/agents.json", "JSON `file` whose lists optimal and after_5_seconds hold tasks for many agents, each with scen, agents and cost")
	scenDir  = flag.String("scenarios", "../../shared/samples/agents", "`folder` of their scenarios and maps")
)

// task is the first agents of a scenario.
type task struct {
	Scen   string
	Agents int
	Cost   float64 // the optimum, or the least that a peer has had
}

type taskLists struct {
	Optimal []task
	Dense   []task `json:"after_5_seconds"`
}

func listedTasks() (lists taskLists) {
	check(json.Unmarshal(must(os.ReadFile(*taskList)), &lists))
	return lists
}

// fleet is a task, ready to be solved.
type fleet struct {
	level
	task
	rules  route.Rules
	agents []crowd.Agent
}

// fleets returns those of some tasks that are wanted.
func fleets(tasks ...task) (all []fleet) {
	fsys := os.DirFS(*scenDir)
	for _, t := range tasks {
		if !isWanted(t.Scen) {
			continue
		}
		scenario := must(movingai.LoadScenario(fsys, t.Scen))
		mapName := must(scenario.MapPath(scenario.Queries[0]))
		f := fleet{task: t, level: level{file: filepath.Join(*scenDir, mapName), m: must(movingai.Load(fsys, mapName))}}
		f.name = fmt.Sprintf("%s, %d", strings.TrimSuffix(mapName, ".map"), t.Agents)
		for _, q := range scenario.Queries[:t.Agents] {
			f.agents = append(f.agents, crowd.Agent{From: q.From, To: q.To})
		}
		all = append(all, f)
	}
	return all
}

// inCountryside returns f with 8 ways and terrain.
func (f fleet) inCountryside() fleet {
	f.level, f.rules.Moves = countryside(f.level), route.EightWay
	return f
}
