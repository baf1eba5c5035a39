package crowd

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/crowd/internal/lacam"
	"github.com/waysight/waysight/internal/lattice"
)

// planner is the state of a call to Solve.
type planner struct {
	site
	Options
	began time.Time

	starts    []graph.Node
	goals     []*graph.Goal
	distances []lattice.Cost
	bound     lattice.Cost
	search    lacam.Search

	paths   [][]graph.Node // of the best plan
	cost    lattice.Cost
	optimal bool
}

// measure finds how far each agent has to go.
func (p *planner) measure(ctx context.Context, agents []Agent) error {
	starts, ends, err := p.footholds(agents)
	if err != nil {
		return err
	}
	p.starts, p.goals, p.distances = starts, make([]*graph.Goal, len(agents)), make([]lattice.Cost, len(agents))
	for i, a := range agents {
		if ctx.Err() != nil || !p.Afford() {
			return cmp.Or(ctx.Err(), p.Fault)
		}
		p.goals[i] = p.NewGoal(ends[i], starts[i])
		distance := p.goals[i].Distance(starts[i])
		if distance == lattice.Infinite {
			return &AgentError{i, fmt.Errorf("%w: its goal %d,%d is out of reach from %d,%d", ErrNoPlan, a.To.X, a.To.Y, a.From.X, a.From.Y)}
		}
		p.distances[i], p.bound = distance, p.bound+distance
	}
	return ctx.Err()
}

// keep makes a plan the best, if it is.
func (p *planner) keep(paths [][]graph.Node) {
	cost := lattice.Cost(0)
	for _, path := range paths {
		cost += p.Cost(path)
	}
	if p.paths == nil || cost < p.cost {
		p.paths = paths
		p.improved(cost - p.bound)
	}
}

// improved tells of a cheaper plan, by how much it is above the lower bound.
func (p *planner) improved(delay lattice.Cost) {
	if p.cost, p.optimal = p.bound+delay, delay == 0; p.Progress != nil {
		p.Progress(Progress{p.Float(p.cost), p.Float(p.bound), time.Since(p.began)})
	}
}

// deadline is zero if there is none.
func (p *planner) deadline() time.Time {
	if p.Time == 0 {
		return time.Time{}
	}
	return p.began.Add(p.Time)
}
