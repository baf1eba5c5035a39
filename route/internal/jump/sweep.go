package jump

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

// The work of one expansion is bounded, so that a budget means something.
const (
	maxReach = 4096 // steps of a ray
	maxSweep = 1024 // steps of a sweep
	maxCasts = 32   // cells at which a sweep casts rays
	// Sweeps from many corners can share a line. Past this many casts they
	// record their costs, so that only the cheapest goes on.
	maxFreeCasts = 8
	// A sweep that is not closing on the goal goes on for minSweep steps, and a
	// share of the reach, at a time.
	minSweep, sweepShare = 8, 8
)

// plan is what is fixed about the sweeps in one direction.
type plan struct {
	dir, left, right lattice.Dir // its own, and those of its rays
	natural, watched lattice.Set // see [lattice.Lattice.Natural] and movement
	// A point is on the sweep or one of its rays after as many steps as the lesser of
	// its products with these.
	bounds [2]image.Point
	by     cursor // what a step adds
}

func (p *Planes) plan(d lattice.Dir) plan {
	left, right := p.table.Rays(d)
	by := cursor{int(p.table.Offset[d]), p.layout.Move(left, d.Delta()), p.layout.Move(right, d.Delta()), -1}
	// Each bound is square to one ray, and 1 for a step of the sweep.
	bound := func(ray lattice.Dir) image.Point {
		across := image.Pt(ray.Delta().Y, -ray.Delta().X)
		return across.Mul(lattice.Dot(across, d.Delta()))
	}
	return plan{d, left, right, p.table.Natural(d), p.watched[d], [2]image.Point{bound(left), bound(right)}, by}
}

// cursor is a cell on a sweep, its places in the planes of the two rays, and the
// number of steps until the sweep pauses.
type cursor struct{ cell, left, right, steps int }

func (c cursor) plus(by *cursor) cursor {
	return cursor{c.cell + by.cell, c.left + by.left, c.right + by.right, c.steps + by.steps}
}

// sweep goes from c for as long as that looks promising, and queues the rest of
// the sweep. The goal is toGoal away.
func (s *Search) sweep(c lattice.Cell, toGoal image.Point, cost lattice.Cost, plan *plan) {
	// After this many steps the goal is on the sweep or on one of its rays.
	level := min(lattice.Dot(toGoal, plan.bounds[0]), lattice.Dot(toGoal, plan.bounds[1]))
	// It pauses there to cast both rays, and then goes on for some steps beyond.
	at, beyond := cursor{int(c), s.places[plan.left/2&3], s.places[plan.right/2&3], level}, (minSweep+s.reach()/sweepShare)>>s.doubt
	if level <= 0 || level > maxSweep {
		at.steps, beyond = max(beyond, min(level, maxSweep)), 0
	}
	step := s.walk[plan.dir&7]
	atPause := cost + lattice.Cost(at.steps)*step
	for casts := 0; ; casts++ {
		var rays lattice.Set
		if s.marks.any() {
			at, rays = s.advanceAmongMarks(at, plan)
		} else {
			at, rays = s.advance(at, plan)
		}
		c, cost := lattice.Cell(at.cell), atPause-lattice.Cost(at.steps)*step
		steps := s.regular[at.cell]
		// Most cells only cast rays. The others may be the goal or a jump point, or
		// where the sweep pauses or records its cost.
		if steps == 0 || ^steps&plan.watched&^plan.dir.Set() != 0 || at.steps == 0 || casts >= s.freeCasts || s.marks.any() {
			if c == s.goalCell {
				s.arrive(cost)
				return
			}
			if steps == 0 || s.successors[plan.dir&7][steps]&^plan.natural != 0 || at.steps+beyond == 0 || casts == maxCasts ||
				s.marks.any() && s.marks.stops.has(at.left) {
				if s.costs.Improve(c, cost) {
					s.push(c, cost, plan.dir)
				}
				return
			}
			if casts >= s.freeCasts && !s.costs.Improve(c, cost) {
				return
			}
			if at.steps == 0 {
				rays, at.steps, atPause, beyond = lattice.All, beyond, atPause+lattice.Cost(beyond)*step, 0
			}
		}
		if rays &= steps; rays.Has(plan.left) && !s.ray(c, cost, plan.left, at.left) ||
			rays.Has(plan.right) && !s.ray(c, cost, plan.right, at.right) || !steps.Has(plan.dir) {
			return
		}
	}
}

// advance moves a cursor on to the next cell that needs attention, and returns
// the rays that are worth casting there.
func (s *Search) advance(at cursor, plan *plan) (cursor, lattice.Set) {
	for regular, promising := s.regular, s.promising; ; {
		at = at.plus(&plan.by)
		if promising.has(at.left) || promising.has(at.right) || ^regular[at.cell]&plan.watched != 0 || at.steps == 0 {
			return at, plan.rays(promising, at)
		}
	}
}

// advanceAmongMarks is advance for a query with marks.
func (s *Search) advanceAmongMarks(at cursor, plan *plan) (cursor, lattice.Set) {
	for regular, promising, marked := s.regular, s.promising, s.marks.promising[:len(s.promising)]; ; {
		at = at.plus(&plan.by)
		left, right := at.left>>6, at.right>>6
		if (promising[left]|marked[left])&(1<<(at.left&63)) != 0 || (promising[right]|marked[right])&(1<<(at.right&63)) != 0 ||
			^regular[at.cell]&plan.watched != 0 || at.steps == 0 {
			return at, plan.rays(promising, at) | plan.rays(marked, at)
		}
	}
}

func (p *plan) rays(promising plane, at cursor) lattice.Set {
	return lattice.Set(promising.bit(at.left)<<(p.left&7) | promising.bit(at.right)<<(p.right&7))
}
