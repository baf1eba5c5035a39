package graph

import (
	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/internal/lattice"
)

// Goal knows how far nodes are from one node. It searches from there toward a start, as A*
// does, and goes on when it is asked about a node that it has not reached. So it mostly
// covers little more than the cheapest paths.
type Goal struct {
	At       Node
	plain    bool
	g        *Graph
	revision uint64

	arrows arrows // if plain
	start  Node
	levels levels // if plain
	costs  costs  // if not
}

// NewGoal returns the distances to a node, for an agent that sets out from another.
func (g *Graph) NewGoal(at, start Node) *Goal {
	goal := &Goal{At: at, g: g}
	goal.Renew(start)
	return goal
}

// Stale reports whether the graph has changed. A stale Goal still gives only legal steps, but they may be poor ones.
func (goal *Goal) Stale() bool { return goal.revision != goal.g.revision }

// Renew forgets all distances.
func (goal *Goal) Renew(start Node) {
	g := goal.g
	if *goal = (Goal{At: goal.At, g: g, revision: g.revision, start: start, plain: g.plain}); g.plain {
		goal.beginFlood()
	} else {
		goal.beginSearch()
	}
}

// Reaches reports whether there is a way from n to the goal.
func (goal *Goal) Reaches(n Node) bool {
	if goal.plain {
		return goal.arrows.has(n) || goal.readArrows(n)
	}
	return goal.cost(n) != lattice.Infinite
}

// Misleads reports whether goal is stale, and tells no step from n that is still as cheap as it was.
func (goal *Goal) Misleads(n Node) bool { return goal.Stale() && n != goal.At && goal.Next(n) == None }

// Gain returns how much nearer to the goal a step leads. Both its ends must be in reach.
func (goal *Goal) Gain(from, to Node) lattice.Cost {
	if !goal.plain {
		return goal.cost(from) - goal.cost(to)
	}
	walk := goal.g.table.CheapestWalk()[lattice.E]
	for dirs := goal.nearer(from); dirs != 0; dirs = dirs.Rest() {
		if from+goal.g.offsets[from&63][dirs.First()] == to {
			return walk
		}
	}
	return -walk
}

// Distance returns the cost from n to the goal, or [lattice.Infinite]. It may take a time in
// proportion to that, unless n is the start.
func (goal *Goal) Distance(n Node) lattice.Cost {
	if !goal.plain {
		return goal.cost(n)
	}
	if !goal.Reaches(n) {
		return lattice.Infinite
	}
	return lattice.Cost(goal.CountSteps(n)) * goal.g.table.CheapestWalk()[lattice.E]
}

// CountSteps returns the number of steps on a cheapest way from n, which must be in reach.
func (goal *Goal) CountSteps(n Node) (count int) {
	if goal.plain && n == goal.start {
		return lattice.Squares.Steps(goal.g.Point(n), goal.g.Point(goal.At)) + 2*goal.levels.startLevel
	}
	for n = goal.Next(n); n != None; n = goal.Next(n) {
		count++
	}
	return count
}

// Next returns where a cheapest way from n leads first, or None.
func (goal *Goal) Next(n Node) Node {
	var room [8]Step
	for _, s := range goal.Steps(n, room[:0]) {
		if s.Cost == 0 && s.Nearer {
			return s.To
		}
	}
	return None
}

// Steps appends the steps from n after which the goal can be reached, with their detours.
func (goal *Goal) Steps(n Node, steps []Step) []Step {
	g := goal.g
	if goal.plain {
		nearer, offsets := goal.nearer(n), &g.offsets[n&63]
		andBack := 2 * g.table.CheapestWalk()[lattice.E]
		for dirs := g.steps[n]; dirs != 0; dirs = dirs.Rest() {
			d := dirs.First()
			steps = append(steps, Step{To: n + offsets[d], Dir: d, Nearer: nearer.Has(d), Cost: andBack & (lattice.Cost(nearer>>d&1) - 1)})
		}
		return steps
	}
	here, kept := goal.cost(n), len(steps)
	if here == lattice.Infinite {
		return steps
	}
	steps = g.Steps(n, steps)
	g.Work += effort.Work(len(steps)-kept+1) / 3 // beyond what the caller counts for a plain graph
	for _, s := range steps[kept:] {
		if there := goal.cost(s.To); there != lattice.Infinite {
			s.Nearer, s.Cost = there < here, max(s.Cost+there-here, 0)
			steps[kept] = s
			kept++
		}
	}
	return steps[:kept]
}

// Nearer reports whether a step from n leads nearer to the goal.
func (goal *Goal) Nearer(n Node, s Step) bool {
	if goal.plain {
		return goal.nearer(n).Has(s.Dir)
	}
	return goal.cost(s.To) < goal.cost(n)
}

// NearerDirs returns the directions of the walks and jumps from n that lead nearer to the goal.
func (goal *Goal) NearerDirs(n Node) (nearer lattice.Set) {
	if goal.plain {
		return goal.nearer(n)
	}
	here := goal.cost(n)
	for dirs := goal.g.steps[n]; dirs != 0; dirs = dirs.Rest() {
		if d := dirs.First(); goal.cost(n+goal.g.offsets[n&63][d]) < here {
			nearer |= d.Set()
		}
	}
	return nearer
}
