package crowd

import (
	"errors"
	"image"

	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/crowd/internal/pibt"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
)

// Member is an agent in a [Crowd]. With no goal it stays where it is, but gives way. If an
// edit blocks its cell, it stays there until that is opened, or it is placed elsewhere.
type Member struct {
	crowd  *Crowd // nil once it is removed
	number pibt.Agent
	target *target
	left   image.Point // where it was removed

	hold     bool
	heldFor  int  // ticks on end
	obstacle bool // it has been held for so long that its cell is closed
	lost     bool // its goal is out of reach
	gathered bool // it is among those who stand round a goal that they share
	slipping bool // and it is on its way to a better place there

	behind  lattice.Cost // how much further it is from its goal than it has been
	stalled int          // rises while it makes no headway, and falls while it is at its goal
	rescues int          // that it has had since that was 0
	script  *script
}

var errRemoved = errors.New("the Member is in no Crowd")

func (m *Member) isRemoved() bool { return m == nil || m.crowd == nil }

func (m *Member) node() graph.Node { return m.crowd.at[m.number] }

// At returns m's cell, or its last one if it has been removed.
func (m *Member) At() image.Point {
	if m == nil {
		return image.Point{}
	}
	if m.isRemoved() {
		return m.left
	}
	return m.crowd.g.Point(m.node())
}

// Goal returns m's goal, if it has one.
func (m *Member) Goal() (image.Point, bool) {
	if m.isRemoved() || m.target == nil {
		return image.Point{}, false
	}
	return m.crowd.g.Point(m.target.at), true
}

// Arrived reports whether m stands on its goal. It keeps that goal, and comes back after giving way.
func (m *Member) Arrived() bool { return !m.isRemoved() && m.target != nil && m.target.at == m.node() }

// SetGoal sends m to a cell. Of members with one goal, the first to get there has it, and
// the others gather round. While the goal is out of reach, m behaves as if it had none. A
// goal that is off the map or blocked is a [*grid.PointError].
func (m *Member) SetGoal(to image.Point) error {
	if m.isRemoved() {
		return errRemoved
	}
	c := m.crowd
	n, err := c.g.foothold("goal", to)
	if err != nil || m.target != nil && m.target.at == n {
		return err
	}
	m.ClearGoal()
	if m.target = c.targets[n]; m.target == nil {
		m.target = &target{at: n}
		c.targets[n] = m.target
	}
	m.target.members++
	return nil
}

// ClearGoal takes m's goal away.
func (m *Member) ClearGoal() {
	if m.isRemoved() || m.target == nil {
		return
	}
	if m.Arrived() {
		m.stalled, m.rescues = 0, 0
	}
	if m.target.members--; m.target.members == 0 {
		delete(m.crowd.targets, m.target.at)
	}
	m.target, m.lost, m.slipping, m.behind = nil, false, false, 0
}

// Hold keeps m where it is in the next tick, as when a robot is late. The others wait for it or, once
// it has been held for several ticks on end, go round.
func (m *Member) Hold() {
	if !m.isRemoved() {
		m.hold = true
	}
}

// Place puts m in a free cell at once. Its error is a [*grid.PointError].
func (m *Member) Place(at image.Point) error {
	if m.isRemoved() {
		return errRemoved
	}
	c := m.crowd
	n, err := c.freeCell(at, m)
	if err == nil && n != m.node() {
		m.script.end()
		m.setObstacle(false)
		c.who[m.node()] = 0
		c.at[m.number], c.who[n], m.lost, m.behind = n, m.number+1, false, 0
	}
	return err
}

// Remove takes m out of its crowd for good.
func (m *Member) Remove() {
	if m.isRemoved() {
		return
	}
	m.ClearGoal()
	m.script.end()
	m.setObstacle(false)
	c, n := m.crowd, len(m.crowd.members)-1
	last, here, there := c.members[n], m.node(), c.at[n]
	last.number, c.members[m.number], c.at[m.number], c.who[there] = m.number, last, there, m.number+1
	c.members[n], c.who[here] = nil, 0
	c.members, c.at, m.crowd, m.left = c.members[:n], c.at[:n], nil, c.g.Point(here)
}

// freeCell returns the node of a point where a member, which may be nil, can be put.
func (c *Crowd) freeCell(p image.Point, m *Member) (graph.Node, error) {
	n, err := c.g.foothold("cell", p)
	if err == nil && c.who[n] != 0 && c.occupant(n) != m {
		err = &grid.PointError{Role: "cell", Point: p, Err: ErrTaken, Detail: "another agent is there"}
	}
	return n, err
}
