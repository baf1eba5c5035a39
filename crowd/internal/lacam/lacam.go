// Package lacam finds a plan by a depth-first search of configurations, each of which has a node
// for every agent (Okumura's LaCAM). One tick of PIBT gives a configuration's first successor. When
// the search comes back for more, it forces the steps of ever more agents, and so in the end tries all.
package lacam

import (
	"cmp"
	"slices"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/crowd/internal/pibt"
)

// Outcome is how a search ends.
type Outcome int

// The outcomes.
const (
	Found     Outcome = iota
	Exhausted         // there is no plan
	Stopped           // by the meter, or for want of memory
)

// Search is a task, and the memory for it.
type Search struct {
	Stepper *pibt.Stepper // has the goals
	Meter   *effort.Meter
	// Memory is how many bytes the configurations may take.
	Memory int64
	// Guide, if not nil, is called before each tick, to set the Stepper's hints.
	Guide func(now []graph.Node, order []pibt.Agent)

	seen    map[uint64]*state // by hash
	byStart []pibt.Agent      // the furthest from its goal first
	used    int64
	nodes   []graph.Node // for states to come
	agents  []pibt.Agent
	steps   []graph.Step
}

type state struct {
	at     []graph.Node
	order  []pibt.Agent // those first that have been away from their goals for longest
	parent *state
	twin   *state // another with the same hash
	// forced says which of its steps each of the first agents in order is to take next time.
	forced  []int32
	visited bool
	spent   bool // all its successors have been tried
}

const stateBytes = 200 // beside its agents

// Run returns each agent's path, from some starts whose distances are given.
func (s *Search) Run(starts []graph.Node, ranks []int64) ([][]graph.Node, Outcome) {
	s.seen, s.used, s.byStart = map[uint64]*state{}, 0, s.byStart[:0]
	for i := range starts {
		s.byStart = append(s.byStart, pibt.Agent(i))
	}
	slices.SortFunc(s.byStart, func(a, b pibt.Agent) int { return cmp.Or(cmp.Compare(ranks[b], ranks[a]), cmp.Compare(a, b)) })
	next := slices.Clone(starts)
	root, done := s.visit(next, &state{order: s.byStart})
	root.parent = nil
	stack := []*state{root}
	for !done {
		if len(stack) == 0 {
			return nil, Exhausted
		}
		if s.Meter.Spent() || s.used+8*int64(cap(stack)) > s.Memory {
			return nil, Stopped
		}
		top := stack[len(stack)-1]
		if top.spent {
			stack = stack[:len(stack)-1]
		} else if s.successor(top, next) {
			var reached *state
			if reached, done = s.visit(next, top); reached.visited && effort.Below(&s.Stepper.Random, 1000) == 0 {
				reached = root // a search can lose itself in a corner
			}
			if reached != top {
				stack = append(stack, reached)
			}
		}
	}
	return paths(stack[len(stack)-1]), Found
}

// successor makes the next try at a successor, in next.
func (s *Search) successor(from *state, next []graph.Node) bool {
	s.Meter.Work += int64(len(next))
	if s.Guide != nil {
		s.Guide(from.at, from.order)
	}
	s.Stepper.Begin(from.at, next)
	defer s.Stepper.End()
	if from.visited && !s.force(from) {
		return false
	}
	from.visited = true
	return s.Stepper.Choose(from.order)
}

// force fixes the steps that a state's next try calls for, and counts on, as an odometer does.
func (s *Search) force(from *state) (ok bool) {
	if from.forced == nil {
		from.forced = make([]int32, 1, 4)
	}
	turning := -1 // the last wheel that has not come full circle
	for k, choice := range from.forced {
		i := from.order[k]
		s.steps = s.Stepper.Options(i, s.steps[:0])
		if int(choice)+1 < len(s.steps) {
			turning = k
		}
		first := int(hash(from.at[:min(len(from.at), 16)], uint64(i)+uint64(from.at[i])<<16) >> 40)
		if ok = s.Stepper.Force(i, s.steps[(first+int(choice))%len(s.steps)]); !ok {
			break // whatever the later agents do
		}
	}
	if clear(from.forced[turning+1:]); turning >= 0 {
		from.forced[turning]++
	} else if from.spent = len(from.forced) == len(from.at); !from.spent {
		from.forced = append(from.forced, 0)
	}
	return ok
}

func hash(at []graph.Node, seed uint64) uint64 {
	for _, n := range at {
		seed = (seed<<23 | seed>>41 + uint64(n)) * 0x9e3779b97f4a7c15
	}
	return seed
}

// visit returns the state of a configuration, and whether that is new and has all at their goals.
func (s *Search) visit(at []graph.Node, parent *state) (_ *state, done bool) {
	key, n := hash(at, 1), len(at)
	for known := s.seen[key]; known != nil; known = known.twin {
		if slices.Equal(known.at, at) {
			return known, false
		}
	}
	if len(s.nodes) < n {
		room := n * min(8+len(s.seen)/2, 1+1<<18/n)
		s.nodes, s.agents = make([]graph.Node, room), make([]pibt.Agent, room)
	}
	fresh := &state{at: s.nodes[:n], order: s.agents[:0:n], parent: parent, twin: s.seen[key]}
	s.seen[key], s.nodes, s.agents, s.used = fresh, s.nodes[n:], s.agents[n:], s.used+6*int64(n)+stateBytes
	copy(fresh.at, at)
	for _, i := range parent.order {
		if !s.Stepper.IsHome(i, at[i]) {
			fresh.order = append(fresh.order, i)
		}
	}
	done = len(fresh.order) == 0
	for _, i := range s.byStart {
		if s.Stepper.IsHome(i, at[i]) {
			fresh.order = append(fresh.order, i)
		}
	}
	return fresh, done
}

// paths returns the way of each agent to a state, up to its last move.
func paths(last *state) [][]graph.Node {
	tick := -1
	for s := last; s != nil; s = s.parent {
		tick++
	}
	paths := make([][]graph.Node, len(last.at))
	for s := last; s != nil; s, tick = s.parent, tick-1 {
		for i, n := range s.at {
			if paths[i] != nil {
				paths[i][tick] = n
			} else if s.parent == nil || s.parent.at[i] != n {
				paths[i] = make([]graph.Node, tick+1)
				paths[i][tick] = n
			}
		}
	}
	return paths
}
