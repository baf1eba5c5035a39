package crowd

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/crowd/internal/lacam"
	"github.com/waysight/waysight/crowd/internal/pibt"
	"github.com/waysight/waysight/internal/lattice"
)

// planner is the state of a call to Solve.
type planner struct {
	site
	Options
	began time.Time

	starts    []graph.Node
	goals     []*graph.Goal
	distances []int64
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
	p.starts, p.goals, p.distances = starts, make([]*graph.Goal, len(agents)), make([]int64, len(agents))
	for i, a := range agents {
		if err := ctx.Err(); err != nil {
			return err
		}
		p.goals[i] = p.NewGoal(ends[i], starts[i])
		distance := p.goals[i].Distance(starts[i])
		if distance == lattice.Infinite {
			return &AgentError{i, fmt.Errorf("%w: its goal %d,%d is out of reach from %d,%d", ErrNoPlan, a.To.X, a.To.Y, a.From.X, a.From.Y)}
		}
		p.distances[i], p.bound = int64(distance), p.bound+distance
	}
	return ctx.Err()
}

func (p *planner) findFirst(ctx context.Context) error {
	if len(p.starts) == 0 {
		p.keep(nil)
		return nil
	}
	stepper := pibt.New(p.Graph, p.Seed)
	stepper.Goals = p.goals
	p.search = lacam.Search{Stepper: stepper, Memory: 256 << 20, Meter: &effort.Meter{Limit: 1 << 28, Done: ctx.Done()}}
	switch paths, outcome := p.search.Run(p.starts, p.distances); outcome {
	case lacam.Exhausted:
		return ErrNoPlan
	case lacam.Stopped:
		return cmp.Or(ctx.Err(), ErrGaveUp)
	default:
		p.keep(paths)
		return nil
	}
}

// keep makes a plan the best.
func (p *planner) keep(paths [][]graph.Node) {
	p.paths, p.cost = paths, 0
	for _, path := range paths {
		p.cost += p.Cost(path)
	}
	p.optimal = p.cost == p.bound
	if p.Progress != nil {
		p.Progress(Progress{p.Float(p.cost), p.Float(p.bound), time.Since(p.began)})
	}
}
