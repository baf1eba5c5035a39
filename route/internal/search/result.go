package search

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Result keeps the cost and arrival of each cell that a search reached, apart
// from the scratch and from later edits. Where those are few it holds a list,
// so that its size and time follow them and not the map.
type Result struct {
	dense      bool
	costs      Costs // if dense, the planes that the search wrote
	notes      []note
	runs       []run
	linkedFrom map[lattice.Cell]lattice.Cell
	turns      bool // whether the search had a turn cost, and so runs

	// Under a turn cost, a way may begin at a source that has a cheaper one. These
	// are such sources, with their seeds, in order.
	undercut []Reached

	list  []Reached // otherwise
	slots []int32   // a hash table of places in list, plus one
}

// Reached is a cell of a Result.
type Reached struct {
	Cost    lattice.Cost
	Cell    lattice.Cell
	Arrival lattice.Dir
	run     run
	from    lattice.Cell // by the cheapest link to it
}

// Clear empties r and keeps its memory.
func (r *Result) Clear() { r.dense, r.list, r.slots = false, r.list[:0], r.slots[:0] }

// SwapPlanes exchanges the planes of s and r. Done before a search that will
// fill them, it has r get its own back, still in the processor's cache.
func (s *Scratch) SwapPlanes(r *Result) {
	r.costs, s.Costs = s.Costs, r.costs
	r.notes, s.notes = s.notes, r.notes
	r.runs, s.runs = s.runs, r.runs
	r.linkedFrom, s.linkedFrom = s.linkedFrom, r.linkedFrom
}

// Keep moves the outcome of the search that has just ended into r, and
// returns the number of cells that it reached.
func (s *Scratch) Keep(r *Result, meter *Meter) int {
	r.Clear()
	r.turns = !s.Table.Allows(moves.Headless)
	r.noteUndercut(s)
	if r.dense = !s.Record || len(s.Settled) > len(s.notes)/4; r.dense {
		s.SwapPlanes(r)
	} else {
		r.copyFrom(s)
	}
	return meter.Expanded - s.revisits
}

func (r *Result) noteUndercut(s *Scratch) {
	r.undercut = r.undercut[:0]
	for i := 0; r.turns && i < len(s.Seeds); i++ {
		if c := s.Sources[i]; s.Costs.At(c) >= 0 && s.Arrival(c) != lattice.None {
			r.undercut = append(r.undercut, Reached{Cost: s.Seeds[i], Cell: c})
		}
	}
	slices.SortFunc(r.undercut, func(a, b Reached) int { return cmp.Or(cmp.Compare(a.Cell, b.Cell), cmp.Compare(a.Cost, b.Cost)) })
}

// Seed returns the own cost of a source at which a way began.
func (r *Result) Seed(c lattice.Cell) lattice.Cost {
	if i, ok := slices.BinarySearchFunc(r.undercut, c, func(a Reached, c lattice.Cell) int { return cmp.Compare(a.Cell, c) }); ok {
		return r.undercut[i].Cost
	}
	source, _ := r.At(c)
	return source.Cost
}

func (r *Result) copyFrom(s *Scratch) {
	size := 1 << bits.Len(uint(2*len(s.Settled)))
	r.slots = slices.Grow(r.slots, size)[:size]
	clear(r.slots)
	for _, c := range s.Settled {
		reached := Reached{Cost: s.Costs.At(c), Cell: c, Arrival: s.Arrival(c)}
		if r.turns {
			reached.run = s.runs[c]
		}
		if s.Table.IsLinked(c) {
			reached.from = s.linkedFrom[c]
		}
		r.list = append(r.list, reached)
		*r.slot(c) = int32(len(r.list))
	}
}

// slot returns the slot that holds c, or else the empty one where it belongs.
func (r *Result) slot(c lattice.Cell) *int32 {
	mask := uint64(len(r.slots) - 1)
	for i := uint64(c) * 0x9e3779b97f4a7c15 >> 32; ; i++ {
		if slot := &r.slots[i&mask]; *slot == 0 || r.list[*slot-1].Cell == c {
			return slot
		}
	}
}

// At returns what is known of c.
func (r *Result) At(c lattice.Cell) (Reached, bool) {
	if r.dense {
		cost := r.costs.At(c)
		return Reached{Cost: cost, Cell: c, Arrival: lattice.Dir(r.notes[c] & arrivalBits)}, cost >= 0
	}
	if len(r.list) == 0 {
		return Reached{}, false
	}
	i := *r.slot(c)
	return r.list[max(i, 1)-1], i != 0
}

// All yields each cell that was reached.
func (r *Result) All() iter.Seq[Reached] {
	return func(yield func(Reached) bool) {
		for _, reached := range r.list {
			if !yield(reached) {
				return
			}
		}
		for c := 0; r.dense && c < len(r.notes); c++ {
			if reached, ok := r.At(lattice.Cell(c)); ok && !yield(reached) {
				return
			}
		}
	}
}
