package taut

import (
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
	"github.com/waysight/waysight/route/internal/search"
)

// Search is the memory of one search at a time: A* over the corners, in which an expansion
// scans for what a line can reach that is taut round that corner. Its costs are lengths.
type Search struct {
	planes  *Planes
	table   *moves.Table
	scratch *search.Scratch
	goals   goals

	closed  []visit
	waiting []waitingBeam
	split   []beam        // from the one at hand, and to be followed next
	offered []image.Point // by the apex, and not yet queued
	inSight []span        // for the job's Test

	apex struct { // the corner that is being expanded
		at    image.Point
		cell  lattice.Cell
		cost  lattice.Cost
		visit uint32
	}

	best     lattice.Cost // of a line to a goal, or else the job's bound
	end      image.Point
	lastBend uint32 // of that line, in closed
}

// visit is an expansion. The first only stands for the source's parent, which is itself.
type visit struct {
	cell   lattice.Cell
	parent uint32
}

// waitingBeam is one that leads too far astray to be followed yet.
type waitingBeam struct {
	beam
	frame uint8
	visit uint32
}

// The tag of a corner in the queue indexes its parent in closed. That of a beam has
// this bit, and indexes waiting.
const beamTag = 1 << 31

// Find does a forward job whose source is no goal, and reports whether there is a line. If
// the search is blind, it uses no estimate.
func (s *Search) Find(p *Planes, job *search.Job, blind bool, scratch *search.Scratch, meter *search.Meter) bool {
	t, source, bound := p.table, job.Sources[0], lengthOf(p.table, job.Bound())
	s.planes, s.table, s.scratch, s.best = p, t, scratch, bound
	s.closed, s.waiting = append(s.closed[:0], visit{cell: source}), s.waiting[:0]
	scratch.Reset(job)
	s.apex.at, s.apex.cell, s.apex.cost, s.apex.visit = t.Axial(source), source, 0, 0
	if !blind && job.Test == nil && len(job.Goals) == 1 && Legal(t, s.apex.at, t.Axial(job.Goals[0])) {
		s.arrive(t.Axial(job.Goals[0]).Sub(s.apex.at))
		return meter.Expand(source) && s.best < bound
	}
	s.goals.set(p, job, blind)
	scratch.Buckets.Reset(s.goals.estimate(s.apex.at), unit/2)
	s.offered = append(s.offered[:0], image.Point{})
	finished := s.run(meter)
	s.goals.toggleMarks(p)
	return finished && s.best < bound
}

// run reports false if the meter ended the search.
func (s *Search) run(meter *search.Meter) bool {
	for item, ok := s.next(); ok; item, ok = s.next() {
		s.apex.at, s.apex.cell, s.apex.cost = s.table.Axial(item.Cell), item.Cell, item.Cost
		switch {
		case item.Tag&beamTag != 0:
			if !meter.Scan(pauseRows) {
				return false
			}
			b := s.waiting[item.Tag&^beamTag]
			s.apex.visit = b.visit
			s.scan(&s.planes.frames[b.frame&7], b.beam)
		case !meter.Expand(item.Cell):
			return false
		default:
			s.apex.visit, s.closed = uint32(len(s.closed)), append(s.closed, visit{item.Cell, item.Tag})
			s.scratch.Note(item.Cell)
			s.expand(s.apex.at.Sub(s.table.Axial(s.closed[item.Tag].cell)))
		}
		if len(s.inSight) > 0 && !s.ask(meter) {
			return false
		}
	}
	return true
}

// offer notes a corner in sight, by its offset from the apex.
func (s *Search) offer(v image.Point) { s.offered = append(s.offered, v) }

// next queues the corners that were offered, and returns what to do next, unless the best
// line so far is the shortest.
//
// It drops a corner to which a line is known that is as short. Whatever goes on from
// the new one would be as short after that, and so taut there too.
func (s *Search) next() (queue.Item, bool) {
	open, costs, offered := &s.scratch.Buckets, &s.scratch.Costs, s.offered
	s.offered = s.offered[:0]
	for _, v := range offered {
		item := queue.Item{Cost: s.apex.cost + length(v), Cell: s.apex.cell + lattice.Cell(v.Y*s.table.Stride+v.X), Tag: s.apex.visit}
		if !costs.Improve(item.Cell, item.Cost) {
			continue
		}
		switch least := item.Cost + s.goals.estimate(s.apex.at.Add(v)); {
		case least >= s.best:
		case len(offered) == 1 && least < open.Floor()+open.Floor()/32: // out of turn, to follow a corridor while it is in the cache
			return item, true
		default:
			open.Push(least, item)
		}
	}
	for open.Ready() && open.Floor() < s.best {
		if item := open.Take(); !costs.Below(item.Cell, item.Cost) {
			return item, true
		}
	}
	return queue.Item{}, false
}

// arrive notes a goal by its offset from the apex.
func (s *Search) arrive(v image.Point) {
	if cost := s.apex.cost + length(v); cost < s.best {
		s.best, s.end, s.lastBend = cost, s.apex.at.Add(v), s.apex.visit
	}
}

// putOff reports whether a beam is not promising, and then queues it if it may ever be.
func (s *Search) putOff(f *frame, b beam) bool {
	const slack = 10 * unit // spares the queue those that would soon be back
	switch open, least := &s.scratch.Buckets, s.leastVia(f, b); {
	case least >= s.best:
	case least <= open.Floor()+slack:
		return false
	default:
		open.Push(least, queue.Item{Cost: s.apex.cost, Cell: s.apex.cell, Tag: beamTag | uint32(len(s.waiting))})
		s.waiting = append(s.waiting, waitingBeam{b, f.number, s.apex.visit})
	}
	return true
}

// End returns the goal that was reached.
func (s *Search) End() lattice.Cell { return s.table.AxialCell(s.end) }

// Trace returns, in the memory of line, the waypoints from that goal back to the source.
func (s *Search) Trace(line lattice.Line) lattice.Line {
	return s.traceFrom(append(line[:0], s.end), s.lastBend)
}

// TraceExpanded is Trace for a cell that was expanded.
func (s *Search) TraceExpanded(line lattice.Line, c lattice.Cell) lattice.Line {
	for i, v := range slices.Backward(s.closed) { // the last visit was the shortest
		if v.cell == c {
			return s.traceFrom(line[:0], uint32(i))
		}
	}
	return line[:0]
}

func (s *Search) traceFrom(line lattice.Line, i uint32) lattice.Line {
	for ; i != 0; i = s.closed[i].parent {
		line = line.To(s.table.Axial(s.closed[i].cell))
	}
	return line.To(s.table.Axial(s.closed[0].cell))
}
