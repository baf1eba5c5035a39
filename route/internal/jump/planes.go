// Package jump is jump point search: A* that passes over every cell where no
// cheapest path has to turn. It is exact for a canonical table.
package jump

import (
	"image"
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Planes has two bits for each cell and straight direction. Each direction's
// plane is laid out so that a ray runs up through the bits, and one scan
// serves all four.
type Planes struct {
	table   *moves.Table
	words   []word
	layouts [4]lattice.BitPlane
	plans   [8]plan
}

// word covers 64 places.
type word struct {
	// A ray has to stop here: it can go no further, or a step aside is forced.
	stops uint64
	// The next stop above here may be a forced one. In open country nine rays in
	// ten meet a dead end, and this bit spares casting them.
	leads uint64
}

// blockWords bounds the work of an edit: what lies beyond a place's block is
// not looked at, and counts as a lead.
const blockWords = 16

// stopsAt gives, for a cell's steps, two bits for each plane: whether a ray
// stops there, and whether it is forced to.
var stopsAt = func() (table [256]uint8) {
	for i := range table {
		for d := lattice.N; d < lattice.None; d += 2 {
			if steps := lattice.Set(i); moves.Forced(d, steps) != 0 {
				table[i] |= 0b11 << d
			} else if !steps.Has(d) && steps != 0 { // no ray enters a cell with no steps
				table[i] |= 0b01 << d
			}
		}
	}
	return table
}()

// NewPlanes finds the stops of t.
func NewPlanes(t *moves.Table) *Planes {
	layouts, words := t.BitPlanes()
	p := &Planes{table: t, words: make([]word, words), layouts: layouts}
	for d := range lattice.None {
		p.plans[d] = p.plan(d)
	}
	for y := range t.Height {
		for x, steps := range t.Steps[t.Cell(image.Pt(0, y)):][:t.Width] {
			for i, stops := 0, stopsAt[steps]; stops != 0; i, stops = i+1, stops>>2 {
				p.mark(p.layouts[i&3].Place(image.Pt(x, y)), stops)
			}
		}
	}
	for i := len(p.words) - 2; i >= 0; i-- {
		p.spreadLeads(i)
	}
	return p
}

// Update accounts for a change in the steps from c.
func (p *Planes) Update(c lattice.Cell, before lattice.Set) {
	at, was, now := p.table.Point(c), stopsAt[before], stopsAt[p.table.Steps[c]]
	for i := range p.layouts {
		if stops := now >> (2 * i) & 0b11; stops != was>>(2*i)&0b11 {
			place := p.layouts[i].Place(at)
			p.mark(place, stops)
			below := (place - 1) / 64
			p.spreadLeads(below)
			for below--; below >= 0 && p.spreadLeads(below); below-- {
			}
		}
	}
}

// mark sets a stop, and the lead just below it, from the low bits of stops.
func (p *Planes) mark(place int, stops uint8) {
	set := func(bits *uint64, i int, value uint8) { *bits = *bits&^(1<<(i&63)) | uint64(value&1)<<(i&63) }
	set(&p.words[place>>6].stops, place, stops)
	set(&p.words[(place-1)>>6].leads, place-1, stops>>1)
}

// spreadLeads copies each lead that lies just below a stop of word i down to
// the stop before, and reports whether that changed anything.
func (p *Planes) spreadLeads(i int) bool {
	w, above := &p.words[i], p.words[i+1]
	if (i+1)%blockWords == 0 {
		above.leads = 1
	}
	open := ^(w.stops>>1 | above.stops<<63)
	leads := w.leads&^open | above.leads<<63&open
	if open == ^uint64(0) {
		leads, open = -(leads >> 63), 0
	}
	for shift := 1; open != 0; shift *= 2 {
		leads |= leads >> shift & open
		open &= open >> shift
	}
	changed := leads != w.leads
	w.leads = leads
	return changed
}

// lead returns, in its lowest bit, whether the ray from a place is worth casting.
func (p *Planes) lead(place int) uint64 { return p.words[place>>6].leads >> (place & 63) }

// leadsFrom returns the rays from a cell that are worth casting.
func (p *Planes) leadsFrom(at image.Point) lattice.Set {
	lead := func(d lattice.Dir) lattice.Set { return lattice.Set(p.lead(p.layouts[d/2].Place(at))&1) << d }
	return lead(lattice.N) | lead(lattice.E) | lead(lattice.S) | lead(lattice.W)
}

// run returns how many steps the ray from a place takes to its next stop, or
// some number above reach if that comes first. The first step must be legal.
func (p *Planes) run(place, reach int) int {
	first := place + 1
	i, shift := first>>6, first&63
	if stops := p.words[i].stops>>shift | p.words[i+1].stops<<1<<(63-shift); stops != 0 {
		return 1 + bits.TrailingZeros64(stops)
	}
	for i++; p.words[i].stops == 0 && i*64 <= place+reach; {
		i++
	}
	return i*64 + bits.TrailingZeros64(p.words[i].stops) - place
}
