package lns

import (
	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
)

// pickGroup chooses some agents, one of whom is late, and the order in which they get new paths.
func (r *Refiner) pickGroup(t *tactic) {
	r.group = r.group[:0]
	late, size := r.pickLate(), min(t.size, len(r.delays))
	r.join(late)
	switch t.kind {
	case crossers:
		r.joinCrossers(late, size)
	case anybody:
		for len(r.group) < size {
			r.join(effort.Below(&r.random, int32(len(r.delays))))
		}
	}
	for tries, agent := 0, late; len(r.group) < size && tries < 10; tries++ {
		r.joinBlockers(agent, size)
		agent = r.group[effort.Below(&r.random, len(r.group))]
	}
	if t.kind == crossers || t.kind == blockersAfter {
		effort.Shuffle(&r.random, r.group[1:])
	} else {
		effort.Shuffle(&r.random, r.group)
	}
}

func (r *Refiner) join(agent int32) {
	if agent != nobody && !r.pending[agent] {
		r.pending[agent], r.group = true, append(r.group, agent)
	}
}

// pickLate returns the later of two agents, or the first that is late at all.
func (r *Refiner) pickLate() int32 {
	agents := int32(len(r.delays))
	late := effort.Below(&r.random, agents)
	for {
		if other := effort.Below(&r.random, agents); r.delays[other] > r.delays[late] {
			late = other
		}
		if r.delays[late] > 0 {
			return late
		}
	}
}

// joinCrossers adds the last to pass over an agent's goal, who keep it from ending there sooner.
func (r *Refiner) joinCrossers(agent int32, size int) {
	last := int32(len(r.paths[agent])) - 2
	for tick := last; tick >= max(last-int32(r.delays[agent]/r.g.Wait), 0) && len(r.group) < size; tick-- {
		r.join(r.who(r.goals[agent].At, tick))
	}
}

// joinBlockers takes a cheapest way to an agent's goal from somewhere on its path, and adds those whom it cannot avoid.
func (r *Refiner) joinBlockers(agent int32, size int) {
	path, goal := r.paths[agent], r.goals[agent]
	tick := effort.Below(&r.random, int32(len(path)))
	for at := path[tick]; len(r.group) < size && int(tick) < len(path)-1; tick++ {
		if at != goal.At {
			step := r.pickStep(goal, at, tick+1)
			if r.join(r.mover(step.To, at, tick+1)); r.g.IsDiagonal(step) {
				r.join(r.crosser(r.g, at, step, tick+1))
			}
			at = step.To
		}
		r.join(r.who(at, tick+1))
		r.g.Work++
	}
}

// pickStep returns a step that is no detour and, if it can, one to a node that is free at some tick.
func (r *Refiner) pickStep(goal *graph.Goal, at graph.Node, tick int32) (best graph.Step) {
	r.steps = goal.Steps(at, r.steps[:0])
	highest := uint64(0)
	for _, step := range r.steps {
		if step.Cost != 0 {
			continue
		}
		rank := r.random.Bits() >> 1
		if other := r.who(step.To, tick); other == nobody || r.pending[other] {
			rank |= 1 << 63
		}
		if rank >= highest {
			best, highest = step, rank
		}
	}
	return best
}
