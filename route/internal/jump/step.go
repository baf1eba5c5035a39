package jump

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/queue"
)

// step expands an irregular cell: it takes single steps.
func (s *Search) step(at queue.Item, p image.Point) {
	t, job, arrival := s.table, s.scratch, arrivalOf(at)
	steps := job.Legal(at.Cell) & job.Improvable(at.Cell, at.Cost)
	var previous lattice.Cell
	var firsts lattice.Set
	var costBefore lattice.Cost
	if arrival != lattice.None && steps != 0 {
		previous, steps = at.Cell-t.Offset[arrival&7], steps&^arrival.Back().Set()
		firsts, costBefore = job.Legal(previous), at.Cost-t.StepCost(job.Forward(previous, arrival))
	}
	for ; steps != 0; steps = steps.Rest() {
		d := steps.First()
		cost := at.Cost + t.StepCost(job.Forward(at.Cell, d))
		if s.bypassed(previous, firsts, s.planes.detours[arrival&7][d], cost-costBefore) {
			continue
		}
		if next, to := at.Cell+t.Offset[d], p.Add(d.Delta()); to == s.goal {
			s.arrive(cost)
		} else if s.costs.Improve(next, cost) {
			s.push(next, to, cost, d)
		}
	}
}

// bypassed reports whether one of the detours from a cell, whose legal steps are
// firsts, beats a way of the given cost.
func (s *Search) bypassed(from lattice.Cell, firsts lattice.Set, detours []detour, cost lattice.Cost) bool {
	t, job := s.table, s.scratch
	for _, way := range detours {
		if !firsts.Has(way.first) {
			continue
		}
		left := cost + lattice.Cost(way.slack) - t.StepCost(job.Forward(from, way.first))
		if way.then != lattice.None {
			middle := from + t.Offset[way.first&7]
			if left <= 0 || !job.Legal(middle).Has(way.then) || job.Avoid.Has(middle) {
				continue
			}
			left -= t.StepCost(job.Forward(middle, way.then))
		}
		if left > 0 {
			return true
		}
	}
	return false
}
