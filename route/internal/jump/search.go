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
// next stop. A sweep runs diagonally, or vertically for a four-way unit, or
// in every other direction on hexes, and casts a ray to each side at every cell.
// Only the ends of rays are queued.
type Search struct {
	planes  *Planes
	table   *moves.Table
	scratch *search.Scratch
	pruner  pruner

	// Copies from those, which spare the hot loops a load.
	bitPair
	successors *moves.Successors
	costs      *search.Costs
	regular    []lattice.Set
	longest    int
	stepBits   uint // shifting a cost by this gives about the most steps that it pays for

	// Under a weak estimate a sweep is often on a dearer way than a later one, so
	// it pauses and records its costs sooner.
	doubt     uint8
	freeCasts int

	later *search.Landmarks // to consult once the search has run out of patience

	marks  marks
	local  *moves.Local // the job's, or heeded
	heeded moves.Local
	line   lattice.Line

	// Rays and sweeps look out for the first goal. Any others are marked.
	goal     image.Point
	goalCell lattice.Cell
	goalAt   [4]int       // its place in each plane
	best     lattice.Cost // of a way to a goal, or else the job's bound
	bestEnd  lattice.Cell
	bestTag  uint32  // as an item's
	closed   []visit // the cells expanded

	// For the regular cell being expanded:
	places   [4]int
	walk     *[8]lattice.Cost // the cost of a step on its ground
	dearWalk [8]lattice.Cost  // memory for that
}

// patience is how many expansions a search makes before it consults landmarks.
const patience = 192

type visit struct {
	cell lattice.Cell
	tag  uint32 // of its item
}

// An item's tag is parent<<arrivalBits | arrival, where parent indexes closed.
const arrivalBits = 4

func arrivalOf(tag uint32) lattice.Dir { return lattice.Dir(tag % (1 << arrivalBits)) }

// tag returns that of a way from the cell being expanded.
func (s *Search) tag(arrival lattice.Dir) uint32 {
	return uint32(len(s.closed)-1)<<arrivalBits | uint32(arrival)
}

// Find does a job that allows [moves.JumpPoints], and whose goals are listed and
// are no sources. It returns the least cost, if there is a path. The landmarks may be nil.
func (s *Search) Find(p *Planes, job *search.Job, landmarks *search.Landmarks, scratch *search.Scratch, meter *search.Meter) (lattice.Cost, bool) {
	s.planes, s.table, s.scratch = p, p.table, scratch
	var found bool
	if len(job.Local.Cells) > 0 {
		found = s.findAmongLocal(job, landmarks, meter)
	} else {
		found = s.find(job, job.Local, landmarks, meter)
	}
	return s.best, found
}

// find heeds local in place of the job's.
func (s *Search) find(job *search.Job, local *moves.Local, landmarks *search.Landmarks, meter *search.Meter) bool {
	p, t, scratch, source := s.planes, s.table, s.scratch, job.Sources[0]
	s.goalCell, s.goal, s.best, s.closed = job.Goals[0], t.Axial(job.Goals[0]), job.Bound(), s.closed[:0]
	scratch.Settled = scratch.Settled[:0]
	direct := !job.Backward && len(job.Goals) == 1 && s.tryDirect(job, local)
	if direct && !t.Has(moves.Links) && s.best <= t.Metric(lattice.Cost(t.Cheapest)).Between(t.Axial(source), s.goal) {
		return meter.Expand(source)
	}
	scratch.Reset(job)
	// Most searches of plain ground are over before landmarks could pay. Expansions are no
	// clock for a backward one, as its sources may or may not include some that are cut off.
	if s.later = nil; !job.Backward && !isLong(job) {
		s.later, landmarks = landmarks, nil
	}
	scratch.Heuristic.Aim(job, landmarks, false)
	if direct && s.best <= scratch.Heuristic.At(source, t.Axial(source)) {
		return meter.Expand(source)
	}

	s.successors, s.costs, s.bitPair, s.regular, s.longest = p.successors, &scratch.Costs, p.bitPair, t.Regular, p.longest
	s.local, s.stepBits = local, uint(bits.Len64(uint64(t.CheapestWalk()[lattice.E])))
	s.doubt = uint8(scratch.Heuristic.Weakness - 1)
	s.freeCasts = maxFreeCasts >> (2 * s.doubt)
	p.layout.Locate(s.goal, &s.goalAt)
	s.pruner.reset(p, job.Backward)
	s.marks.clear()
	if !s.mark(local.Cells, meter) || !s.mark(job.Goals[1:], meter) {
		return false
	}
	scratch.QueueSources(scratch.Heuristic.Resolution * lattice.Cost(scratch.Heuristic.Weakness))
	return s.run(meter) && s.best < job.Bound()
}

// isLong reports whether a job is likely to meet irregular cells all the way.
func isLong(job *search.Job) bool {
	return int64(job.Span())*int64(job.Table.Irregular) > 16*int64(job.Table.Open)
}

// run reports false if the meter ended the search.
func (s *Search) run(meter *search.Meter) bool {
	t, open, h := s.table, &s.scratch.Buckets, &s.scratch.Heuristic
	s.walk = t.CheapestWalk()
	for open.Ready() && open.Floor() < s.best {
		if open.Floor() >= h.Expiry {
			s.scratch.Widen()
			continue
		}
		at := open.Take()
		if s.costs.Below(at.Cell, at.Cost) {
			continue
		}
		if s.best != lattice.Infinite && at.Cost+h.At(at.Cell, t.Axial(at.Cell)) >= s.best {
			continue
		}
		marked := s.isMarked(at.Cell)
		if marked && s.isOtherGoal(at.Cell) {
			s.best, s.bestEnd, s.bestTag = at.Cost, at.Cell, at.Tag
			continue
		}
		if oracle := s.scratch.Oracle; oracle != nil && !oracle(at.Cell, s.best-at.Cost) {
			continue
		}
		if !meter.Expand(at.Cell) {
			return false
		}
		s.closed = append(s.closed, visit{at.Cell, at.Tag})
		s.scratch.Note(at.Cell)
		if steps := s.regular[at.Cell]; steps == 0 || marked {
			s.step(at, marked)
		} else {
			s.jump(at, s.successors[arrivalOf(at.Tag)][steps])
		}
		if len(s.closed) == patience && h.Consult(s.later, &s.scratch.Job) {
			s.scratch.Requeue(h.Resolution)
		}
	}
	return true
}

func (s *Search) isOtherGoal(c lattice.Cell) bool {
	_, found := slices.BinarySearch(s.scratch.Goals[1:], c)
	return found
}

func (s *Search) push(c lattice.Cell, cost lattice.Cost, arrival lattice.Dir) {
	h, open := &s.scratch.Heuristic, &s.scratch.Buckets
	length := h.Lengths.Between(s.table.Axial(c), h.Goal)
	if h.Linked {
		length = h.LinkedLength(s.table.Axial(c))
	}
	priority := cost + h.Sharpen(c, h.Price(length))
	item := queue.Item{Cost: cost, Cell: c, Tag: s.tag(arrival)}
	if bucket, ok := open.Bucket(priority); ok {
		open.Put(bucket, item)
	} else {
		open.Push(priority, item)
	}
}

func (s *Search) arrive(cost lattice.Cost) {
	if cost < s.best {
		s.best, s.bestEnd, s.bestTag = cost, s.goalCell, s.tag(lattice.N) // any step will do
	}
}
