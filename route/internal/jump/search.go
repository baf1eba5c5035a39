package jump

import (
	"image"
	"slices"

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
	metric     moves.Metric
	bounds     search.Bounds
	costs      search.Costs
	open       *queue.Buckets

	goal     image.Point
	goalAt   [4]int     // its place in each plane
	best     moves.Cost // of a way to the goal
	bestFrom int32      // the entry of trail that it came from
	reach    int        // how far a ray goes before it waits its turn
	trail    []visit    // the cells expanded
}

type visit struct {
	cell   moves.Cell
	parent int32
}

// An item's tag is its parent's place in the trail, above its arrival.
const arrivalBits = 4

// Find returns the length of a shortest path between two different cells, if
// that length is below limit. The landmarks may be nil.
func (s *Search) Find(p *Planes, landmarks *search.Landmarks, scratch *search.Scratch, meter *search.Meter,
	start, goal image.Point, limit moves.Cost,
) (moves.Cost, bool) {
	t := p.table
	s.planes, s.table, s.successors, s.metric = p, t, t.Successors(true), moves.NewMetric(1, t.Allowed)
	least := s.metric.Between(start, goal)
	s.goal, s.best, s.trail = goal, limit, s.trail[:0]
	if via, ok := t.Direct(start, goal); ok {
		s.trail, s.bestFrom = append(s.trail, visit{t.Cell(start), 0}, visit{t.Cell(via), 0}), 1
		return least, least < limit && meter.Expand(t.Cell(start))
	}

	scratch.Reset(t)
	s.costs, s.open = scratch.Costs, &scratch.Buckets
	for i := range s.goalAt {
		s.goalAt[i] = p.lanes[i].Place(goal)
	}
	s.bounds.Choose(landmarks, moves.Cost(t.Cheapest), t.Cell(start), []moves.Cell{t.Cell(goal)}, least)
	least = max(least, s.bounds.At(t.Cell(start)))
	s.open.Reset(least, moves.StraightLength/2)
	s.costs.Improve(t.Cell(start), 0)
	s.open.Push(least, queue.Item{Cell: t.Cell(start), Tag: uint32(moves.None)})
	scratch.Highest = s.run(meter) + moves.Cost(t.Width+t.Height)*moves.DiagonalLength
	return s.best, s.best < limit && !meter.Stopped()
}

// run searches, and returns the highest cost that it expanded.
func (s *Search) run(meter *search.Meter) (highest moves.Cost) {
	t := s.table
	sweeps := ^moves.Straights
	if t.Allowed == moves.Straights {
		sweeps = moves.N.Set() | moves.S.Set()
	}
	for {
		at, ok := s.open.Pop()
		if !ok || s.open.Floor() >= s.best {
			return highest
		}
		if s.costs.Below(at.Cell, at.Cost) {
			continue
		}
		p := t.Point(at.Cell)
		if s.best != moves.Infinite && at.Cost+max(s.metric.Between(p, s.goal), s.bounds.At(at.Cell)) >= s.best {
			continue
		}
		if !meter.Expand(at.Cell) {
			return highest
		}
		highest = max(highest, at.Cost)
		s.reach = int(s.open.Floor() / moves.StraightLength)
		s.trail = append(s.trail, visit{at.Cell, int32(at.Tag >> arrivalBits)})
		next := s.successors[at.Tag%(1<<arrivalBits)][t.Steps[at.Cell]]
		rays := next &^ sweeps
		if p.X != s.goal.X && p.Y != s.goal.Y {
			rays &= s.planes.leadsFrom(p)
		}
		for ; rays != 0; rays = rays.Rest() {
			d := rays.First()
			s.ray(at.Cell, p, at.Cost, d, s.planes.lanes[d/2].Place(p))
		}
		for next &= sweeps; next != 0; next = next.Rest() {
			s.sweep(at.Cell, p, at.Cost, next.First())
		}
	}
}

// Trace returns, in the memory of line, the path that Find has just found.
func (s *Search) Trace(line moves.Line) moves.Line {
	line = append(line[:0], s.goal)
	for i := s.bestFrom; ; i = s.trail[i].parent {
		from := s.table.Point(s.trail[i].cell)
		line = line.To(moves.Elbow(from, line[len(line)-1], s.table.Allowed)).To(from)
		if i == 0 {
			slices.Reverse(line)
			return line
		}
	}
}
