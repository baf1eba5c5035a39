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
	"github.com/waysight/waysight/internal/lattice"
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
	// Memory is how many bytes the configurations may take.
	Memory int64
	// Tries, if not 0, is how many successors it may make.
	Tries int64
	// Guide, if not nil, returns the hints for a configuration's first successor, or nil.
	Guide func(now []graph.Node, order []pibt.Agent) []graph.Node
	// Stragglers are the agents that were not at their goals when the fewest were not.
	Stragglers []pibt.Agent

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
	seed    effort.Random // says which step of each is its first
	visited bool
	spent   bool // all its successors have been tried
}

const stateBytes = 200 // beside its agents

// Run returns each agent's path. Of those who have been on their way equally long, the one with the
// greater distance chooses first.
func (s *Search) Run(starts []graph.Node, distances []lattice.Cost, meter *effort.Meter) ([][]graph.Node, Outcome) {
	s.seen, s.used, s.byStart = map[uint64]*state{}, 0, nil
	defer func() { s.seen, s.nodes, s.agents = nil, nil, nil }()
	for i := range starts {
		s.byStart = append(s.byStart, pibt.Agent(i))
	}
	slices.SortFunc(s.byStart, func(a, b pibt.Agent) int { return cmp.Or(cmp.Compare(distances[b], distances[a]), cmp.Compare(a, b)) })
	s.Stragglers = s.byStart
	next := slices.Clone(starts)
	root, done := s.visit(next, &state{order: s.byStart})
	root.parent = nil
	stack := []*state{root}
	for tries := int64(1); !done; tries++ {
		if len(stack) == 0 {
			return nil, Exhausted
		}
		if meter.Spent() || tries == s.Tries || s.used+8*int64(cap(stack)) > s.Memory {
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
	if s.Stepper.Hints = nil; s.Guide != nil && !from.visited {
		s.Stepper.Hints = s.Guide(from.at, from.order)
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
		from.forced, from.seed = make([]int32, 1, 4), effort.Random(s.Stepper.Random.Bits())
	}
	shuffle := from.seed
	turning := -1 // the last wheel that has not come full circle
	for k, choice := range from.forced {
		i := from.order[k]
		s.steps = s.Stepper.Options(i, s.steps[:0])
		if int(choice)+1 < len(s.steps) {
			turning = k
		}
		first := int(shuffle.Bits() >> 40)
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

// visit returns the state of a configuration, and whether that is new and has all at their goals.
func (s *Search) visit(at []graph.Node, parent *state) (_ *state, done bool) {
	key, n := graph.Hash(at), len(at)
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
	if done = len(fresh.order) == 0; len(fresh.order) < len(s.Stragglers) {
		s.Stragglers = fresh.order
	}
	for _, i := range s.byStart {
		if s.Stepper.IsHome(i, at[i]) {
			fresh.order = append(fresh.order, i)
		}
	}
	return fresh, done
}

// paths returns the way of each agent to a state.
func paths(last *state) [][]graph.Node {
	var ticks [][]graph.Node
	for s := last; s != nil; s = s.parent {
		ticks = append(ticks, s.at)
	}
	slices.Reverse(ticks)
	return graph.Paths(ticks)
}
