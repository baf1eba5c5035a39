package jump

import (
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
	"github.com/waysight/waysight/route/internal/search"
)

// Search is the memory of one jump point search at a time. It counts in
// lengths, since all cells have one price.
//
// A move is a ray or a sweep. A ray runs straight to its next stop. A sweep
// runs diagonally, or vertically for a four-way unit, and casts a ray to each
// side at every cell. Only the ends of rays are queued.
type Search struct {
	planes     *Planes
	table      *moves.Table
	successors *moves.Successors
	metric     lattice.Metric
	bounds     search.Bounds
	costs      *search.Costs
	open       *queue.Buckets

	goal     image.Point
	goalAt   [4]int       // its place in each plane
	best     lattice.Cost // of a way to the goal
	bestFrom int32        // the entry of closed that it came from
	reach    int          // how far a ray goes before it waits its turn
	closed   []visit      // the cells expanded
}

type visit struct {
	cell   lattice.Cell
	parent int32
}

// An item's tag is its parent's place in the closed, above its arrival.
const arrivalBits = 4

// Find returns the length of a shortest path between two different cells, if
// that length is below limit. The landmarks may be nil.
func (s *Search) Find(p *Planes, landmarks *search.Landmarks, scratch *search.Scratch, meter *search.Meter,
	start, goal image.Point, limit lattice.Cost,
) (lattice.Cost, bool) {
	t := p.table
	s.planes, s.table, s.successors, s.metric = p, t, t.Successors(true), t.Metric(1)
	least := s.metric.Between(start, goal)
	s.goal, s.best, s.closed = goal, limit, s.closed[:0]
	if via, ok := t.Direct(start, goal); ok {
		s.closed, s.bestFrom = append(s.closed, visit{t.Cell(start), 0}, visit{t.Cell(via), 0}), 1
		return least, least < limit && meter.Expand(t.Cell(start))
	}

	scratch.Reset(t)
	s.costs, s.open = &scratch.Costs, &scratch.Buckets
	for i := range s.goalAt {
		s.goalAt[i] = p.layouts[i].Place(goal)
	}
	s.bounds.Choose(landmarks, lattice.Cost(t.Cheapest), t.Cell(start), []lattice.Cell{t.Cell(goal)}, least)
	least = max(least, s.bounds.At(t.Cell(start)))
	s.open.Reset(least, lattice.StraightLength/2)
	s.costs.Improve(t.Cell(start), 0)
	s.open.Push(least, queue.Item{Cell: t.Cell(start), Tag: uint32(lattice.None)})
	s.run(meter)
	return s.best, s.best < limit && !meter.Stopped()
}

func (s *Search) run(meter *search.Meter) {
	t := s.table
	sweeps := t.Sweeps
	for {
		at, ok := s.open.Pop()
		if !ok || s.open.Floor() >= s.best {
			return
		}
		if s.costs.Below(at.Cell, at.Cost) {
			continue
		}
		p := t.Point(at.Cell)
		if s.best != lattice.Infinite && at.Cost+max(s.metric.Between(p, s.goal), s.bounds.At(at.Cell)) >= s.best {
			continue
		}
		if !meter.Expand(at.Cell) {
			return
		}
		s.reach = int(s.open.Floor() / lattice.StraightLength)
		s.closed = append(s.closed, visit{at.Cell, int32(at.Tag >> arrivalBits)})
		next := s.successors[at.Tag%(1<<arrivalBits)][t.Steps[at.Cell]]
		rays := next &^ sweeps
		if p.X != s.goal.X && p.Y != s.goal.Y {
			rays &= s.planes.leadsFrom(p)
		}
		for ; rays != 0; rays = rays.Rest() {
			d := rays.First()
			s.ray(at.Cell, p, at.Cost, d, s.planes.layouts[d/2].Place(p))
		}
		for next &= sweeps; next != 0; next = next.Rest() {
			s.sweep(at.Cell, p, at.Cost, next.First())
		}
	}
}

// Trace returns, in the memory of line, the path that Find has just found.
func (s *Search) Trace(line lattice.Line) lattice.Line {
	line = append(line[:0], s.goal)
	for i := s.bestFrom; ; i = s.closed[i].parent {
		from := s.table.Point(s.closed[i].cell)
		line = line.To(s.table.Elbow(from, line[len(line)-1])).To(from)
		if i == 0 {
			slices.Reverse(line)
			return line
		}
	}
}
