package answer

import (
	"errors"
	"fmt"
	"image"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/internal/wording"
)

// Scenario is a plan's agents as a file gives them, which is always in cells.
type Scenario struct {
	File   string
	Agents []crowd.Agent
	Lines  []int // of each agent
}

// agents pairs the request's starts and goals, in order.
func (u units) agents(r *Request) ([]crowd.Agent, error) {
	if r.Scenario != nil {
		return r.Scenario.Agents, nil
	}
	if r.from == nil && r.to == nil {
		return nil, fmt.Errorf("agents needs %s and %s for each agent", r.askFor("from"), r.askFor("to"))
	}
	starts, err := u.agentCells("from", r.from)
	if err != nil {
		return nil, err
	}
	goals, err := u.agentCells("to", r.to)
	if err != nil {
		return nil, err
	}
	if len(starts) != len(goals) {
		lacks := "goal"
		if len(starts) < len(goals) {
			lacks = "start"
		}
		return nil, fmt.Errorf("agent %d has no %s: %s gives %s, and %s %d",
			min(len(starts), len(goals)), lacks, r.spell("from"), wording.Count(len(starts), "cell"), r.spell("to"), len(goals))
	}
	agents := make([]crowd.Agent, len(starts))
	for i := range agents {
		agents[i] = crowd.Agent{From: starts[i], To: goals[i]}
	}
	return agents, nil
}

// agentCells returns a cell for each agent. A class of objects gives several.
func (u units) agentCells(option string, given []point) (cells []image.Point, err error) {
	for i := range given {
		agent := len(cells)
		if cells, err = u.cells(cells, option, given[i:i+1]); err != nil {
			return nil, fmt.Errorf("agent %d: %w", agent, err)
		}
	}
	return cells, nil
}

// who names an agent by its place in the answer's paths, and by its line if it has one.
func (a *PlanAnswer) who(agent int) string {
	if a.scenario == nil {
		return fmt.Sprintf("agent %d", agent)
	}
	return fmt.Sprintf("agent %d (line %d)", agent, a.scenario.Lines[agent])
}

// blame words the error of a bad agent as its user gave it.
func (a *PlanAnswer) blame(bad *crowd.AgentError, r *Request) error {
	err := a.explain(bad.Err, r)
	if errors.Is(err, crowd.ErrTaken) {
		own := a.Agents[bad.Agent]
		for i, other := range a.Agents {
			if i != bad.Agent && other.From == own.From {
				err = wording.Because(crowd.ErrTaken, "start %s is also that of %s", a.name(own.From), a.who(i))
				break
			} else if i != bad.Agent && other.To == own.To {
				err = wording.Because(crowd.ErrTaken, "goal %s is also that of %s", a.name(own.To), a.who(i))
				break
			}
		}
	}
	if s := a.scenario; s != nil {
		return fmt.Errorf("%s:%d: agent %d: %w", s.File, s.Lines[bad.Agent], bad.Agent, err)
	}
	return fmt.Errorf("agent %d: %w", bad.Agent, err)
}
