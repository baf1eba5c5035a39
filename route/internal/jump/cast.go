package jump

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

// ray casts a ray from c, which is at the given place in d's plane, and queues
// its end. It reports false if that end proves that there is a cheaper way to c.
func (s *Search) ray(c lattice.Cell, p image.Point, cost lattice.Cost, d lattice.Dir, place int) bool {
	n, marked := s.planes.run(place, s.reach), false
	if s.marks.any() {
		toMark := s.marks.run(place, n)
		n, marked = min(n, toMark), toMark <= n
	}
	if toGoal := s.goalAt[d/2&3] - place; uint(toGoal) <= uint(n) {
		s.arrive(cost + lattice.Cost(toGoal)*s.walk[d&7])
		return true
	}
	end := c + lattice.Cell(n)*s.table.Offset[d&7]
	if steps := s.table.Regular[end]; s.successors[d&7][steps] == 0 && steps != 0 && !marked {
		return true
	}
	along := lattice.Cost(n) * s.walk[d&7]
	if s.costs.Improve(end, cost+along) {
		s.push(end, p.Add(d.Delta().Mul(n)), cost+along, d)
		return true
	}
	return s.costs.At(end)+along >= cost
}

// plan is what is fixed about the sweeps in one direction.
type plan struct {
	left, right      lattice.Dir // of its rays
	natural, watched lattice.Set
	by               cursor // what a step adds
}

func (p *Planes) plan(d lattice.Dir) plan {
	left, right := p.table.Rays(d)
	by := cursor{int(p.table.Offset[d]), p.layouts[left/2].Move(d.Delta()), p.layouts[right/2].Move(d.Delta())}
	return plan{left, right, p.table.Natural(d), p.watched[d], by}
}

// cursor is a cell on a sweep, and its places in the planes of the two rays.
type cursor struct{ cell, left, right int }

func (c cursor) plus(by cursor) cursor {
	return cursor{c.cell + by.cell, c.left + by.left, c.right + by.right}
}

func (c cursor) promising(words []word) bool {
	return words[c.left>>6].promising&(1<<(c.left&63)) != 0 || words[c.right>>6].promising&(1<<(c.right&63)) != 0
}

// advance moves a cursor on to the next cell that needs attention, by at most n
// steps, and returns how many of those are left.
func (s *Search) advance(at cursor, plan *plan, n int) (cursor, int) {
	regular, words, by, watched := s.table.Regular, s.planes.words, plan.by, plan.watched
	for {
		if at, n = at.plus(by), n-1; n == 0 || regular[at.cell]&watched != watched || at.promising(words) {
			return at, n
		}
	}
}

// advanceAmongMarks is advance for a query with marks.
func (s *Search) advanceAmongMarks(at cursor, plan *plan, n int) (cursor, int) {
	regular, words, marks, by, watched := s.table.Regular, s.planes.words, s.marks.words, plan.by, plan.watched
	for {
		if at, n = at.plus(by), n-1; n == 0 || regular[at.cell]&watched != watched || at.promising(words) || at.promising(marks) {
			return at, n
		}
	}
}

// The work of one expansion is bounded, so that a budget means something.
const (
	maxReach = 4096 // steps of a ray
	maxSweep = 1024 // steps of a sweep
	maxCasts = 32   // cells at which a sweep casts rays
	// Sweeps from many corners can share a line. Past this many casts they
	// record their costs, so that only the cheapest goes on.
	freeCasts = 4
	// A sweep that is not closing on the goal goes on for minSweep steps, and a
	// share of the reach, at a time.
	minSweep, sweepShare = 8, 16
)

// sweep goes from c in direction d for as long as that looks promising, and
// queues the rest of the sweep.
func (s *Search) sweep(c lattice.Cell, p image.Point, cost lattice.Cost, d lattice.Dir) {
	planes, plan, delta := s.planes, &s.planes.plans[d&7], d.Delta()
	// After this many steps the goal is on the sweep or on one of its rays.
	level := (s.goal.Y - p.Y) * delta.Y
	if delta.X != 0 {
		level = min(level, (s.goal.X-p.X)*delta.X)
	}
	last := min(max(level, 0)+minSweep+s.reach/sweepShare, maxSweep)
	pause := last
	if level > 0 {
		pause = min(level, last)
	}
	at := cursor{int(c), planes.layouts[plan.left/2&3].Place(p), planes.layouts[plan.right/2&3].Place(p)}
	for left, casts := pause, 0; ; {
		var worth lattice.Set
		marked := false
		if s.marks.any() {
			at, left = s.advanceAmongMarks(at, plan, left)
			worth, marked = plan.worth(s.marks.words, at), s.marks.has(at.left)
		} else {
			at, left = s.advance(at, plan, left)
		}
		n, c := pause-left, lattice.Cell(at.cell)
		here, costHere, steps := p.Add(delta.Mul(n)), cost+lattice.Cost(n)*s.walk[d&7], s.table.Regular[c]
		worth |= plan.worth(planes.words, at)
		switch {
		case left == 0 && here == s.goal:
			s.arrive(costHere)
			return
		case n == last || casts == maxCasts || steps == 0 || marked || s.successors[d&7][steps]&^plan.natural != 0:
			if s.costs.Improve(c, costHere) {
				s.push(c, here, costHere, d)
			}
			return
		case left == 0:
			worth, pause, left = lattice.All, last, last-n
		}
		if casts++; casts > freeCasts && !s.costs.Improve(c, costHere) {
			return
		}
		if worth &= steps; worth.Has(plan.left) && !s.ray(c, here, costHere, plan.left, at.left) ||
			worth.Has(plan.right) && !s.ray(c, here, costHere, plan.right, at.right) || !steps.Has(d) {
			return
		}
	}
}

// worth returns the rays from a cursor that some planes call promising.
func (p *plan) worth(words []word, at cursor) lattice.Set {
	return lattice.Set(promise(words, at.left)&1<<(p.left&7) | promise(words, at.right)&1<<(p.right&7))
}
