package crowd

import (
	"context"
	"math"
	"time"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/crowd/internal/guide"
	"github.com/waysight/waysight/crowd/internal/joint"
	"github.com/waysight/waysight/crowd/internal/lacam"
	"github.com/waysight/waysight/crowd/internal/lns"
	"github.com/waysight/waysight/crowd/internal/pibt"
	"github.com/waysight/waysight/internal/lattice"
)

// workPerEffort is a unit of [Options.Effort], in expansions of a search or their like.
const workPerEffort = 8000

// improve spends the effort that is allowed: on a guided plan in place of the first, on a search of all
// joint states if there are few agents, and otherwise on new paths for a few at a time.
func (p *planner) improve(ctx context.Context) {
	meter, work := p.newMeter(ctx)
	if p.optimal || meter.Spent() {
		return
	}
	p.planGuided(meter, work)
	meter.Spend(effort.Whole, meter.Limit, func(meter *effort.Meter) {
		if len(p.starts) > joint.MaxAgents {
			p.refine(p.paths, meter)
			return
		}
		meter.Spend(effort.Whole/8, 100*workPerEffort, p.restart) // a low cost to beat saves it much
		meter.Spend(effort.Whole*7/8, meter.Limit, p.searchJoint)
		meter.Spend(effort.Whole, meter.Limit, p.restart)
	})
}

// restart refines the best plan and new ones by turns, each for a little longer than the last. In a tight
// spot, no agent can change its path without all the others.
func (p *planner) restart(meter *effort.Meter) {
	p.search.Meter, p.search.Guide, p.search.Tries = meter, nil, 0
	for round := int64(0); !p.optimal && !meter.Spent(); round++ {
		paths := p.paths
		if round%8 != 0 {
			paths, _ = p.search.Run(p.starts, p.distances)
		}
		if paths != nil {
			p.keep(paths)
			meter.Spend(effort.Whole, (round+32)*4*p.steps(), func(part *effort.Meter) { p.refine(paths, part) })
		}
	}
}

// steps returns the length of all paths.
func (p *planner) steps() (steps int64) {
	for _, path := range p.paths {
		steps += int64(len(path))
	}
	return steps
}

func (p *planner) searchJoint(meter *effort.Meter) {
	if p.optimal {
		return
	}
	paths, sure := joint.Search(p.Graph, p.search.Stepper, p.starts, p.cost-p.bound, meter)
	if paths != nil {
		p.keep(paths)
	}
	p.optimal = sure
}

// newMeter also returns about how much work it allows.
func (p *planner) newMeter(ctx context.Context) (_ *effort.Meter, work int64) {
	const most = 1 << 40
	meter := &effort.Meter{Limit: most * workPerEffort, Done: ctx.Done()}
	if p.Effort != nil {
		meter.Limit = min(int64(*p.Effort), most) * workPerEffort
	} else if p.Time == 0 {
		meter.Limit = DefaultEffort * workPerEffort
	}
	if work = meter.Limit; p.Time > 0 {
		meter.Deadline = p.began.Add(p.Time)
		work = min(work, time.Until(meter.Deadline).Milliseconds()*workPerEffort)
	}
	meter.Begin()
	return meter, work
}

// planGuided plans afresh, with agents that look as far ahead as some work allows.
func (p *planner) planGuided(meter *effort.Meter, work int64) {
	var makespan int64
	for _, path := range p.paths {
		makespan = max(makespan, int64(len(path)))
	}
	// In a throng, an agent's search takes about a quarter of the square of its window, at each tick.
	window := min(int(math.Sqrt(float64(3*work/p.steps()))), guide.MaxWindow)
	if window < 4 {
		return
	}
	stretches, ticks := guide.New(p.Graph, p.goals, window, meter, p.Seed), int64(0)
	p.search.Meter = meter
	p.search.Guide = func(now []graph.Node, order []pibt.Agent) []graph.Node {
		if ticks++; ticks > makespan || meter.Share() > effort.Whole*3/4 {
			return nil
		}
		return stretches.Advance(now, order)
	}
	p.search.Tries = 4 * makespan
	if paths, outcome := p.search.Run(p.starts, p.distances); outcome == lacam.Found {
		p.keep(paths)
	}
}

// refine makes a plan cheaper, in place.
func (p *planner) refine(paths [][]graph.Node, meter *effort.Meter) {
	if p.optimal || meter.Spent() {
		return
	}
	refiner := lns.New(p.Graph, p.goals, p.distances, paths, meter, p.Seed+uint64(meter.Work))
	if refiner == nil {
		meter.Work = meter.Limit
		return
	}
	refiner.Run(func(delay lattice.Cost) {
		if p.bound+delay < p.cost {
			p.paths = paths
			p.improved(delay)
		}
	})
}
