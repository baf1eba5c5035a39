// Package search has the searches that go cell by cell: breadth-first,
// Dijkstra's and A*. Each has a tight loop for the common rules, and one
// general loop serves all the others.
package search

import (
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
)

// Scratch is the memory of one search at a time.
type Scratch struct {
	Job
	Costs Costs
	// Settled lists the cells expanded, if the Job asks. A* may repeat one.
	Settled []lattice.Cell
	Buckets queue.Buckets

	notes     []note
	headings  []lattice.Set // with which astarHeap has expanded each cell
	heap      queue.Heap
	heuristic heuristic
	seen      []lattice.Cell // the queue of breadth-first search
	stacks    [2][]queue.Item
	pruned    bool // whether the job allows pruned successors
	revisits  int  // expansions of a settled cell with another heading
}

// note holds the direction in which a cell was reached, and what the job says
// of the cell.
type note = uint8

const (
	arrivalBits note = 0xf
	isGoal      note = 1 << 4
	isAvoided   note = 1 << 5
	isSeen      note = 1 << 6
	flagBits         = isGoal | isAvoided
)

// NoCell is the result of a search that reached no goal.
const NoCell lattice.Cell = -1

// Reset readies s for a new search of t.
func (s *Scratch) Reset(t *moves.Table) {
	s.Costs.Reset(len(t.Steps))
	if len(s.notes) != len(t.Steps) {
		s.notes = resident[note](len(t.Steps))
	}
}

func (s *Scratch) begin(job Job) {
	s.Job = job
	s.Reset(job.Table)
	s.Settled, s.revisits, s.pruned = s.Settled[:0], 0, job.Features().Allows(moves.Canonical)
	for _, c := range job.Goals {
		s.notes[c] = isGoal
	}
	for _, c := range job.Avoid {
		s.notes[c] = isAvoided
	}
}

func (s *Scratch) end() {
	for _, c := range s.Goals {
		s.notes[c] &^= flagBits
	}
	for _, c := range s.Avoid {
		s.notes[c] &^= flagBits
		if !s.Backward {
			s.Costs.forget(c) // no step may end there
		}
	}
}

// Arrival returns the direction of the step by which the search reached c.
func (s *Scratch) Arrival(c lattice.Cell) lattice.Dir { return lattice.Dir(s.notes[c] & arrivalBits) }

// settle notes how c was reached, and returns its flags.
func (s *Scratch) settle(c lattice.Cell, arrival lattice.Dir) note {
	flags := s.notes[c] & flagBits
	s.notes[c] = flags | note(arrival)
	return flags
}

func (s *Scratch) record(c lattice.Cell) {
	if s.Record {
		s.Settled = append(s.Settled, c)
	}
}

// Fill runs the fastest exact search for a job with no goal.
func (s *Scratch) Fill(job Job, meter *Meter) {
	t := job.Table
	byLevel := job.Features().Allows(moves.BreadthFirst) && !job.againstLedges()
	switch {
	case job.Features().Allows(moves.Canonical) && job.settlesAll() && job.Limit == lattice.Infinite && (!byLevel || !t.Cluttered()):
		s.dijkstraRuns(job, meter)
	case byLevel:
		s.BreadthFirst(job, meter)
	default:
		s.Dijkstra(job, meter)
	}
}

// Dijkstra runs Dijkstra's search, and returns the cheapest goal.
func (s *Scratch) Dijkstra(job Job, meter *Meter) lattice.Cell {
	s.begin(job)
	defer s.end()
	// In a bucket no wider than a step, no cell can improve on another.
	if width := job.metric().Straight; s.suitsBuckets(width, job.dearestStep()) {
		return s.dijkstraBuckets(width, meter)
	}
	s.heuristic.boxes = s.heuristic.boxes[:0]
	return s.astarHeap(meter)
}

// AStar runs A* forward from one source, and returns the cheapest goal. The
// landmarks may be nil.
func (s *Scratch) AStar(job Job, landmarks *Landmarks, meter *Meter) lattice.Cell {
	s.begin(job)
	defer s.end()
	s.heuristic.aim(&s.Job, landmarks)
	if len(job.Goals) == 1 && !s.heuristic.bounds.Any() && job.Features().Allows(moves.BreadthFirst) {
		return s.astarStacks(meter)
	}
	// Straight steps alone make all priorities multiples of this width. With
	// diagonals they can lie closer, but seldom much closer.
	width := lattice.Cost(job.Table.PriceGCD()) * lattice.StraightLength
	if job.Table.HasDiagonals() {
		width /= 8
	}
	if job.Price == nil && s.suitsBuckets(width, 2*job.dearestStep()) {
		return s.astarBuckets(width, meter)
	}
	return s.astarHeap(meter)
}

// suitsBuckets reports whether headings don't matter, and a priority that
// grows by at most rise stays within the ring.
func (s *Scratch) suitsBuckets(width, rise lattice.Cost) bool {
	return s.Table.Allows(moves.Headless) && rise>>(bits.Len64(uint64(width))-1) < queue.RingSize-1
}

func (s *Scratch) successors() *moves.Successors { return s.Table.Successors(s.pruned) }
