package crowd

import (
	"errors"
	"image"
	"slices"

	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/crowd/internal/pibt"
	"github.com/waysight/waysight/route"
)

// Crowd moves agents a tick at a time. Between ticks they may come, go and change their
// goals, and the map may be edited. The same calls give the same moves on every run and
// platform. A Crowd and its Members are for one goroutine at a time.
type Crowd struct {
	g       site
	members []*Member
	order   []*Member // who chooses first; it may still hold some that were removed
	who     []uint16  // by node, a member's number plus one
	targets map[graph.Node]*target

	// What the stepper reads and writes, by member.
	at, next []graph.Node
	stepper  *pibt.Stepper
	turns    []pibt.Agent

	renewed int // the member whose distances were last looked at
	rescuer rescuer
	gains   []headway // scratch
}

// target is a goal, with the distances that all who have it share.
type target struct {
	at        graph.Node
	distances *graph.Goal // nil until a tick needs them
	members   int
}

// New returns a crowd with no members, which move by r's rules.
func New(r *route.Router) (*Crowd, error) {
	s, err := newSite(r)
	if err != nil {
		return nil, err
	}
	return &Crowd{g: s, who: make([]uint16, s.Nodes()), targets: map[graph.Node]*target{}, stepper: pibt.New(s.Graph, 0)}, nil
}

var errNoCrowd = errors.New("the Crowd did not come from crowd.New")

func (c *Crowd) isMade() bool { return c != nil && c.g.Graph != nil }

// Add puts a new member, which has no goal, in a free cell. Its error is a [*grid.PointError],
// unless the crowd has [MaxAgents] already.
func (c *Crowd) Add(at image.Point) (*Member, error) {
	if !c.isMade() {
		return nil, errNoCrowd
	}
	if len(c.members) == MaxAgents {
		return nil, tooMany(MaxAgents + 1)
	}
	n, err := c.freeCell(at, nil)
	if err != nil {
		return nil, err
	}
	if len(c.order) > 2*len(c.members) {
		c.order = slices.DeleteFunc(c.order, (*Member).isRemoved)
	}
	m := &Member{crowd: c, number: pibt.Agent(len(c.members))}
	c.members, c.order, c.at, c.who[n] = append(c.members, m), append(c.order, m), append(c.at, n), m.number+1
	return m, nil
}

// Len returns the number of members.
func (c *Crowd) Len() int {
	if !c.isMade() {
		return 0
	}
	return len(c.members)
}

// At returns the member in a cell, or nil.
func (c *Crowd) At(p image.Point) *Member {
	if !c.isMade() || !p.In(c.g.m.Bounds()) {
		return nil
	}
	return c.occupant(c.g.Node(p))
}

func (c *Crowd) occupant(n graph.Node) *Member {
	if c.who[n] == 0 {
		return nil
	}
	return c.members[c.who[n]-1]
}
