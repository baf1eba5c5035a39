// Package pibt moves all agents by one tick, by priority inheritance with backtracking
// (Okumura et al.). Agents choose in order, and one whose cell is chosen must choose next, or
// make the chooser think again.
package pibt

import (
	"runtime"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/internal/lattice"
)

// Agent is an agent's number. The highest is not used, so that one more than each fits too.
type Agent = uint16

// Stepper chooses moves. Call Begin, then Force and Choose, and then End.
type Stepper struct {
	// Goals has nil for an agent that has none. It stays where it is, unless it is pushed.
	Goals []*graph.Goal
	// Hints, if not nil, has a node that each agent should try first, or None.
	Hints []graph.Node
	// Scripted, if not nil, is true for an agent that keeps to its hint even in a corridor.
	Scripted []bool
	Random   effort.Random

	g         *graph.Graph
	now, next []graph.Node
	cells     []cell
	steps     []graph.Step // a stack
	scratch   []graph.Step
}

// cell tells of a node.
type cell struct {
	now, next uint16      // who is there, and who will be, as their numbers plus one
	wants     lattice.Set // the directions that would take the first nearer to its goal
	resting   uint8       // 1 if it has no wish to move
}

// New returns a Stepper.
func New(g *graph.Graph, seed uint64) *Stepper {
	return &Stepper{g: g, cells: make([]cell, g.Nodes()), Random: effort.Random(seed)}
}

// Begin starts a tick. The agents' choices will be in next.
func (s *Stepper) Begin(now, next []graph.Node) {
	s.now, s.next, s.g.Work = now, next, s.g.Work+effort.Work(len(now)+4)
	for i, n := range now {
		s.cells[n].now, next[i] = uint16(i+1), graph.None
	}
}

// End must follow each Begin.
func (s *Stepper) End() {
	for i, n := range s.now {
		if s.cells[n] = (cell{}); s.next[i] != graph.None {
			s.cells[s.next[i]].next = 0
		}
	}
}

// Options appends an agent's steps and lastly its wait, with their detours.
func (s *Stepper) Options(i Agent, steps []graph.Step) []graph.Step {
	here, goal, wait := s.now[i], s.Goals[i], graph.Stay(s.now[i])
	if goal == nil {
		return append(s.g.Steps(here, steps), wait)
	}
	if here != goal.At {
		wait.Cost = s.g.Wait
	}
	return append(goal.Steps(here, steps), wait)
}

// Force fixes an agent's step, unless that collides with one that is fixed already.
func (s *Stepper) Force(i Agent, step graph.Step) bool {
	if s.next[i] != graph.None {
		return s.next[i] == step.To
	}
	if !s.isFree(s.now[i], step) {
		return false
	}
	s.take(i, step.To)
	return true
}

// Release undoes Force.
func (s *Stepper) Release(i Agent) { s.next[i], s.cells[s.next[i]].next = graph.None, 0 }

// Cancel has an agent that has chosen stay where it is, and so too all who were to follow it.
func (s *Stepper) Cancel(i Agent) {
	if s.next[i] == s.now[i] {
		return
	}
	s.Release(i)
	for follower := i + 1; follower != 0; {
		i, follower = follower-1, s.cells[s.now[follower-1]].next
		s.take(i, s.now[i])
	}
}

// Obstacle returns an agent whose step kept Force from fixing another.
func (s *Stepper) Obstacle(from graph.Node, step graph.Step) Agent {
	switch {
	case s.cells[step.To].next != 0:
		return s.cells[step.To].next - 1
	case s.goes(step.To, from):
		return s.cells[from].next - 1
	}
	a, b := s.g.Flanks(from, step)
	if s.goes(a, b) {
		return s.cells[a].now - 1
	}
	return s.cells[b].now - 1
}

// Choose has the other agents choose, in order. It fails only if one is left no room by
// the steps that were forced.
func (s *Stepper) Choose(order []Agent) bool {
	for i, n := range s.now {
		if !s.IsHome(Agent(i), n) {
			s.cells[n].wants = s.Goals[i].NearerDirs(n)
		} else {
			s.cells[n].resting = 1
		}
	}
	for _, i := range order {
		if s.next[i] != graph.None {
			continue
		}
		if here := s.now[i]; s.cells[here].next == 0 && s.isContent(i) {
			s.take(i, here)
		} else if pushed := s.cells[here].next != 0; !s.choose(i, 0) && pushed {
			return false
		}
	}
	return true
}

func (s *Stepper) isContent(i Agent) bool {
	if s.Hints != nil && s.Hints[i] != graph.None {
		return s.Hints[i] == s.now[i]
	}
	return s.IsHome(i, s.now[i])
}

// IsHome reports whether an agent has no wish to leave a node.
func (s *Stepper) IsHome(i Agent, n graph.Node) bool { return s.Goals[i] == nil || s.Goals[i].At == n }

func (s *Stepper) take(i Agent, n graph.Node) { s.next[i], s.cells[n].next = n, i+1 }

// goes reports whether an agent has chosen to go from one node to another.
func (s *Stepper) goes(from, to graph.Node) bool {
	who := s.cells[from].now
	return who != 0 && who == s.cells[to].next
}

// isFree reports whether a step collides with none that is chosen.
func (s *Stepper) isFree(from graph.Node, step graph.Step) bool {
	return s.cells[step.To].next == 0 && !s.goes(step.To, from) && (!s.g.IsDiagonal(step) || !s.isCrossed(from, step))
}

func (s *Stepper) isCrossed(from graph.Node, step graph.Step) bool {
	a, b := s.g.Flanks(from, step)
	return s.goes(a, b) && s.g.Crosses(a, b) || s.goes(b, a) && s.g.Crosses(b, a)
}

// choose reports false if the agent can only stay, though another wants its cell.
func (s *Stepper) choose(i Agent, base int) bool {
	here := s.now[i]
	steps := s.rank(i, base)
	// A long queue would overflow the stack of a WebAssembly host, which Go empties whenever it yields.
	if runtime.GOARCH == "wasm" && base>>8 != (base+len(steps))>>8 {
		runtime.Gosched()
	}
	best := cheapest(steps)
	pulled, swaps := s.swapPartner(i, steps, *best)
	if swaps {
		s.rankRetreat(steps)
		best = cheapest(steps)
	}
	for ; best.Cost != tried; best, swaps = cheapest(steps), false {
		if best.Cost = tried; !s.isFree(here, *best) {
			continue
		}
		s.take(i, best.To)
		if j := s.cells[best.To].now; j != 0 && s.next[j-1] == graph.None && !s.choose(j-1, base+len(steps)) {
			continue
		}
		if swaps {
			s.pull(pulled, here)
		}
		return true
	}
	s.take(i, here)
	return false
}

const tried = lattice.Infinite // as a rank

func cheapest(steps []graph.Step) *graph.Step {
	best, least := 0, steps[0].Cost
	for k := 1; k < len(steps); k++ {
		gap := steps[k].Cost - least // a branch on it could not be predicted
		best, least = best^(best^k)&int(gap>>63), least+gap&(gap>>63)
	}
	return &steps[best]
}
