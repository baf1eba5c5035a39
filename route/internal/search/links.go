package search

import (
	"iter"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
)

// LinkStep is a way for a search to go on by a link.
type LinkStep struct {
	To   lattice.Cell
	Cost lattice.Cost
	end  int // in the table's LinkEnds
}

// Links yields those from c that the job allows.
func (j *Job) Links(c lattice.Cell) iter.Seq[LinkStep] {
	return func(yield func(LinkStep) bool) {
		ends := j.Table.LinkEnds
		for i := moves.FirstEnd(ends, c); i < len(ends) && ends[i].Cell == c; i++ {
			if cost, legal := j.linkCost(ends[i]); legal && !yield(LinkStep{ends[i].Far, cost, i}) {
				return
			}
		}
	}
}

// linkCost is FullStepCost for a link.
func (j *Job) linkCost(e moves.LinkEnd) (cost lattice.Cost, legal bool) {
	t, from, to, toll := j.Table, e.Cell, e.Far, e.Price(j.Backward)
	if j.Backward {
		from, to = to, from
	}
	if toll == moves.Closed {
		return 0, false
	}
	extra := t.ExtraCost(j.Local.At(to), lattice.E)
	if extra < 0 || j.Price == nil {
		return extra + t.LinkCost(to, toll), extra >= 0
	}
	price := j.Price(from, to)
	return extra + lattice.Cost(price)*t.Straight() + t.LinkToll(toll), price != 0
}

// relaxLinks queues the cells that the links from an item improve on, by h if it is not nil.
func (s *Scratch) relaxLinks(at queue.Item, h *Heuristic) {
	for link := range s.Links(at.Cell) {
		cost := at.Cost + link.Cost
		if cost > s.Limit || !s.Costs.Improve(link.To, cost) {
			continue
		}
		s.noteLink(at.Cell, link.To)
		priority := cost
		if h != nil {
			priority += h.At(link.To, s.Table.Axial(link.To))
		}
		s.Buckets.Push(priority, queue.Item{Cost: cost, Cell: link.To, Tag: uint32(lattice.ByLink)})
	}
}

// noteLink records the cheapest link to a cell so far. What earlier searches noted
// stays, as it is read only for a cell that this one reached by a link.
func (s *Scratch) noteLink(from, to lattice.Cell) {
	if s.linkedFrom == nil {
		s.linkedFrom = map[lattice.Cell]lattice.Cell{}
	}
	s.linkedFrom[to] = from
}
