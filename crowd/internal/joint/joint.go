// Package joint finds the cheapest plan for a few agents, by A* over all their places at once. A state's
// successors are made only as they become cheap enough to matter (partial expansion, Felner et al.).
package joint

import (
	"math/bits"
	"slices"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/crowd/internal/pibt"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/queue"
)

// MaxAgents is the most for which a search is worth trying.
const MaxAgents = 12

// maxBytes is the most that its states take, roughly.
const maxBytes = 256 << 20

// Waits on a goal are free only after the last arrival. So a state also tells who has ended for good: that
// agent's place is the complement of its node.
type state struct {
	delay        lattice.Cost // what the way to it costs beyond the agents' distances
	next         lattice.Cost // its successors that add less than this have been made
	parent, twin int32        // twin is another with the same hash, or -1
}

type search struct {
	g       *graph.Graph
	stepper *pibt.Stepper
	meter   *effort.Meter
	wait    lattice.Cost
	limit   lattice.Cost
	width   lattice.Cost // of the range of costs that one expansion covers: wide where agents have few moves

	places []graph.Node // of each state in turn
	states []state
	seen   map[uint64]int32
	open   queue.Heap // an item's Cell is a state, and its Cost that state's tick, to break ties

	// Of the state that is being expanded.
	from             queue.Item
	now, next, fresh []graph.Node
	options          [][]graph.Step
	least, most      lattice.Cost // that its successors are to add
	beyond           lattice.Cost // the least that others would
	made             int
}

// Search returns the cheapest plan, if its delay is under a limit. It reports whether it came to an end within the
// meter and its memory, and so is sure.
func Search(g *graph.Graph, stepper *pibt.Stepper, starts []graph.Node, limit lattice.Cost, meter *effort.Meter) (_ [][]graph.Node, sure bool) {
	n := len(starts)
	s := search{
		g: g, stepper: stepper, meter: meter, wait: g.Wait, width: g.Wait, limit: limit, seen: map[uint64]int32{}, from: queue.Item{Cell: -1},
		now: make([]graph.Node, n), next: make([]graph.Node, n), fresh: slices.Clone(starts), options: make([][]graph.Step, n),
	}
	s.offer(0)
	for {
		priority := s.open.Least()
		item, ok := s.open.Pop()
		if !ok {
			return nil, !meter.Spent() // which cuts an expansion short
		}
		if meter.Spent() || len(s.states)*(160+5*n) > maxBytes {
			return nil, false
		}
		if from := s.states[item.Cell]; from.delay+from.next != priority {
			continue // it has been reached for less since
		}
		if s.load(item) {
			return s.paths(int32(item.Cell)), true
		}
		s.expand()
	}
}

func (s *search) placesOf(i int32) []graph.Node { return s.places[int(i)*len(s.now):][:len(s.now)] }

func node(place graph.Node) graph.Node { return max(place, ^place) }

// load makes a state the one at hand, and reports whether all are at their goals.
func (s *search) load(item queue.Item) (home bool) {
	s.from, home = item, true
	for i, place := range s.placesOf(int32(item.Cell)) {
		s.now[i] = node(place)
		home = home && s.stepper.IsHome(pibt.Agent(i), s.now[i])
	}
	return home
}

func (s *search) expand() {
	s.stepper.Begin(s.now, s.next)
	movers := uint(0)
	for i, place := range s.placesOf(int32(s.from.Cell)) {
		agent, end := pibt.Agent(i), graph.Stay(s.now[i]) // which is free
		if s.fresh[i] = place; place < 0 {
			s.stepper.Force(agent, end)
			continue
		}
		options := s.stepper.Options(agent, s.options[i][:0])
		if options[len(options)-1].Cost = s.wait; s.stepper.IsHome(agent, place) {
			options = append(options, end)
		}
		s.options[i], movers = options, movers|1<<i
	}
	from := s.states[s.from.Cell]
	s.least, s.most, s.beyond = from.next, min(from.next+s.width, s.limit-from.delay)-1, s.limit
	s.made = 0
	if s.choose(movers, graph.None, 0); s.made < 16 && s.beyond < s.limit {
		s.width = min(s.width+s.wait, s.limit)
	} else if s.made > 128 {
		s.width = max(s.width/2, s.wait)
	}
	s.stepper.End()
	if s.states[s.from.Cell].next = s.beyond; from.delay+s.beyond < s.limit {
		s.open.Push(from.delay+s.beyond, s.from)
	}
}

// choose tries each step of one of some agents, and of the others after it. If one's cell has just been taken
// it is next, so that a step that leaves it no room is soon given up.
func (s *search) choose(agents uint, taken graph.Node, added lattice.Cost) {
	if s.g.Work++; agents == 0 {
		if added >= s.least {
			s.offer(s.states[s.from.Cell].delay + added)
		}
		return
	}
	i := slices.Index(s.now, taken)
	if i < 0 || agents>>i&1 == 0 {
		i = bits.TrailingZeros(agents)
	}
	for _, step := range s.options[i] {
		if added+step.Cost > s.most {
			s.beyond = min(s.beyond, added+step.Cost)
		} else if !s.meter.Spent() && s.stepper.Force(pibt.Agent(i), step) {
			if s.fresh[i] = step.To; step.To == s.now[i] && step.Cost == 0 {
				s.fresh[i] = ^step.To
			}
			s.choose(agents&^(1<<i), step.To, added+step.Cost)
			s.stepper.Release(pibt.Agent(i))
		}
	}
}

// offer queues the new places, unless they have been reached as cheaply.
func (s *search) offer(delay lattice.Cost) {
	s.made++
	s.g.Work += 2
	key := graph.Hash(s.fresh)
	first, known := s.seen[key]
	if !known {
		first = -1
	}
	i := first
	for i >= 0 && !slices.Equal(s.placesOf(i), s.fresh) {
		i = s.states[i].twin
	}
	if i < 0 {
		i = int32(len(s.states))
		s.states, s.places, s.seen[key] = append(s.states, state{twin: first}), append(s.places, s.fresh...), i
	} else if s.states[i].delay <= delay {
		return
	}
	s.states[i] = state{delay: delay, parent: int32(s.from.Cell), twin: s.states[i].twin}
	s.open.Push(delay, queue.Item{Cost: s.from.Cost + 1, Cell: lattice.Cell(i)})
	s.g.Work += 4
}

func (s *search) paths(last int32) [][]graph.Node {
	var ticks [][]graph.Node
	for i := last; i >= 0; i = s.states[i].parent {
		at := slices.Clone(s.placesOf(i))
		for agent := range at {
			at[agent] = node(at[agent])
		}
		ticks = append(ticks, at)
	}
	slices.Reverse(ticks)
	return graph.Paths(ticks)
}
