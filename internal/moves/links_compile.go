package moves

import (
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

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
	if key, far := t.seamKey(e); far {
		t.far += n
		t.countInSeam(key, n)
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
		for _, far := range t.farEnds(c, p) {
			t.patchPair(c, far)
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

// farEnds returns, once each, the cells that links join to c, which is at p, or did when
// it was last read. The slice holds until the next call.
func (t *Table) farEnds(c lattice.Cell, p image.Point) []lattice.Cell {
	t.partners = t.partners[:0]
	for _, e := range t.allEndsAt(c) {
		t.partners = append(t.partners, e.Far)
	}
	for _, l := range t.world.Links.At(p) {
		t.partners = append(t.partners, t.Cell(l.Other(p)))
	}
	slices.Sort(t.partners)
	return slices.Compact(t.partners)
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
	if was != e {
		t.changed = t.changed || len(t.Seams) > 0
		t.countEnd(was, -1)
		t.countEnd(e, 1)
	}
	return was
}
