package moves

import (
	"cmp"
	"image"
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
}

const hop = 32 // steps

// HopsAbound reports whether there are links all over, nearly all of them short. An
// estimate then says next to nothing.
func (t *Table) HopsAbound() bool { return t.OpenEnds > 256+t.Open/48 && t.far < t.OpenEnds/16 }

// IsLinked reports whether the unit can take a link to or from c.
func (t *Table) IsLinked(c lattice.Cell) bool {
	return t.OpenEnds > 0 && t.linked[c>>6]&(1<<(c&63)) != 0
}

// FirstEnd returns the index of the first of LinkEnds that is at c or later.
func (t *Table) FirstEnd(c lattice.Cell) int {
	low, high := 0, len(t.LinkEnds)
	for low < high {
		if middle := int(uint(low+high) / 2); t.LinkEnds[middle].Cell < c {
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
	ends, n := t.LinkEnds[t.FirstEnd(c):], 0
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

// readEnd returns the end at one cell toward another, and whether any link joins them.
func (t *Table) readEnd(c, far lattice.Cell) (e LinkEnd, joined bool) {
	price := func(from, to image.Point) Price {
		l := t.world.Links.Between(from, to)
		if joined = joined || l != nil; l == nil || !t.CanStand(c) || !t.CanStand(far) {
			return Closed
		}
		if own, ok := t.LinkPrices[l.Name]; ok {
			return own
		}
		return PriceOf(l.Cost)
	}
	a, b := t.Point(c), t.Point(far)
	e = LinkEnd{c, far, price(a, b), price(b, a)}
	return e, joined
}

func (t *Table) compileLinks() {
	for _, l := range t.world.Links.All() {
		e, _ := t.readEnd(t.Cell(l.From), t.Cell(l.To))
		t.LinkEnds = append(t.LinkEnds, e, e.reversed())
	}
	slices.SortFunc(t.LinkEnds, LinkEnd.compare)
	t.LinkEnds = slices.Compact(t.LinkEnds)
	for _, e := range t.LinkEnds {
		if t.countEnd(e, 1); e.Open() {
			t.linked[e.Cell>>6] |= 1 << (e.Cell & 63)
		}
	}
}

func (t *Table) countEnd(e LinkEnd, n int) {
	if !e.Open() {
		return
	}
	if t.OpenEnds += n; t.linked == nil {
		t.linked = make([]uint64, t.Cells()/64+1)
	}
	if e.Out != e.In {
		t.uneven += n
	}
	if lattice.Span(t.Axial(e.Cell), t.Axial(e.Far)) > hop {
		t.far += n
	}
	if e.Out > 0 {
		t.priced += n
	}
}

// patchLinks reads anew the links at the positions in r, and lists in relinked the
// cells at which that has changed an end.
func (t *Table) patchLinks(r image.Rectangle) {
	if t.relinked = t.relinked[:0]; len(t.LinkEnds)+t.world.Links.Count == 0 {
		return
	}
	for p := range lattice.Points(r) {
		c := t.Cell(p)
		for _, l := range t.world.Links.At(p) {
			t.patchPair(c, t.Cell(l.Other(p)))
		}
		for i := t.FirstEnd(c+1) - 1; i >= 0 && t.LinkEnds[i].Cell == c; { // some may have gone
			e := t.LinkEnds[i]
			t.patchPair(c, e.Far)
			i, _ = slices.BinarySearchFunc(t.LinkEnds, e, LinkEnd.compare)
			i--
		}
	}
	slices.Sort(t.relinked)
	t.relinked = slices.Compact(t.relinked)
	for _, c := range t.relinked {
		if t.linked[c>>6] &^= 1 << (c & 63); slices.ContainsFunc(t.allEndsAt(c), LinkEnd.Open) {
			t.linked[c>>6] |= 1 << (c & 63)
		}
	}
}

func (t *Table) patchPair(c, far lattice.Cell) {
	now, joined := t.readEnd(c, far)
	was := t.putEnd(now, joined)
	t.putEnd(now.reversed(), joined)
	if (was.Out == Closed) != (now.Out == Closed) || (was.In == Closed) != (now.In == Closed) {
		if t.relinked = append(t.relinked, c, far); t.OnLink != nil {
			t.OnLink(now)
		}
	}
}

// putEnd stores or drops an end, and returns what was there.
func (t *Table) putEnd(e LinkEnd, keep bool) (was LinkEnd) {
	i, found := slices.BinarySearchFunc(t.LinkEnds, e, LinkEnd.compare)
	if was = (LinkEnd{e.Cell, e.Far, Closed, Closed}); found {
		was = t.LinkEnds[i]
	}
	switch {
	case found && keep:
		t.LinkEnds[i] = e
	case found:
		t.LinkEnds = slices.Delete(t.LinkEnds, i, i+1)
	case keep:
		t.LinkEnds = slices.Insert(t.LinkEnds, i, e)
	}
	t.countEnd(was, -1)
	t.countEnd(e, 1)
	return was
}
