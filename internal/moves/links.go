package moves

import (
	"cmp"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// LinkEnd is a cell, and another that links join it to.
type LinkEnd struct {
	Cell, Far lattice.Cell
	// Out and In are the unit's prices for the links to Far and from there. Each is
	// Closed if there is no such link, or if the unit cannot take it.
	Out, In Price
}

// Closed is the price of a link that is not there.
const Closed Price = -1

// Price returns that of the link by which a search goes on from e.
func (e LinkEnd) Price(backward bool) Price {
	if backward {
		return e.In
	}
	return e.Out
}

// Open reports whether the unit can cross either way.
func (e LinkEnd) Open() bool { return e.Out != Closed || e.In != Closed }

func (e LinkEnd) reversed() LinkEnd { return LinkEnd{e.Far, e.Cell, e.In, e.Out} }

func (e LinkEnd) compare(other LinkEnd) int {
	return cmp.Or(cmp.Compare(e.Cell, other.Cell), cmp.Compare(e.Far, other.Far))
}

// links is the part of a Table that is about links.
type links struct {
	seams
	// LinkEnds holds both ends of every link, in order.
	LinkEnds []LinkEnd
	// OpenEnds counts those that are open.
	OpenEnds int
	// OnLink, if set, is told when a patch changes which ways a pair of cells is linked.
	OnLink func(LinkEnd)

	linked         []uint64 // a bit for each cell that has an open end; nil until one has
	uneven, priced int      // ends whose two ways differ, and that have a price
	far            int      // open ends whose link is longer than a hop
	relinked       []lattice.Cell
	partners       []lattice.Cell // the memory of farEnds
}

const hop = 32 // steps

// HopsAbound reports whether there are links all over, nearly all of them short. An
// estimate then says next to nothing.
func (t *Table) HopsAbound() bool { return t.OpenEnds > 256+t.Open/48 && t.far < t.OpenEnds/16 }

// IsLinked reports whether the unit can take a link to or from c.
func (t *Table) IsLinked(c lattice.Cell) bool {
	return t.OpenEnds > 0 && t.linked[c>>6]&(1<<(c&63)) != 0
}

// FirstEnd returns the index of the first of some sorted ends that is at c or later.
func FirstEnd(ends []LinkEnd, c lattice.Cell) int {
	low, high := 0, len(ends)
	for low < high {
		if middle := int(uint(low+high) / 2); ends[middle].Cell < c {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// EndsAt returns the ends at c if any is open. Some may be closed.
func (t *Table) EndsAt(c lattice.Cell) []LinkEnd {
	if !t.IsLinked(c) {
		return nil
	}
	return t.allEndsAt(c)
}

func (t *Table) allEndsAt(c lattice.Cell) []LinkEnd {
	ends, n := t.LinkEnds[FirstEnd(t.LinkEnds, c):], 0
	for n < len(ends) && ends[n].Cell == c {
		n++
	}
	return ends[:n]
}

// End returns the end at c that leads to far.
func (t *Table) End(c, far lattice.Cell) LinkEnd {
	closed := LinkEnd{c, far, Closed, Closed}
	if i, ok := slices.BinarySearchFunc(t.LinkEnds, closed, LinkEnd.compare); ok {
		return t.LinkEnds[i]
	}
	return closed
}

// LinkCost returns the cost, extras aside, of entering a cell by a link of some price.
func (t *Table) LinkCost(entered lattice.Cell, price Price) lattice.Cost {
	return t.Enter[t.Kinds[entered]][lattice.E] + t.LinkToll(price)
}

// LinkToll returns what that is beyond a walk.
func (t *Table) LinkToll(price Price) lattice.Cost {
	toll := lattice.Cost(price) * t.Straight()
	if t.Grain != 0 {
		toll -= toll % t.Grain
	}
	return toll
}
