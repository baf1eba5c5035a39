package jump

import (
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
	"github.com/waysight/waysight/route/internal/search"
)

// Search is the memory of one jump point search at a time.
//
// From a regular cell a move is a ray or a sweep. A ray runs straight to its
// next stop. A sweep runs diagonally, or vertically for a four-way unit, and
// casts a ray to each side at every cell. Only the ends of rays are queued.
type Search struct {
	planes     *Planes
	table      *moves.Table
	successors *moves.Successors
	scratch    *search.Scratch
	costs      *search.Costs
	marks      marks

	goal     image.Point
	goalAt   [4]int       // its place in each plane
	best     lattice.Cost // of a way to the goal
	bestFrom int32        // the entry of closed that it came from
	closed   []visit      // the cells expanded

	// For the cell being expanded:
	walk  *[8]lattice.Cost // the cost of a step on its ground
	reach int              // how far a ray goes before it waits its turn
}

type visit struct {
	cell   lattice.Cell
	parent int32 // a source is its own
}

// An item's tag is parent<<arrivalBits | arrival, where parent indexes closed.
const arrivalBits = 4

func arrivalOf(at queue.Item) lattice.Dir { return lattice.Dir(at.Tag % (1 << arrivalBits)) }

// Find does a job that allows [moves.JumpPoints], and whose one goal is not a
// source. It returns the least cost, if there is a path. The landmarks may be nil.
func (s *Search) Find(p *Planes, job search.Job, landmarks *search.Landmarks, scratch *search.Scratch, meter *search.Meter) (lattice.Cost, bool) {
	t := p.table
	s.planes, s.table, s.successors, s.scratch, s.costs = p, t, p.successors, scratch, &scratch.Costs
	scratch.Reset(job)
	scratch.Heuristic.Aim(&scratch.Job, landmarks, false)
	s.goal, s.best, s.closed = scratch.Heuristic.Goal, lattice.Infinite, s.closed[:0]
	if !job.Backward && s.tryDirect(job.Sources[0]) {
		return s.best, meter.Expand(job.Sources[0])
	}

	for i := range s.goalAt {
		s.goalAt[i] = p.layouts[i].Place(s.goal)
	}
	s.marks.clear()
	for i, c := range job.Avoid.Cells {
		if i%1024 == 1023 && !meter.Wanted() {
			return 0, false
		}
		s.costs.Improve(c, 0) // so that no step improves on it
		s.marks.add(p, t.Point(c))
	}
	scratch.QueueSources(lattice.Cost(t.Resolution) * lattice.StraightLength / 2)
	s.run(meter)
	return s.best, s.best != lattice.Infinite && !meter.Stopped()
}

// tryDirect takes the direct path as the best so far, if there is one, and
// reports whether nothing can beat it.
func (s *Search) tryDirect(source lattice.Cell) bool {
	t, start := s.table, s.table.Point(source)
	via, ok := t.Direct(start, s.goal)
	if !ok || slices.ContainsFunc(s.scratch.Avoid.Cells, func(c lattice.Cell) bool {
		return lattice.OnLine(t.Point(c), start, via) || lattice.OnLine(t.Point(c), via, s.goal)
	}) {
		return false
	}
	s.closed, s.bestFrom = append(s.closed, visit{source, 0}, visit{t.Cell(via), 0}), 1
	s.best = t.Metric(lattice.Cost(t.Cheapest)).Between(start, s.goal)
	if !t.Has(moves.Terrain) {
		return true
	}
	s.best = t.Metric(lattice.Cost(t.Price(source))).Between(start, s.goal)
	return s.best <= s.scratch.Heuristic.At(source, start)
}

func (s *Search) run(meter *search.Meter) {
	t, open, h := s.table, &s.scratch.Buckets, &s.scratch.Heuristic
	s.walk = &t.Enter[t.Kinds[s.scratch.Sources[0]]]
	for {
		at, ok := open.Pop()
		if !ok || open.Floor() >= s.best {
			return
		}
		if s.costs.Below(at.Cell, at.Cost) {
			continue
		}
		p := t.Point(at.Cell)
		if s.best != lattice.Infinite && at.Cost+h.At(at.Cell, p) >= s.best {
			continue
		}
		if !meter.Expand(at.Cell) {
			return
		}
		parent := int32(at.Tag >> arrivalBits)
		if arrivalOf(at) == lattice.None {
			parent = int32(len(s.closed))
		}
		s.closed = append(s.closed, visit{at.Cell, parent})
		if steps := t.Regular[at.Cell]; steps == 0 || s.marks.any() && s.marks.has(s.planes.layouts[lattice.E/2].Place(p)) {
			s.step(at, p)
		} else {
			s.jump(at, p, s.successors[arrivalOf(at)][steps])
		}
	}
}

// jump expands a regular cell: it casts rays and sweeps in the given directions.
func (s *Search) jump(at queue.Item, p image.Point, next lattice.Set) {
	t, planes := s.table, s.planes
	if t.Has(moves.Terrain) {
		s.walk = &t.Enter[t.Kinds[at.Cell]]
	}
	s.reach = int(min(s.scratch.Buckets.Floor()/s.walk[lattice.E], maxReach))
	if at.Cost == 0 && s.scratch.Backward {
		next &^= s.leftToOtherSources(at.Cell, next)
	}
	rays := next & planes.rays
	if p.X != s.goal.X && p.Y != s.goal.Y && !s.marks.any() {
		worth := func(d lattice.Dir) lattice.Set {
			return lattice.Set(promise(planes.words, planes.layouts[d/2].Place(p))&1) << d
		}
		rays &= worth(lattice.N) | worth(lattice.E) | worth(lattice.S) | worth(lattice.W)
	}
	for ; rays != 0; rays = rays.Rest() {
		d := rays.First()
		s.ray(at.Cell, p, at.Cost, d, planes.layouts[d/2].Place(p))
	}
	for sweeps := next &^ planes.rays; sweeps != 0; sweeps = sweeps.Rest() {
		s.sweep(at.Cell, p, at.Cost, sweeps.First())
	}
}

// leftToOtherSources returns the steps from a regular source that end on
// another, or straight ahead of one that is beside it.
func (s *Search) leftToOtherSources(c lattice.Cell, steps lattice.Set) (left lattice.Set) {
	for ; steps != 0; steps = steps.Rest() {
		if d := steps.First(); s.costs.At(c+s.table.Offset[d]) == 0 {
			if left |= d.Set(); !d.Diagonal() {
				left |= d.Turn(-1).Set() | d.Turn(1).Set()
			}
		}
	}
	return left
}

func (s *Search) push(c lattice.Cell, p image.Point, cost lattice.Cost, arrival lattice.Dir) {
	tag := uint32(len(s.closed)-1)<<arrivalBits | uint32(arrival)
	s.scratch.Buckets.Push(cost+s.scratch.Heuristic.At(c, p), queue.Item{Cost: cost, Cell: c, Tag: tag})
}

func (s *Search) arrive(cost lattice.Cost) {
	if cost < s.best {
		s.best, s.bestFrom = cost, int32(len(s.closed)-1)
	}
}

// Trace returns, in the memory of line, the way that Find has just found, from
// its goal back to its source.
func (s *Search) Trace(line lattice.Line) lattice.Line {
	line = append(line[:0], s.goal)
	for i := s.bestFrom; ; i = s.closed[i].parent {
		from := s.table.Point(s.closed[i].cell)
		line = line.To(s.table.Elbow(from, line[len(line)-1])).To(from)
		if s.closed[i].parent == i {
			return line
		}
	}
}
