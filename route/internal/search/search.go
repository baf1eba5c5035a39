// Package search has the searches that go cell by cell: breadth-first,
// Dijkstra's and A*. Each has a tight loop for the common rules, and astarHeap
// serves all the others.
package search

import (
	"math/bits"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
)

// Scratch is the memory of one search at a time.
type Scratch struct {
	Job
	Costs Costs
	// Settled lists the cells expanded, if the Job asks.
	Settled   []lattice.Cell
	Buckets   queue.Buckets
	Heuristic Heuristic

	notes      []note
	linkedFrom map[lattice.Cell]lattice.Cell // where the link to a cell began
	headings   []lattice.Set                 // with which astarHeap has expanded each cell
	runs       []run                         // by which it reached each, under a turn cost
	heap       queue.Heap
	seen       []lattice.Cell // the queue of breadth-first search
	stacks     [2][]queue.Item
	pruned     bool // whether the job allows pruned successors at every cell
	revisits   int  // expansions of a settled cell with another heading
}

// note holds the direction in which a cell was reached, and what the job says
// of the cell.
type note = uint8

const (
	arrivalBits note = 0xf
	isGoal      note = 1 << 4
	isSeen      note = 1 << 5
	// besideLocal keeps astarBuckets from pruning steps.
	besideLocal note = 1 << 6
	flagBits         = isGoal | besideLocal
)

// NoCell is the result of a search that reached no goal.
const NoCell lattice.Cell = -1

// Reset readies s for a new job, with no cost known.
func (s *Scratch) Reset(job *Job) {
	s.Job, s.Settled = *job, s.Settled[:0]
	s.Costs.Reset(job.Table.Cells())
}

// Prepare takes the memory for searching t.
func (s *Scratch) Prepare(t *moves.Table) {
	if s.Costs.Reset(t.Cells()); len(s.notes) != t.Cells() {
		s.notes = resident[note](t.Cells())
	}
}

func (s *Scratch) begin(job Job) {
	s.Job = job
	s.Prepare(job.Table)
	s.Settled, s.revisits, s.pruned = s.Settled[:0], 0, job.Features().Allows(moves.Canonical)
	for _, c := range job.Goals {
		s.notes[c] = isGoal
	}
}

func (s *Scratch) end() {
	for _, c := range s.Goals {
		s.notes[c] &^= flagBits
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

// endsAt reports whether c, which has the given flags, is a goal.
func (s *Scratch) endsAt(c lattice.Cell, flags note, meter *Meter) bool {
	return flags&isGoal != 0 || s.Test != nil && s.passes(c, meter)
}

func (s *Scratch) passes(c lattice.Cell, meter *Meter) bool {
	return s.Test.Accepts(c) && meter.Where(s.Table.Point(c))
}

// Note lists c among the cells expanded, if the Job asks.
func (s *Scratch) Note(c lattice.Cell) {
	if s.Record {
		s.Settled = append(s.Settled, c)
	}
}

// Fill runs the fastest exact search for a job with no goal.
func (s *Scratch) Fill(job Job, meter *Meter) {
	t := job.Table
	byLevel := job.Features().Allows(moves.BreadthFirst) && !job.againstLedges()
	switch {
	case job.Seeds != nil:
		s.Dijkstra(job, meter)
	case job.Features().Allows(moves.Canonical) && job.settlesAll() && job.Limit == lattice.Infinite && (!byLevel || !t.RunsShorterThan(8)):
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
	if width := job.cheapestStep(); s.suitsBuckets(width, job.dearestStep()) {
		return s.dijkstraBuckets(width, meter)
	}
	s.Heuristic.Zero()
	return s.astarHeap(meter)
}

// AStar runs A*, and returns the cheapest goal. The landmarks may be nil.
func (s *Scratch) AStar(job Job, landmarks *Landmarks, meter *Meter) lattice.Cell {
	s.begin(job)
	defer s.end()
	t := job.Table
	onHeap := job.Price != nil || !t.Allows(moves.Headless)
	s.Heuristic.Aim(&s.Job, landmarks, onHeap)
	switch {
	case onHeap:
		return s.astarHeap(meter)
	case !job.Backward && len(job.Goals) == 1 && s.Heuristic.bounds.n == 0 && job.Features().Allows(moves.BreadthFirst) &&
		!t.Hex() && !t.Has(moves.Links):
		return s.astarStacks(meter)
	}
	// Straight steps alone make all priorities multiples of the prices' divisor.
	// Otherwise they can lie closer than any width, but seldom much closer. Where
	// ties are few, wider buckets keep the search in one place for longer.
	width := s.Heuristic.Resolution
	if t.HasDiagonals() || width != lattice.Cost(t.PriceGCD)*t.Straight() {
		width = width * lattice.Cost(s.Heuristic.Weakness) / 4
	}
	s.noteBesideLocal(besideLocal)
	defer s.noteBesideLocal(0)
	return s.astarBuckets(width, meter)
}

func (s *Scratch) noteBesideLocal(flag note) {
	for _, c := range s.Local.Cells {
		for _, offset := range s.Table.Offset {
			s.notes[c+offset] = s.notes[c+offset]&^besideLocal | flag
		}
	}
}

// suitsBuckets reports whether headings don't matter, and a priority that
// grows by at most rise stays within the ring.
func (s *Scratch) suitsBuckets(width, rise lattice.Cost) bool {
	return s.Table.Allows(moves.Headless) && rise>>(bits.Len64(uint64(width))-1) < queue.Reach-1
}

// Widen has the Heuristic heed more links, once the Buckets have reached its Expiry.
func (s *Scratch) Widen() {
	s.Heuristic.widen(&s.Job)
	s.Requeue(s.Buckets.Width())
}

// Requeue sorts the Buckets anew, after the Heuristic has grown sharper.
func (s *Scratch) Requeue(width lattice.Cost) {
	floor, waiting := s.Buckets.Floor(), s.stacks[0][:0]
	for s.Buckets.Ready() {
		if at := s.Buckets.Take(); !s.Costs.Below(at.Cell, at.Cost) {
			waiting = append(waiting, at)
		}
	}
	s.Buckets.Reset(floor, width)
	for _, at := range slices.Backward(waiting) {
		s.Buckets.Push(at.Cost+s.Heuristic.At(at.Cell, s.Table.Axial(at.Cell)), at)
	}
	s.stacks[0] = waiting
}

func (s *Scratch) successors() *moves.Successors { return s.Table.Successors(s.pruned) }
