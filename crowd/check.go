package crowd

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/crowd/internal/pibt"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/route"
)

// Check verifies a plan from any source, and returns its cost. There must be a path for each
// agent, as in [Plan.Paths], though it may go on waiting at its goal. The error for a step that
// is illegal or collides is an [*AgentError], which names the tick.
func Check(r *route.Router, agents []Agent, paths [][]image.Point) (cost float64, err error) {
	s, err := newSite(r)
	if err != nil {
		return 0, err
	}
	now, _, err := s.footholds(agents)
	if err != nil {
		return 0, err
	}
	if len(paths) != len(agents) {
		return 0, fmt.Errorf("there are %d paths for %d agents", len(paths), len(agents))
	}
	lengths, ticks := make([]int, len(paths)), 0
	for i, path := range paths {
		if lengths[i], err = checkEnds(agents[i], path); err != nil {
			return 0, &AgentError{i, err}
		}
		ticks = max(ticks, lengths[i])
	}
	stepper, next, total := pibt.New(s.Graph, 0), slices.Clone(now), lattice.Cost(0)
	for tick := 1; tick < ticks; tick++ {
		stepper.Begin(now, next)
		for i, path := range paths {
			to := path[min(tick, len(path)-1)]
			step, err := s.stepTo(now[i], to)
			if err == nil && !stepper.Force(pibt.Agent(i), step) {
				err = fmt.Errorf("it collides with agent %d at %d,%d", stepper.Obstacle(now[i], step), to.X, to.Y)
			}
			if s.Fault != nil {
				return 0, s.Fault
			}
			if err != nil {
				return 0, &AgentError{i, fmt.Errorf("at tick %d, %w", tick, err)}
			}
			if tick < lengths[i] {
				total += step.Cost
			}
		}
		stepper.End()
		now, next = next, now
	}
	return s.Float(total), nil
}

// checkEnds returns the length of a path up to its last arrival.
func checkEnds(a Agent, path []image.Point) (int, error) {
	n := len(path)
	switch {
	case n == 0:
		return 0, errors.New("its path is empty")
	case path[0] != a.From:
		return 0, fmt.Errorf("its path begins at %d,%d, not at its start %d,%d", path[0].X, path[0].Y, a.From.X, a.From.Y)
	case path[n-1] != a.To:
		return 0, fmt.Errorf("its path ends at %d,%d, not at its goal %d,%d", path[n-1].X, path[n-1].Y, a.To.X, a.To.Y)
	}
	for n > 1 && path[n-2] == a.To {
		n--
	}
	return n, nil
}

// stepTo returns the step or wait that leads to a point.
func (s site) stepTo(from graph.Node, to image.Point) (graph.Step, error) {
	n, err := s.foothold("cell", to)
	if err != nil || n == from {
		return graph.Step{To: n, Cost: s.Wait}, err
	}
	step, ok := s.Step(from, n)
	if p := s.Point(from); !ok {
		return step, fmt.Errorf("no step leads from %d,%d to %d,%d", p.X, p.Y, to.X, to.Y)
	}
	return step, nil
}
