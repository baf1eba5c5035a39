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

// effortUnit is one of [Options.Effort].
const effortUnit effort.Work = 8000

// improve spends the effort that is allowed: on a guided plan in place of the first, on new paths for
// a few agents at a time and, if there are only a few, on a search of all their joint states.
func (p *planner) improve(ctx context.Context) {
	work := effort.Unlimited
	if p.Effort != nil {
		work = min(effort.Work(*p.Effort), work/effortUnit) * effortUnit
	} else if p.Time == 0 {
		work = DefaultEffort * effortUnit
	}
	meter := effort.NewMeter(&p.Work, work, p.deadline(), ctx.Done())
	if p.optimal || meter.Spent() {
		return
	}
	if p.Time > 0 {
		work = min(work, effort.Work(time.Until(p.deadline()).Milliseconds())*effortUnit)
	}
	p.planGuided(meter, work)
	if len(p.starts) > joint.MaxAgents {
		p.refine(p.paths, meter.Part(effort.Whole, effort.Unlimited))
		return
	}
	p.restart(meter.Part(effort.Whole/8, 100*effortUnit)) // a low cost to beat saves the next much
	p.searchJoint(meter.Part(effort.Whole*7/8, effort.Unlimited))
	p.restart(meter)
}

// lengths returns the number of nodes in all paths, and in the longest.
func (p *planner) lengths() (total, longest effort.Work) {
	for _, path := range p.paths {
		total, longest = total+effort.Work(len(path)), max(longest, effort.Work(len(path)))
	}
	return total, longest
}

// planGuided plans afresh, with agents that look as far ahead as some work allows.
func (p *planner) planGuided(meter *effort.Meter, work effort.Work) {
	// In a throng, an agent's search takes about a quarter of the square of its window, at each tick.
	total, ticks := p.lengths()
	window := int(min(math.Sqrt(float64(3*(work/total))), guide.MaxWindow))
	if window < 6 {
		return
	}
	search, stretches := p.search, guide.New(p.Graph, p.goals, window, p.Seed)
	search.Tries = 4 * int64(ticks)
	search.Guide = func(now []graph.Node, order []pibt.Agent) []graph.Node {
		if ticks--; ticks < 0 || meter.Used() > effort.Whole*3/4 {
			return nil // it ends unguided, which is quick
		}
		return stretches.Advance(now, order)
	}
	if paths, outcome := search.Run(p.starts, p.distances, meter); outcome == lacam.Found {
		p.keep(paths)
	}
}

// refine makes a plan cheaper, in place. It reports false if it could not even begin.
func (p *planner) refine(paths [][]graph.Node, meter *effort.Meter) bool {
	if p.optimal || meter.Spent() {
		return false
	}
	refiner := lns.New(p.Graph, p.goals, p.distances, paths, meter, p.Seed+uint64(p.Work))
	if refiner == nil {
		return false
	}
	refiner.Run(func(delay lattice.Cost) {
		if p.bound+delay < p.cost {
			p.paths = paths
			p.improved(delay)
		}
	})
	return true
}

// restart refines the best plan and new ones by turns, each for a little longer than the last. In a tight
// spot, no agent can change its path without all the others.
func (p *planner) restart(meter *effort.Meter) {
	for round := effort.Work(0); !p.optimal && !meter.Spent(); round++ {
		paths := p.paths
		if round%8 != 0 {
			if paths, _ = p.search.Run(p.starts, p.distances, meter); paths == nil {
				return
			}
			p.keep(paths)
		}
		total, _ := p.lengths()
		if !p.refine(paths, meter.Part(effort.Whole, (round+32)*4*total+effort.Work(p.Nodes()))) && round == 0 {
			return
		}
	}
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
