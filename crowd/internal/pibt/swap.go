package pibt

import (
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/internal/lattice"
)

// Two agents that meet in a corridor would push each other to and fro for ever. So one backs
// out to a junction, where they can pass, and draws the other after it.

// swapPartner returns the agent for which another should back out, given its steps and the best of them.
func (s *Stepper) swapPartner(i Agent, steps []graph.Step, best graph.Step) (partner Agent, ok bool) {
	here := s.now[i]
	if best.To == here || s.g.Roomy(best.To) || int(i) < len(s.Scripted) && s.Scripted[i] {
		return 0, false
	}
	if j := s.cells[best.To].now; j != 0 && s.next[j-1] == graph.None && s.mustPass(i, j-1, here, best) {
		return j - 1, s.hasJunction(best.To, here)
	}
	// Nor should it enter a corridor ahead of one that would have to pass it.
	for _, step := range steps {
		if j := s.cells[step.To].now; j != 0 && step.To != here && step.To != best.To && s.mustPass(j-1, i, here, best) {
			return j - 1, s.hasJunction(best.To, here)
		}
	}
	return 0, false
}

// mustPass reports whether an agent at a node, in pushing another that is a step ahead, would come to a
// dead end or to its goal before any junction, with the other wanting to go back.
func (s *Stepper) mustPass(pusher, pushed Agent, at graph.Node, ahead graph.Step) bool {
	goal := s.Goals[pusher]
	if goal == nil || goal == s.Goals[pushed] {
		return false
	}
	onward := goal.Nearer(at, ahead)
	for onward {
		next, ways := s.waysOn(at, ahead.To)
		if ways > 1 {
			return false
		}
		if ways == 0 {
			break
		}
		at, ahead = ahead.To, next
		onward = goal.Nearer(at, ahead)
	}
	if !onward && at != goal.At {
		return false
	}
	if s.Goals[pushed] == nil {
		return onward // it is in the way only if it cannot be pushed far enough
	}
	back, ok := s.g.Step(ahead.To, at)
	return ok && s.Goals[pushed].Nearer(ahead.To, back)
}

// hasJunction reports whether the corridor that leads from one node through another opens out.
func (s *Stepper) hasJunction(from, at graph.Node) bool {
	// With one-way steps, a corridor can end in a loop. A mark that moves on ever more seldom finds that.
	for mark, n := from, 1; at != mark; n++ {
		next, ways := s.waysOn(from, at)
		if ways != 1 {
			return ways > 1
		}
		if n&(n-1) == 0 {
			mark = at
		}
		from, at = at, next.To
	}
	return false
}

// waysOn counts the steps that lead on from a node, and returns one. A niche that an agent has for
// its goal, and is in, does not count.
func (s *Stepper) waysOn(from, at graph.Node) (way graph.Step, ways int) {
	s.scratch, s.g.Work = s.g.Steps(at, s.scratch[:0]), s.g.Work+1
	for _, step := range s.scratch {
		j := s.cells[step.To].now
		if filled := j != 0 && s.g.IsNiche(step.To) && s.IsHome(j-1, step.To); step.To != from && !filled {
			way, ways = step, ways+1
		}
	}
	return way, ways
}

// rankRetreat puts first the steps that lead furthest from the goal.
func (s *Stepper) rankRetreat(steps []graph.Step) {
	for k := range steps {
		step := &steps[k]
		if step.Cost &= 1<<randomBits - 1; step.Nearer {
			step.Cost += 2 << detourBit
		} else if step.Dir == lattice.None {
			step.Cost += 1 << detourBit
		}
	}
}

// pull has an agent follow into a node, if it can.
func (s *Stepper) pull(i Agent, to graph.Node) {
	if step, ok := s.g.Step(s.now[i], to); ok {
		s.Force(i, step)
	}
}
