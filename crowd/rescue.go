package crowd

import (
	"time"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/crowd/internal/lacam"
	"github.com/waysight/waysight/crowd/internal/pibt"
	"github.com/waysight/waysight/internal/lattice"
)

// Choosing one tick at a time can go round in circles, where several agents must back out of a
// dead end in the right order. So a member that makes no headway gets a plan for itself and
// those around it, which they then follow ahead of all others. Each further one is for more of them.

// rescuer is what rescues share.
type rescuer struct {
	scripts []*script
	credit  effort.Work // the work that they may still do
	search  lacam.Search
}

const (
	patience = 12 // ticks without headway that call for a first rescue
	stall    = 4  // ticks at a goal that make up for one of those
)

func (c *Crowd) rescue() {
	r := &c.rescuer
	income := effort.Work(2000 + len(c.members)/4)
	r.credit = min(r.credit+income, 4*income)
	for _, m := range c.order {
		if r.credit <= 0 {
			return
		}
		if m.isRemoved() || m.stalled < stall*patience<<min(m.rescues/2, 4) || m.script != nil || m.hold || m.gathered || c.stepper.Goals[m.number] == nil {
			continue
		}
		before, scale := c.g.Work, min(m.rescues, 7)
		c.planScript(c.around(m, 4<<min(scale, 4)), 8<<min(scale, 4), 4000<<scale)
		r.credit -= c.g.Work - before
		m.rescues, m.stalled = m.rescues+1, stall*patience/2
	}
}

// around returns some members: m, and the nearest to it that follow no script.
func (c *Crowd) around(m *Member, count int) []*Member {
	var cast []*Member
	looked := 0
	for spot := range c.g.Nearby(m.node(), c.g.Steps, nil) {
		if other := c.occupant(spot.At); other != nil && other.script == nil {
			cast = append(cast, other)
		}
		if looked++; len(cast) == count || looked == 8*count {
			break
		}
	}
	return cast
}

// planScript looks for a plan that brings each of a cast some steps further on its way.
func (c *Crowd) planScript(cast []*Member, steps int, limit effort.Work) {
	r := &c.rescuer
	if r.search.Stepper == nil {
		r.search = lacam.Search{Stepper: pibt.New(c.g.Graph, 0), Memory: 16 << 20}
	}
	starts, ranks, goals := make([]graph.Node, len(cast)), make([]lattice.Cost, len(cast)), make([]*graph.Goal, len(cast))
	stops := stops{taken: map[graph.Node]bool{}, passed: map[graph.Node]bool{}}
	for i, m := range cast {
		starts[i], ranks[i] = m.node(), effort.Below(&r.search.Stepper.Random, lattice.Infinite)
		if c.stepper.Goals[m.number] != nil && (!m.gathered || m.Arrived()) {
			goals[i] = stops.take(c.g.Graph, stops.onWay(c.stepper.Goals[m.number], starts[i], steps), starts[i])
		}
	}
	// Those who may end anywhere make some searches easier, and leave others with nothing to aim at.
	for i := range cast {
		if goals[i] == nil && cast[0].rescues%3 != 0 {
			goals[i] = stops.take(c.g.Graph, stops.aside(c.g.Graph, starts[i], 8*steps, effort.Below(&r.search.Stepper.Random, 1+steps/4)), starts[i])
		}
	}
	r.search.Stepper.Goals = goals
	if paths, outcome := r.search.Run(starts, ranks, effort.NewMeter(&c.g.Work, limit, time.Time{}, nil)); outcome == lacam.Found {
		s := &script{cast: cast, paths: paths}
		for _, m := range cast {
			m.script = s
		}
		r.scripts = append(r.scripts, s)
	}
}
