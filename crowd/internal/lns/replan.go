package lns

import (
	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/internal/lattice"
)

// replan finds new paths for the group, in order, and accepts them unless they are worse by more than a tolerance.
func (r *Refiner) replan(tolerance lattice.Cost) {
	slack := tolerance
	r.old, r.fresh = r.old[:0], r.fresh[:0]
	for _, agent := range r.group {
		r.old, slack = append(r.old, way{r.paths[agent], r.delays[agent]}), slack+r.delays[agent]
		r.g.Work += effort.Work(len(r.paths[agent])) / 2
		r.board.remove(agent, r.paths[agent])
	}
	for i, agent := range r.group {
		r.pending[agent] = false
		fresh, ok := r.board.route(agent, append(r.takeUnused(), r.old[i].path[0]), slack)
		if !ok || r.isSpent() {
			r.unused = append(r.unused, fresh.path)
			r.restore()
			return
		}
		r.board.add(agent, fresh.path)
		r.fresh, slack = append(r.fresh, fresh), slack-fresh.delay
	}
	r.accept()
}

func (r *Refiner) takeUnused() (path []graph.Node) {
	if last := len(r.unused) - 1; last >= 0 {
		path, r.unused = r.unused[last], r.unused[:last]
	}
	return path[:0]
}

func (r *Refiner) restore() {
	for i, fresh := range r.fresh {
		r.board.remove(r.group[i], fresh.path)
		r.unused = append(r.unused, fresh.path)
	}
	for i, agent := range r.group {
		r.board.add(agent, r.old[i].path)
		r.pending[agent] = false
	}
}

func (r *Refiner) accept() {
	for i, agent := range r.group {
		if r.unused = append(r.unused, r.old[i].path); r.apart {
			r.remove(agent, r.old[i].path)
		}
	}
	for i, agent := range r.group {
		if r.delay, r.delays[agent] = r.delay+r.fresh[i].delay-r.old[i].delay, r.fresh[i].delay; r.apart {
			r.add(agent, r.fresh[i].path)
		}
		if !r.isChanged[agent] {
			r.isChanged[agent], r.changed = true, append(r.changed, agent)
		}
	}
}
