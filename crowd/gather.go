package crowd

import (
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/internal/lattice"
)

// gather finds the members who stand in one cluster round a goal that they share. They push
// nobody, and only slip round each other to free cells that are nearer.
func (c *Crowd) gather() {
	for _, owner := range c.members {
		t := owner.target
		if t == nil || t.members == 1 || t.distances == nil || owner.node() != t.at {
			continue
		}
		// Those who have arrived at goals of their own are part of the cluster, or they would be pushed off for ever.
		isPart := func(n graph.Node) bool {
			m := c.occupant(n)
			return m != nil && (m.target == t || m.Arrived())
		}
		for spot := range c.g.Nearby(t.at, c.g.Inbound, isPart) {
			if m := c.occupant(spot.At); m.target == t && !m.lost {
				m.gathered = true
			}
		}
	}
	for _, m := range c.members {
		// One that is slipping round may be out of touch with the others for a few steps.
		if (m.gathered || m.slipping) && !m.lost && !m.Arrived() {
			next := c.slip(m.node(), m.target.distances)
			if m.slipping = next != m.node(); m.slipping || m.gathered {
				m.gathered, c.stepper.Hints[m.number] = true, next
			}
		} else {
			m.slipping = false
		}
	}
}

// slip returns the first step toward the best of the free cells close by that are nobody's goal, or from itself.
func (c *Crowd) slip(from graph.Node, goal *graph.Goal) graph.Node {
	const reach = 4 // steps
	isFree := func(n graph.Node) bool { return c.who[n] == 0 && goal.Reaches(n) }
	best, most := from, lattice.Cost(0)
	c.gains = c.gains[:0]
	for spot := range c.g.Nearby(from, c.g.Steps, isFree) {
		if spot.Steps > reach {
			break
		}
		gain := lattice.Cost(0)
		if spot.At != from {
			gain = c.gains[spot.Parent].total + goal.Gain(c.gains[spot.Parent].at, spot.At)
		}
		if c.gains = append(c.gains, headway{spot.At, gain}); gain > most && c.targets[spot.At] == nil {
			best, most = spot.First, gain
		}
	}
	return best
}

// headway is how much nearer to a goal a node is than another.
type headway struct {
	at    graph.Node
	total lattice.Cost
}
