package crowd

import (
	"slices"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/crowd/internal/pibt"
	"github.com/waysight/waysight/internal/lattice"
)

// Tick has each member take a step or wait. It fails, and moves nobody, only if a
// step-cost function returns nonsense.
func (c *Crowd) Tick() error {
	if !c.isMade() {
		return errNoCrowd
	}
	c.g.CatchUp()
	c.g.Fault = nil
	s, n := c.stepper, len(c.members)
	c.next, s.Goals, s.Hints, s.Scripted = resize(c.next, n), resize(s.Goals, n), resize(s.Hints, n), resize(s.Scripted, n)
	c.closeHeld()
	c.renewSome()
	for i, m := range c.members {
		s.Goals[i], s.Hints[i], s.Scripted[i], m.gathered = m.distances(), graph.None, false, false
	}
	c.gather()
	c.rescue()
	c.turns = c.cueScripts(c.turns[:0])
	c.turns = c.appendOrder(c.turns)
	s.Begin(c.at, c.next)
	c.pinHeld()
	s.Choose(c.turns)
	c.delayHeld()
	s.End()
	if c.g.Fault != nil {
		return c.g.Fault
	}
	c.move()
	c.followScripts()
	c.reorder()
	return nil
}

func resize[T any](s []T, n int) []T {
	clear(s[min(n, len(s)):])
	return slices.Grow(s[:0], n)[:n]
}

// renewSome measures stale distances anew, by turns, within a budget that follows the size of the crowd. A
// large crowd thus learns of an edit over several ticks, and a member that walks up to it at once.
func (c *Crowd) renewSome() {
	for limit, left := c.g.Work+8000+2*effort.Work(len(c.members)), len(c.members); left > 0 && c.g.Work < limit; left-- {
		c.renewed = (c.renewed + 1) % len(c.members)
		if m := c.members[c.renewed]; m.target != nil && m.target.distances != nil && m.target.distances.Stale() {
			m.target.distances.Renew(m.node())
			m.target.distances.Reaches(m.node())
		}
	}
}

// distances returns those that lead m to its goal, or nil.
func (m *Member) distances() *graph.Goal {
	t, here := m.target, m.node()
	switch {
	case t == nil || t.distances == nil && !m.crowd.g.Afford():
		return nil
	case t.distances == nil:
		t.distances = m.crowd.g.NewGoal(t.at, here)
	case m.lost && t.distances.Stale():
		return nil // to learn that again is dear, so it waits for its turn
	case t.distances.Misleads(here):
		t.distances.Renew(here)
	}
	if m.lost = !t.distances.Reaches(here); m.lost {
		return nil
	}
	return t.distances
}

// move takes the steps that were chosen, and notes who makes no headway.
func (c *Crowd) move() {
	for _, n := range c.at {
		c.who[n] = 0
	}
	for i, m := range c.members {
		from, to, goal := c.at[i], c.next[i], c.stepper.Goals[i]
		if c.who[to] = m.number + 1; m.hold {
			m.hold, m.heldFor = false, m.heldFor+1
			continue
		}
		m.heldFor = 0
		m.noteHeadway(goal, from, to)
	}
	c.at, c.next = c.next, c.at
}

func (m *Member) noteHeadway(goal *graph.Goal, from, to graph.Node) {
	if goal == nil || to == goal.At || m.gathered {
		// Two that keep pushing each other off their goals are as stuck as any.
		if m.behind, m.stalled = 0, max(m.stalled-1, 0); m.stalled == 0 {
			m.rescues = 0
		}
		return
	}
	if m.stalled += stall; from != to {
		if m.behind -= goal.Gain(from, to); m.behind < 0 || m.behind > lattice.Infinite/4 { // stale distances may lack a node
			m.behind, m.stalled = 0, 0
		}
	}
}

// appendOrder appends the members in the order in which they choose, with those who are content last.
func (c *Crowd) appendOrder(turns []pibt.Agent) []pibt.Agent {
	turns = slices.Grow(turns, len(c.members))
	front, all := len(turns), turns[:len(turns)+len(c.members)]
	back := len(all)
	for _, m := range c.order {
		switch {
		case m.isRemoved():
		case m.gathered || c.stepper.IsHome(m.number, m.node()):
			back--
			all[back] = m.number
		default:
			all[front] = m.number
			front++
		}
	}
	slices.Reverse(all[back:])
	return all
}

// reorder sends those who have just arrived to the back, so that the longest on the way choose first.
func (c *Crowd) reorder() {
	c.turns = c.appendOrder(c.turns[:0])
	c.order = resize(c.order, len(c.turns))
	for k, i := range c.turns {
		c.order[k] = c.members[i]
	}
}
