package jump

import (
	"image"
	"math/bits"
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
	pruner     pruner
	scratch    *search.Scratch
	costs      *search.Costs
	marks      marks

	// Copies from the planes and the table, which spare the hot loops a load.
	bitPair
	regular []lattice.Set
	longest int

	stepBits uint // shifting a cost by this gives about the most steps that it pays for

	goal     image.Point
	goalCell lattice.Cell
	goalAt   [4]int       // its place in each plane
	best     lattice.Cost // of a way to the goal
	bestFrom int32        // the entry of closed that it came from
	closed   []visit      // the cells expanded

	// For the cell being expanded:
	places [4]int
	walk   *[8]lattice.Cost // the cost of a step on its ground
	reach  int              // how far a ray goes before it waits its turn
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

	s.pruner.reset(p, job.Backward)
	s.goalCell, s.stepBits = job.Goals[0], uint(bits.Len64(uint64(t.CheapestWalk()[lattice.E])))
	p.layout.Locate(s.goal, &s.goalAt)
	s.bitPair, s.regular, s.longest = p.bitPair, t.Regular, p.longest
	s.marks.clear()
	for i, c := range job.Avoid.Cells {
		if i%1024 == 1023 && !meter.Wanted() {
			return 0, false
		}
		s.costs.Improve(c, 0) // so that no step improves on it
		s.marks.add(p, t.Point(c))
	}
	scratch.QueueSources(lattice.Cost(t.Resolution) * lattice.StraightLength)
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
	s.walk = t.CheapestWalk()
	for open.Ready() && open.Floor() < s.best {
		at := open.Take()
		if s.costs.Below(at.Cell, at.Cost) {
			continue
		}
		if s.best != lattice.Infinite && at.Cost+h.At(at.Cell, t.Point(at.Cell)) >= s.best {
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
		marked := s.marks.any() && s.marks.stops.has(s.planes.layout.Place(lattice.E, t.Point(at.Cell)))
		if steps := s.regular[at.Cell]; steps == 0 || marked {
			s.step(at, marked)
		} else {
			s.jump(at, s.successors[arrivalOf(at)][steps])
		}
	}
}

// jump expands a regular cell: it casts rays and sweeps in the given directions.
func (s *Search) jump(at queue.Item, next lattice.Set) {
	t, planes, p := s.table, s.planes, s.table.Point(at.Cell)
	planes.layout.Locate(p, &s.places)
	if t.Has(moves.Terrain) {
		s.walk = &t.Enter[t.Kinds[at.Cell]]
	}
	s.reach = int(min(s.scratch.Buckets.Floor()>>s.stepBits, maxReach))
	if at.Cost == 0 && s.scratch.Backward {
		next &^= s.leftToOtherSources(at.Cell, next)
	}
	rays := next & planes.rays
	if p.X != s.goal.X && p.Y != s.goal.Y && !s.marks.any() {
		worth := func(d lattice.Dir) lattice.Set { return lattice.Set(s.promising.bit(s.places[d/2]) << d) }
		rays &= worth(lattice.N) | worth(lattice.E) | worth(lattice.S) | worth(lattice.W)
	}
	for ; rays != 0; rays = rays.Rest() {
		d := rays.First()
		s.ray(at.Cell, at.Cost, d, s.places[d/2&3])
	}
	for sweeps := next &^ planes.rays; sweeps != 0; sweeps = sweeps.Rest() {
		s.sweep(at.Cell, s.goal.Sub(p), at.Cost, &planes.plans[sweeps.First()])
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

func (s *Search) push(c lattice.Cell, cost lattice.Cost, arrival lattice.Dir) {
	h, open := &s.scratch.Heuristic, &s.scratch.Buckets
	priority := cost + h.Sharpen(c, h.Price(h.Length(s.table.Point(c))))
	item := queue.Item{Cost: cost, Cell: c, Tag: uint32(len(s.closed)-1)<<arrivalBits | uint32(arrival)}
	if bucket, ok := open.Bucket(priority); ok {
		open.Put(bucket, item)
	} else {
		open.Push(priority, item)
	}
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
