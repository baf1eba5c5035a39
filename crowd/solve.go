package crowd

import (
	"context"
	"errors"
	"image"
	"time"

	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/route"
)

// Agent is one unit's task.
type Agent struct{ From, To image.Point }

// DefaultEffort is the [Options.Effort] that holds if neither it nor Time is set.
const DefaultEffort = 1000

// Options says how long to go on making a plan cheaper. If both limits are set, the
// first to be reached ends the work.
type Options struct {
	// Effort, if set, is how much work to do after the first plan, in units of somewhat less than a
	// millisecond. Work is counted, not timed, so that one release gives the same plan on every
	// run and platform. With 0, Solve returns the first plan.
	Effort *int
	// Time, if not 0, is how long after the call began to stop. The first plan may take longer.
	Time time.Duration
	// Seed chooses among plans that are about as good.
	Seed uint64
	// Progress, if set, is told of the first plan and of each cheaper one, which may be
	// thousands a second. It must not edit the map.
	Progress func(Progress)
}

// Progress tells of the best plan so far.
type Progress struct {
	Cost, LowerBound float64
	Elapsed          time.Duration
}

// Plan is a way for all agents to reach their goals. It has no collision, but need not be the cheapest.
type Plan struct {
	// Paths has each agent's cell at each tick, from 0 to its last arrival. It stays there after that.
	Paths [][]image.Point
	// Cost is that of all steps, plus 1 for each wait in Paths.
	Cost float64
	// LowerBound is the sum of what each agent would pay if it were alone.
	LowerBound float64
	// Optimal is set if it is proven that no plan is cheaper.
	Optimal bool
	// Makespan is the tick of the last arrival.
	Makespan int
	// First is how long it took to find the first plan.
	First time.Duration
}

// Solve returns a plan for agents that all move by r's rules, or [ErrNoPlan] or [ErrGaveUp]. An
// error that is about one agent is an [*AgentError]. If ctx ends once there is a plan, Solve returns
// the best so far, and no error.
func Solve(ctx context.Context, r *route.Router, agents []Agent, o Options) (*Plan, error) {
	p := planner{began: time.Now(), Options: o}
	switch {
	case ctx == nil:
		return nil, errors.New("the context is nil")
	case o.Effort != nil && *o.Effort < 0:
		return nil, wording.Because(route.ErrBadQuery, "the effort, %d, is negative", *o.Effort)
	case o.Time < 0:
		return nil, wording.Because(route.ErrBadQuery, "the time, %v, is negative", o.Time)
	}
	var err error
	if p.site, err = newSite(r); err != nil {
		return nil, err
	}
	if err = p.measure(ctx, agents); err == nil {
		err = p.findFirst(ctx)
	}
	first := time.Since(p.began)
	if err == nil && p.Fault == nil {
		p.improve(ctx)
	}
	if p.Fault != nil {
		return nil, p.Fault
	}
	if err != nil {
		return nil, err
	}
	plan := &Plan{Cost: p.Float(p.cost), LowerBound: p.Float(p.bound), Optimal: p.optimal, First: first, Paths: make([][]image.Point, len(agents))}
	for i, path := range p.paths {
		plan.Paths[i], plan.Makespan = make([]image.Point, len(path)), max(plan.Makespan, len(path)-1)
		for tick, n := range path {
			plan.Paths[i][tick] = p.Point(n)
		}
	}
	return plan, nil
}
