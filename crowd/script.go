package crowd

import (
	"slices"

	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/crowd/internal/pibt"
)

// script is a plan for a few members. They go on to its next step when all have taken the last, which may
// take several ticks if some are held.
type script struct {
	cast   []*Member // nil once it has ended
	paths  [][]graph.Node
	step   int
	waited int // ticks for this step
}

// place returns where one of the cast is after some steps.
func (s *script) place(i, step int) graph.Node { return s.paths[i][min(step, len(s.paths[i])-1)] }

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

// cueScripts hints the next steps of the scripts, and appends those who follow them.
func (c *Crowd) cueScripts(turns []pibt.Agent) []pibt.Agent {
	for _, s := range c.rescuer.scripts {
		for i, m := range s.cast {
			c.stepper.Hints[m.number], c.stepper.Scripted[m.number], turns = s.place(i, s.step+1), true, append(turns, m.number)
		}
	}
	return turns
}

// followScripts moves each on, and ends those that are done or have gone wrong.
func (c *Crowd) followScripts() {
	c.rescuer.scripts = slices.DeleteFunc(c.rescuer.scripts, func(s *script) bool {
		stepped, last, wrong := true, true, s.waited > patience
		for i, m := range s.cast {
			there := m.node() == s.place(i, s.step+1)
			stepped, last, wrong = stepped && there, last && s.step+2 >= len(s.paths[i]), wrong || !there && m.node() != s.place(i, s.step)
		}
		if s.waited++; stepped {
			s.step, s.waited = s.step+1, 0
		}
		if stepped && last || wrong {
			s.end()
		}
		return s.cast == nil
	})
}
