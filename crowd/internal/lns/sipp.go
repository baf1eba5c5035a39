package lns

import (
	"math/bits"
	"slices"

	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/queue"
)

// sipp is the scratch of a search over safe intervals (Phillips and Likhachev): the runs of
// ticks in which a node is free. It is A*, on costs beyond the agent's cheapest.
type sipp struct {
	timetable
	plan      *plan
	leastTick lattice.Cost
	uniform   bool // every tick costs the same, so the first way to a node and tick is as good as any

	open     queue.Buckets
	arrivals []arrival // an item's Tag is an index of these
	touched  []*slot
	steps    []graph.Step
}

type arrival struct {
	node         graph.Node
	tick, parent int32
}

func (s *sipp) route(agent int32, path []graph.Node, limit lattice.Cost) (found way, ok bool) {
	goal, wait := s.plan.goals[agent], s.plan.g.Wait
	soonest := s.freeFrom(goal.At)
	floor := max(lattice.Cost(soonest)*s.leastTick-s.plan.distances[agent], 0)
	if floor > limit {
		return way{path: path}, false
	}
	s.open.Reset(floor, wait/2)
	s.arrivals = append(s.arrivals[:0], arrival{path[0], 0, -1})
	s.open.Push(floor, queue.Item{})
	for s.open.Ready() && len(s.arrivals) < mostStates && !s.plan.isSpent() {
		item := s.open.Take()
		at := s.arrivals[item.Tag]
		if at.node == goal.At && at.tick >= soonest {
			path, found.delay, ok = s.trace(path, int32(item.Tag)), item.Cost, true
			break
		}
		word, later := (at.tick+1)>>6, ^uint64(0)<<((at.tick+1)&63)
		if word == s.words || !s.uniform && !s.visit(at) {
			continue
		}
		s.plan.g.Work++
		// It can wait until the tick before another comes, and arrive elsewhere a tick after that.
		comers := s.slot(at.node, word).busy & later
		window, last := (comers^(comers-1))&later, comers&-comers
		if end := word<<6 + 63; comers == 0 {
			if cost := item.Cost + lattice.Cost(end-at.tick)*wait; cost <= limit {
				s.push(arrival{at.node, end, int32(item.Tag)}, cost, floor)
			}
		}
		s.steps = goal.Steps(at.node, s.steps[:0])
		s.order(s.steps)
		for _, step := range s.steps {
			if item.Cost+step.Cost > limit {
				continue
			}
			there := s.slot(step.To, word)
			for open := window &^ (there.busy | there.seen); open != 0; {
				first := open & -open
				tick := word<<6 + int32(bits.TrailingZeros64(open))
				cost := item.Cost + step.Cost + lattice.Cost(tick-at.tick-1)*wait
				if cost > limit {
					break
				}
				if first == last && s.mover(step.To, at.node, tick) != nobody || s.plan.g.IsDiagonal(step) && s.crosser(s.plan.g, at.node, step, tick) != nobody {
					open &^= first
					continue
				}
				run := freeRun(there.busy, first)
				if open &^= run; s.uniform {
					s.see(there, run)
				}
				s.push(arrival{step.To, tick, int32(item.Tag)}, cost, floor)
			}
		}
	}
	for _, slot := range s.touched {
		slot.seen = 0
	}
	s.touched, s.plan.g.Work = s.touched[:0], s.plan.g.Work+8
	return way{path, found.delay}, ok
}

// order shuffles steps a little, and puts those last that will be tried first.
func (s *sipp) order(steps []graph.Step) {
	if len(steps) < 2 {
		return
	}
	if s.plan.random.Bits()&1 != 0 {
		slices.Reverse(steps)
	}
	last := len(steps)
	for i := last - 1; i >= 0; i-- {
		if steps[i].Nearer {
			last--
			steps[i], steps[last] = steps[last], steps[i]
		}
	}
}

// freeRun returns the ticks from one free tick up to the next busy one. Adding carries through them.
func freeRun(busy, first uint64) uint64 { return ^busy &^ (^busy + first) }

// visit reports whether an arrival is the first at its node and tick, by a step or by waiting.
func (s *sipp) visit(at arrival) bool {
	here, tick := s.slot(at.node, at.tick>>6), uint64(1)<<(at.tick&63)
	if here.seen&tick != 0 && s.arrivals[at.parent].node != at.node {
		return false
	}
	s.see(here, freeRun(here.busy, tick))
	return true
}

func (s *sipp) see(slot *slot, ticks uint64) {
	if slot.seen == 0 {
		s.touched = append(s.touched, slot)
	}
	slot.seen |= ticks
}

func (s *sipp) push(a arrival, cost, floor lattice.Cost) {
	s.open.Push(max(cost, floor), queue.Item{Cost: cost, Tag: uint32(len(s.arrivals))})
	s.arrivals = append(s.arrivals, a)
}

// trace puts the way to an arrival in path.
func (s *sipp) trace(path []graph.Node, last int32) []graph.Node {
	end := int(s.arrivals[last].tick) + 1
	path = slices.Grow(path, end-len(path))[:end]
	for i := last; i >= 0; i = s.arrivals[i].parent {
		a := s.arrivals[i]
		for ; end > int(a.tick); end-- {
			path[end-1] = a.node
		}
	}
	return path
}
