package jump

import (
	"image"
	"slices"

	"github.com/waysight/waysight/route/internal/moves"
	"github.com/waysight/waysight/route/internal/queue"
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
// that length is below limit.
func (s *Search) Find(p *Planes, scratch *search.Scratch, meter *search.Meter, start, goal image.Point, limit moves.Cost) (moves.Cost, bool) {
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
		s.goalAt[i] = p.layout[i].place(goal)
	}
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
		if s.best != moves.Infinite && at.Cost+s.metric.Between(p, s.goal) >= s.best {
			continue
		}
		if !meter.Expand(at.Cell) {
			return highest
		}
		highest = max(highest, at.Cost)
		s.reach = int(s.open.Floor() >> 12)
		s.trail = append(s.trail, visit{at.Cell, int32(at.Tag >> arrivalBits)})
		next := s.successors[at.Tag%(1<<arrivalBits)][t.Steps[at.Cell]]
		for rays := next &^ sweeps; rays != 0; rays = rays.Rest() {
			d := rays.First()
			s.land(at.Cell, p, at.Cost, d, s.planes.layout[d/2].place(p))
		}
		for next &= sweeps; next != 0; next = next.Rest() {
			s.sweep(at.Cell, p, at.Cost, next.First())
		}
	}
}

// land casts a ray from c, and queues its end. It reports false if that end
// proves that there is a cheaper way to c.
func (s *Search) land(c moves.Cell, p image.Point, cost moves.Cost, d moves.Dir, place int) bool {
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

func (s *Search) sweep(c moves.Cell, p image.Point, cost moves.Cost, d moves.Dir) {
	t, delta := s.table, d.Delta()
	length, left, right := moves.DiagonalLength, d.Turn(-1), d.Turn(1)
	ahead := s.goal.Sub(p)
	free := max(0, min(ahead.X*delta.X, ahead.Y*delta.Y))
	if !d.Diagonal() {
		length, left, right = moves.StraightLength, moves.W, moves.E
		free = max(0, ahead.Y*delta.Y)
	}
	leftPlane, rightPlane := &s.planes.layout[left/2&3], &s.planes.layout[right/2&3]
	leftAt, rightAt := leftPlane.place(p), rightPlane.place(p)
	leftBy, rightBy := leftPlane.move(delta), rightPlane.move(delta)
	for todo := free + 4 + s.reach/16; ; todo-- {
		c, p, cost = c+t.Offset[d&7], p.Add(delta), cost+length
		leftAt, rightAt = leftAt+leftBy, rightAt+rightBy
		if p == s.goal {
			s.arrive(cost)
			return
		}
		if todo == 0 {
			if s.costs.Improve(c, cost) {
				s.push(c, p, cost, d)
			}
			return
		}
		steps := t.Steps[c]
		if steps.Has(left) && !s.land(c, p, cost, left, leftAt) ||
			steps.Has(right) && !s.land(c, p, cost, right, rightAt) || !steps.Has(d) {
			return
		}
	}
}

func (s *Search) push(c moves.Cell, p image.Point, cost moves.Cost, arrival moves.Dir) {
	tag := uint32(len(s.trail)-1)<<arrivalBits | uint32(arrival)
	s.open.Push(cost+s.metric.Between(p, s.goal), queue.Item{Cost: cost, Cell: c, Tag: tag})
}

func (s *Search) arrive(cost moves.Cost) {
	if cost < s.best {
		s.best, s.bestFrom = cost, int32(len(s.trail)-1)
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
