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
	survey  *Survey // nil unless it is one

	closed  []visit
	waiting []waitingBeam
	split   []beam        // from the one at hand, and to be followed next
	offered []image.Point // by the apex, and not yet queued
	inSight []span        // for the survey

	apex     apex
	best     lattice.Cost // of a line to a goal, or else the job's bound
	end      image.Point
	lastBend uint32 // of that line, in closed
}

// apex is the corner or source that is being looked out from.
type apex struct {
	at    image.Point
	cell  lattice.Cell
	cost  lattice.Cost
	visit uint32
}

// visit is an expansion. The first stands for none, and is the parent of the sources.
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

// Find does a job whose goals are listed and are no sources, and reports whether there is a line. If
// the search is blind, it uses no estimate.
func (s *Search) Find(p *Planes, job *search.Job, blind bool, scratch *search.Scratch, meter *search.Meter) bool {
	s.begin(p, job, scratch)
	t, bound := s.table, s.best
	if !blind && !job.Backward && len(job.Goals) == 1 {
		if from, to := t.Axial(job.Sources[0]), t.Axial(job.Goals[0]); Legal(t, from, to) {
			s.visit(queue.Item{Cell: job.Sources[0]})
			s.arrive(to.Sub(from))
			return meter.Expand(job.Sources[0]) && s.best < bound
		}
	}
	s.goals.set(p, job, blind)
	s.goals.toggleMarks(p, job)
	finished := s.run(meter)
	s.goals.toggleMarks(p, job)
	return finished && s.best < bound
}

func (s *Search) begin(p *Planes, job *search.Job, scratch *search.Scratch) {
	s.planes, s.table, s.scratch, s.survey, s.best = p, p.table, scratch, nil, lengthOf(p.table, job.Bound())
	s.closed, s.waiting, s.offered = append(s.closed[:0], visit{}), s.waiting[:0], s.offered[:0]
	scratch.Reset(job)
}

func (s *Search) queueSources() {
	job, least := &s.scratch.Job, lattice.Infinite
	for _, c := range job.Sources {
		s.scratch.Costs.Improve(c, 0)
		least = min(least, s.goals.estimate(s.table.Axial(c)))
	}
	s.scratch.Buckets.Reset(least, unit/2)
	for _, c := range job.Sources {
		if len(job.Sources) == 1 || s.waysOut(c) != 0 {
			s.scratch.Buckets.Push(s.goals.estimate(s.table.Axial(c)), queue.Item{Cell: c})
		}
	}
}

func (s *Search) setApex(item queue.Item, visit uint32) {
	s.apex.at, s.apex.cell, s.apex.cost, s.apex.visit = s.table.Axial(item.Cell), item.Cell, item.Cost, visit
}

// visit makes a corner or source the apex, and returns the direction from its parent.
func (s *Search) visit(item queue.Item) (heading image.Point) {
	s.setApex(item, uint32(len(s.closed)))
	s.closed = append(s.closed, visit{item.Cell, item.Tag})
	if s.scratch.Note(item.Cell); item.Tag == 0 {
		return image.Point{}
	}
	return s.apex.at.Sub(s.table.Axial(s.closed[item.Tag].cell))
}

// run reports false if the meter ended the search.
func (s *Search) run(meter *search.Meter) bool {
	s.queueSources()
	for item, ok := s.next(); ok; item, ok = s.next() {
		switch {
		case item.Tag&beamTag != 0:
			if !meter.Scan(pauseRows) {
				return false
			}
			b := s.waiting[item.Tag&^beamTag]
			s.setApex(item, b.visit)
			s.scan(&s.planes.frames[b.frame&7], b.beam)
		case !meter.Expand(item.Cell):
			return false
		default:
			s.expand(s.visit(item))
		}
		if len(s.inSight) > 0 && !s.measure(meter) {
			return false
		}
	}
	return true
}

// cellAt returns the cell at an offset from the apex.
func (s *Search) cellAt(v image.Point) lattice.Cell {
	return s.apex.cell + lattice.Cell(v.Y*s.table.Stride+v.X)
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
		item := queue.Item{Cost: s.apex.cost + length(v), Cell: s.cellAt(v), Tag: s.apex.visit}
		if !costs.Improve(item.Cell, item.Cost) {
			continue
		}
		switch least := item.Cost + s.goals.estimate(s.apex.at.Add(v)); {
		case s.isHopeless(item.Cost, least):
		case len(offered) == 1 && least < open.Floor()+open.Floor()/32: // out of turn, to follow a corridor while it is in the cache
			return item, true
		default:
			open.Push(least, item)
		}
	}
	for open.Ready() && !s.isHopeless(0, open.Floor()) {
		if item := open.Take(); !costs.Below(item.Cell, item.Cost) {
			return item, true
		}
	}
	return queue.Item{}, false
}

// isHopeless reports whether nothing is gained from a point at some cost, through which a
// line to the goals' bounds has at least some length.
func (s *Search) isHopeless(cost, least lattice.Cost) bool {
	return max(cost, least-s.goals.margin) >= s.best
}

// arrive notes a goal by its offset from the apex.
func (s *Search) arrive(v image.Point) {
	if cost := s.apex.cost + length(v); cost < s.best {
		s.best, s.end, s.lastBend = cost, s.apex.at.Add(v), s.apex.visit
	}
}

// putOff reports whether a beam is not promising, and then queues it if it may ever be.
func (s *Search) putOff(f *frame, b beam) bool {
	const slack = 4 * unit // spares the queue those that would soon be back
	row := max(b.row, 1)   // it finds nothing on row 0
	first, last := b.low.at(row), b.high.at(row)+1
	switch open, least := &s.scratch.Buckets, s.apex.cost+s.estimateVia(f, row, first, last); {
	case s.isHopeless(s.apex.cost+lattice.Cost(max(first, row))*unit, least):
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

// Trace returns, in the memory of line, the waypoints from that goal back to its source.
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
	return line
}
