package crowd

import (
	"slices"

	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/internal/lattice"
)

// gatherer is the scratch of gather.
type gatherer struct {
	cluster []graph.Node
	spots   []spot
	steps   []graph.Step
}

// spot is a free cell that a member can walk to.
type spot struct {
	at, first graph.Node // and the first step of the way
	gain      lattice.Cost
}

const mostSpots = 32

// gather finds the members who stand in one cluster round a goal that they share. They push
// nobody, and only slip round each other to free cells that are nearer.
func (c *Crowd) gather() {
	g := &c.gatherer
	for _, m := range c.members {
		t := m.target
		if t == nil || t.members == 1 || m.node() != t.at {
			continue
		}
		m.gathered, g.cluster = true, append(g.cluster[:0], t.at)
		for i := 0; i < len(g.cluster); i++ {
			g.steps = c.g.Inbound(g.cluster[i], g.steps[:0])
			for _, s := range g.steps {
				if other := c.occupant(s.To); other != nil && other.target == t && !other.gathered && !other.lost {
					other.gathered, g.cluster = true, append(g.cluster, s.To)
				}
			}
		}
		for _, n := range g.cluster[1:] {
			c.stepper.Hints[c.who[n]-1] = c.slip(n, t.distances)
		}
	}
}

// slip returns the first step toward the best of the free cells close by, or from itself.
func (c *Crowd) slip(from graph.Node, goal *graph.Goal) graph.Node {
	g := &c.gatherer
	best := spot{from, from, 0}
	g.spots = append(g.spots[:0], best)
	for i := 0; i < len(g.spots) && len(g.spots) < mostSpots; i++ {
		here := g.spots[i]
		g.steps = goal.Steps(here.at, g.steps[:0])
		for _, s := range g.steps {
			if c.who[s.To] != 0 || slices.ContainsFunc(g.spots, func(old spot) bool { return old.at == s.To }) {
				continue
			}
			there := spot{s.To, here.first, here.gain + goal.Gain(here.at, s.To)}
			if i == 0 {
				there.first = s.To
			}
			if g.spots = append(g.spots, there); there.gain > best.gain {
				best = there
			}
		}
	}
	return best.first
}
