package jump

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/queue"
)

// ray casts a ray from c, which is at the given place in d's plane, and queues
// its end. It reports false if that end proves that there is a cheaper way to c.
func (s *Search) ray(c lattice.Cell, p image.Point, cost lattice.Cost, d lattice.Dir, place int) bool {
	n := s.planes.run(place, s.reach)
	if toGoal := s.goalAt[d/2&3] - place; uint(toGoal) <= uint(n) {
		s.arrive(cost + lattice.Cost(toGoal)*lattice.StraightLength)
		return true
	}
	end := c + lattice.Cell(n)*s.table.Offset[d&7]
	if s.successors[d&7][s.table.Steps[end]] == 0 {
		return true
	}
	length := lattice.Cost(n) * lattice.StraightLength
	if s.costs.Improve(end, cost+length) {
		s.push(end, p.Add(d.Delta().Mul(n)), cost+length, d)
		return true
	}
	return s.costs.At(end)+length >= cost
}

// plan is what is fixed about the sweeps in one direction.
type plan struct {
	length      lattice.Cost // of a step
	left, right lattice.Dir  // of its rays
	by          cursor       // what a step adds
	onward      lattice.Set
}

func (p *Planes) plan(d lattice.Dir) plan {
	c := plan{length: p.table.Length(d)}
	c.left, c.right = p.table.Rays(d)
	if c.left == lattice.E && c.right == lattice.W {
		c.left, c.right = c.right, c.left // the western ray goes first
	}
	c.onward, c.by = d.Set(), cursor{int(p.table.Offset[d]), p.layouts[c.left/2].Move(d.Delta()), p.layouts[c.right/2].Move(d.Delta())}
	return c
}

// cursor is a cell on a sweep, and its places in the planes of the two rays.
type cursor struct{ cell, left, right int }

// advance moves a cursor on to the next cell where the sweep ends or has a lead,
// by at most n steps, and returns how many of those are left.
func (p *Planes) advance(at cursor, c *plan, n int) (cursor, int) {
	steps, words, by, onward := p.table.Steps, p.words, c.by, c.onward
	for {
		at, n = cursor{at.cell + by.cell, at.left + by.left, at.right + by.right}, n-1
		if n == 0 || steps[at.cell]&onward == 0 ||
			words[at.left>>6].leads&(1<<(at.left&63)) != 0 || words[at.right>>6].leads&(1<<(at.right&63)) != 0 {
			return at, n
		}
	}
}

// sweep goes from c in direction d for as long as that looks promising, and
// queues the rest of the sweep.
func (s *Search) sweep(c lattice.Cell, p image.Point, cost lattice.Cost, d lattice.Dir) {
	planes, plan, delta := s.planes, &s.planes.plans[d&7], d.Delta()
	// After this many steps the goal is on the sweep or on one of its rays.
	level := (s.goal.Y - p.Y) * delta.Y
	if d.Diagonal() {
		level = min(level, (s.goal.X-p.X)*delta.X)
	}
	last := max(level, 0) + minSweep + s.reach/sweepShare
	pause := last
	if level > 0 {
		pause = level
	}
	at := cursor{int(c), planes.layouts[plan.left/2&3].Place(p), planes.layouts[plan.right/2&3].Place(p)}
	for left := pause; ; {
		at, left = planes.advance(at, plan, left)
		n, c := pause-left, lattice.Cell(at.cell)
		here, costHere, steps := p.Add(delta.Mul(n)), cost+lattice.Cost(n)*plan.length, s.table.Steps[c]
		worth := lattice.Set(planes.lead(at.left)&1<<(plan.left&7) | planes.lead(at.right)&1<<(plan.right&7))
		switch {
		case left > 0:
		case here == s.goal:
			s.arrive(costHere)
			return
		case n == last:
			if s.costs.Improve(c, costHere) {
				s.push(c, here, costHere, d)
			}
			return
		default:
			worth, pause, left = lattice.All, last, last-n
		}
		if worth &= steps; worth.Has(plan.left) && !s.ray(c, here, costHere, plan.left, at.left) ||
			worth.Has(plan.right) && !s.ray(c, here, costHere, plan.right, at.right) || !steps.Has(d) {
			return
		}
	}
}

// A sweep that is not closing on the goal goes on for minSweep steps, and a
// share of the reach, at a time.
const minSweep, sweepShare = 8, 16

func (s *Search) push(c lattice.Cell, p image.Point, cost lattice.Cost, arrival lattice.Dir) {
	tag := uint32(len(s.closed)-1)<<arrivalBits | uint32(arrival)
	priority := cost + s.metric.Between(p, s.goal)
	if s.bounds.Any() {
		priority = max(priority, cost+s.bounds.At(c), s.open.Floor())
	}
	s.open.Push(priority, queue.Item{Cost: cost, Cell: c, Tag: tag})
}

func (s *Search) arrive(cost lattice.Cost) {
	if cost < s.best {
		s.best, s.bestFrom = cost, int32(len(s.closed)-1)
	}
}
