package jump

import (
	"image"

	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
)

// ray casts a ray from c, which is at the given place in d's plane, and queues
// its end. It reports false if that end proves that there is a cheaper way to c.
func (s *Search) ray(c moves.Cell, p image.Point, cost moves.Cost, d moves.Dir, place int) bool {
	n := s.planes.run(place, s.reach)
	if toGoal := s.goalAt[d/2&3] - place; uint(toGoal) <= uint(n) {
		s.arrive(cost + moves.Cost(toGoal)*moves.StraightLength)
		return true
	}
	end := c + moves.Cell(n)*s.table.Offset[d&7]
	if s.successors[d&7][s.table.Steps[end]] == 0 {
		return true
	}
	length := moves.Cost(n) * moves.StraightLength
	if s.costs.Improve(end, cost+length) {
		s.push(end, p.Add(d.Delta().Mul(n)), cost+length, d)
		return true
	}
	return s.costs.At(end)+length >= cost
}

// course is what is fixed about the sweeps in one direction.
type course struct {
	length      moves.Cost // of a step
	left, right moves.Dir  // of its rays
	by          probe      // what a step adds
	onward      moves.Set
}

func (p *Planes) course(d moves.Dir) course {
	c := course{length: moves.DiagonalLength, left: d.Turn(-1), right: d.Turn(1)}
	if !d.Diagonal() {
		c = course{length: moves.StraightLength, left: moves.W, right: moves.E}
	}
	c.onward, c.by = d.Set(), probe{int(p.table.Offset[d]), p.lanes[c.left/2].Move(d.Delta()), p.lanes[c.right/2].Move(d.Delta())}
	return c
}

// probe is a cell on a sweep, and its places in the planes of the two rays.
type probe struct{ cell, left, right int }

// glide moves a probe on to the next cell where the sweep ends or has a lead,
// by at most n steps, and returns how many of those are left.
func (p *Planes) glide(at probe, c *course, n int) (probe, int) {
	steps, words, by, onward := p.table.Steps, p.words, c.by, c.onward
	for {
		at, n = probe{at.cell + by.cell, at.left + by.left, at.right + by.right}, n-1
		if n == 0 || steps[at.cell]&onward == 0 ||
			words[at.left>>6].leads&(1<<(at.left&63)) != 0 || words[at.right>>6].leads&(1<<(at.right&63)) != 0 {
			return at, n
		}
	}
}

// sweep goes from c in direction d for as long as that looks promising, and
// queues the rest of the sweep.
func (s *Search) sweep(c moves.Cell, p image.Point, cost moves.Cost, d moves.Dir) {
	planes, course, delta := s.planes, &s.planes.courses[d&7], d.Delta()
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
	at := probe{int(c), planes.lanes[course.left/2&3].Place(p), planes.lanes[course.right/2&3].Place(p)}
	for left := pause; ; {
		at, left = planes.glide(at, course, left)
		n, c := pause-left, moves.Cell(at.cell)
		here, costHere, steps := p.Add(delta.Mul(n)), cost+moves.Cost(n)*course.length, s.table.Steps[c]
		worth := moves.Set(planes.lead(at.left)&1<<(course.left&7) | planes.lead(at.right)&1<<(course.right&7))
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
			worth, pause, left = moves.All, last, last-n
		}
		if worth &= steps; worth.Has(course.left) && !s.ray(c, here, costHere, course.left, at.left) ||
			worth.Has(course.right) && !s.ray(c, here, costHere, course.right, at.right) || !steps.Has(d) {
			return
		}
	}
}

// A sweep that is not closing on the goal goes on for minSweep steps, and a
// share of the reach, at a time.
const minSweep, sweepShare = 8, 16

func (s *Search) push(c moves.Cell, p image.Point, cost moves.Cost, arrival moves.Dir) {
	tag := uint32(len(s.trail)-1)<<arrivalBits | uint32(arrival)
	priority := cost + s.metric.Between(p, s.goal)
	if s.bounds.Any() {
		priority = max(priority, cost+s.bounds.At(c), s.open.Floor())
	}
	s.open.Push(priority, queue.Item{Cost: cost, Cell: c, Tag: tag})
}

func (s *Search) arrive(cost moves.Cost) {
	if cost < s.best {
		s.best, s.bestFrom = cost, int32(len(s.trail)-1)
	}
}
