package crowd

import (
	"fmt"
	"image"

	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/mover"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/route"
)

// site is a map as a Router's unit meets it.
type site struct {
	*graph.Graph
	m *grid.Map
}

func newSite(r *route.Router) (site, error) {
	if r == nil || mover.Of(r).Map == nil {
		return site{}, mover.ErrNoRouter
	}
	unit := mover.Of(r)
	switch rules := &unit.Table().Rules; {
	case rules.TurnPrice != 0:
		return site{}, wording.Because(route.ErrBadQuery, "a turn cost cannot go with many agents")
	case rules.Size > 1:
		return site{}, wording.Because(route.ErrBadQuery, "a size above 1 cannot go with many agents")
	}
	return site{graph.New(unit), unit.Map}, nil
}

// foothold returns the node of a point that the user gave in some role.
func (s site) foothold(role string, p image.Point) (graph.Node, error) {
	if err := s.m.CheckPoint(role, p); err != nil {
		return 0, err
	}
	if !s.CanStand(s.Node(p)) {
		return 0, mover.Blocked(s.m, 1, role, p)
	}
	return s.Node(p), nil
}

// footholds returns the nodes of the agents' starts and goals.
func (s site) footholds(agents []Agent) (starts, goals []graph.Node, err error) {
	if len(agents) > MaxAgents {
		return nil, nil, tooMany(len(agents))
	}
	starts, goals = make([]graph.Node, len(agents)), make([]graph.Node, len(agents))
	claim := func(i int, role string, p image.Point, owners map[graph.Node]int) graph.Node {
		n, bad := s.foothold(role, p)
		if other, taken := owners[n]; taken && bad == nil {
			bad = &grid.PointError{Role: role, Point: p, Err: ErrTaken, Detail: fmt.Sprintf("it is the %s of agent %d", role, other)}
		}
		if owners[n] = i; bad != nil && err == nil {
			err = &AgentError{i, bad}
		}
		return n
	}
	starting, ending := make(map[graph.Node]int, len(agents)), make(map[graph.Node]int, len(agents))
	for i, a := range agents {
		starts[i], goals[i] = claim(i, "start", a.From, starting), claim(i, "goal", a.To, ending)
	}
	return starts, goals, err
}
