package crowd

import "github.com/waysight/waysight/crowd/internal/graph"

// A member that is held is at first only late: the others choose as if it were not, and then those who counted on
// its step wait too. That lets a queue move although one of it is nearly always held. After a few ticks on end it
// is taken to be standing still, and at last it is an obstacle, which the others' ways go round.
const (
	lateTicks     = 3
	standingTicks = 8
)

// closeHeld makes obstacles of the members that have been held for long, but not at a goal that others gather at.
func (c *Crowd) closeHeld() {
	for _, m := range c.members {
		m.setObstacle(m.hold && m.heldFor >= standingTicks && (!m.Arrived() || m.target.members == 1))
	}
}

func (m *Member) setObstacle(obstacle bool) {
	if m.obstacle != obstacle {
		m.obstacle = obstacle
		m.script.end()
		m.crowd.g.SetClosed(m.node(), obstacle)
	}
}

// pinHeld must come before the others choose.
func (c *Crowd) pinHeld() {
	for _, m := range c.members {
		if m.hold && m.heldFor >= lateTicks {
			c.stepper.Force(m.number, graph.Stay(m.node()))
		}
	}
}

// delayHeld must come after that.
func (c *Crowd) delayHeld() {
	for _, m := range c.members {
		if m.hold {
			c.stepper.Cancel(m.number)
		}
	}
}
