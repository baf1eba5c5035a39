package crowd

import (
	"slices"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/crowd/internal/lacam"
	"github.com/waysight/waysight/crowd/internal/pibt"
)

// Choosing one tick at a time can go round in circles, where several agents must back out of a
// dead end in the right order. So a member that makes no headway gets a plan for itself and
// those around it, which they then follow ahead of all others. Each further one is for more of them.

// rescuer is what rescues share.
type rescuer struct {
	scripts []*script
	credit  int64 // the work that they may still do
	search  lacam.Search
	seen    map[graph.Node]bool
}

// script is a plan for a few members.
type script struct {
	cast   []*Member // nil once it has ended
	paths  [][]graph.Node
	tick   int
	paused int // ticks on end
}

// patience is how many ticks without headway call for a first rescue.
const patience = 12

func (c *Crowd) rescue() {
	r := &c.rescuer
	income := int64(2000 + len(c.members))
	r.credit = min(r.credit+income, 4*income)
	for _, m := range c.order {
		if r.credit <= 0 {
			return
		}
		if m.isRemoved() || m.stalled < patience<<min(m.rescues/2, 4) || m.script != nil || m.hold || m.gathered || c.stepper.Goals[m.number] == nil {
			continue
		}
		before, scale := c.g.Work, min(m.rescues, 7)
		work := c.planScript(c.around(m, 4<<min(scale, 4)), 8<<min(scale, 4), 4000<<scale)
		r.credit -= work + c.g.Work - before
		m.rescues, m.stalled = m.rescues+1, 0
	}
}

// around returns some members: m, and the nearest to it that follow no script.
func (c *Crowd) around(m *Member, count int) []*Member {
	r := &c.rescuer
	if clear(r.seen); r.seen == nil {
		r.seen = map[graph.Node]bool{}
	}
	var cast []*Member
	var steps []graph.Step
	queue := []graph.Node{m.node()}
	r.seen[m.node()] = true
	for i := 0; i < min(len(queue), 8*count) && len(cast) < count; i++ {
		if other := c.occupant(queue[i]); other != nil && other.script == nil {
			cast = append(cast, other)
		}
		steps = c.g.Steps(queue[i], steps[:0])
		for _, s := range steps {
			if !r.seen[s.To] {
				r.seen[s.To], queue = true, append(queue, s.To)
			}
		}
	}
	c.g.Work += int64(len(queue))
	return cast
}

// planScript looks for a plan that brings each of a cast some steps further on its way, and
// returns the work that this took.
func (c *Crowd) planScript(cast []*Member, steps int, limit int64) int64 {
	r := &c.rescuer
	if r.search.Stepper == nil {
		r.search = lacam.Search{Stepper: pibt.New(c.g.Graph, 0), Memory: 16 << 20}
	}
	starts, ranks := make([]graph.Node, len(cast)), make([]int64, len(cast))
	goals, held := make([]*graph.Goal, len(cast)), make([]bool, len(cast))
	clear(r.seen) // now the cells that are spoken for
	for i, m := range cast {
		if starts[i], held[i] = m.node(), m.hold && m.heldFor >= patience/2; held[i] {
			r.seen[starts[i]] = true
		}
	}
	for i, m := range cast {
		if held[i] || m.gathered && !m.Arrived() {
			continue
		}
		if stop := c.stopFor(m, steps); stop != graph.None {
			r.seen[stop], goals[i] = true, c.g.NewGoal(stop, starts[i])
		}
	}
	meter := effort.Meter{Limit: limit}
	r.search.Stepper.Goals, r.search.Stepper.Held, r.search.Meter = goals, held, &meter
	if paths, outcome := r.search.Run(starts, ranks); outcome == lacam.Found {
		s := &script{cast: cast, paths: paths}
		for _, m := range cast {
			m.script = s
		}
		r.scripts = append(r.scripts, s)
	}
	return meter.Work
}

// stopFor returns the furthest cell within some steps on a member's way that is not spoken for, or None.
func (c *Crowd) stopFor(m *Member, count int) graph.Node {
	goal, at, stop := c.stepper.Goals[m.number], m.node(), graph.None
	if goal == nil {
		return stop
	}
	var steps []graph.Step
	for range count {
		if !c.rescuer.seen[at] {
			stop = at
		}
		steps = goal.Steps(at, steps[:0])
		i := slices.IndexFunc(steps, func(s graph.Step) bool { return s.Cost == 0 })
		if i < 0 {
			break
		}
		at = steps[i].To
	}
	return stop
}

// cue returns where one of the cast should be after this tick.
func (s *script) cue(i int) graph.Node {
	tick := s.tick
	if s.paused == 0 {
		tick++
	}
	return s.paths[i][min(tick, len(s.paths[i])-1)]
}

// end may be called on nil.
func (s *script) end() {
	if s == nil {
		return
	}
	for _, m := range s.cast {
		m.script = nil
	}
	s.cast = nil
}

// cueScripts hints the next steps of the scripts, and appends those who follow them. A script
// waits for one who is held.
func (c *Crowd) cueScripts(turns []pibt.Agent) []pibt.Agent {
	for _, s := range c.rescuer.scripts {
		paused := s.paused
		s.paused = 0
		for i, m := range s.cast {
			if m.hold && s.cue(i) != m.node() {
				s.paused = paused + 1
			}
		}
		for i, m := range s.cast {
			c.stepper.Hints[m.number], turns = s.cue(i), append(turns, m.number)
		}
	}
	return turns
}

// followScripts ends those that are done, or that have gone wrong.
func (c *Crowd) followScripts() {
	r := &c.rescuer
	r.scripts = slices.DeleteFunc(r.scripts, func(s *script) bool {
		done, wrong := true, s.paused > patience
		for i, m := range s.cast {
			done, wrong = done && s.paused == 0 && s.tick+2 >= len(s.paths[i]), wrong || m.node() != s.cue(i)
		}
		if s.paused == 0 {
			s.tick++
		}
		if done || wrong {
			s.end()
		}
		return s.cast == nil
	})
}
