// Package jump is jump point search: A* that passes over every cell where no
// cheapest path has to turn. It jumps across regular cells, and takes single
// steps from the others.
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
	*movement
	table   *moves.Table
	words   []word
	layouts [4]lattice.BitPlane
	plans   [8]plan
}

// word covers 64 places.
type word struct {
	// A ray has to stop here: at a dead end, or at a jump point, which is a cell
	// that is irregular or forces a step aside.
	stops uint64
	// The next stop above here may be a jump point. In open country nine rays in
	// ten meet a dead end, and this bit spares casting them.
	promising uint64
}

// blockWords bounds the work of an edit: what lies beyond a place's block is
// not looked at, and counts as promising.
const blockWords = 16

// NewPlanes finds the stops of t.
func NewPlanes(t *moves.Table) *Planes {
	layouts, words := t.BitPlanes()
	p := &Planes{movement: movementOf(t), table: t, words: make([]word, words), layouts: layouts}
	for sweeps := t.Sweeps; sweeps != 0; sweeps = sweeps.Rest() {
		p.plans[sweeps.First()] = p.plan(sweeps.First())
	}
	for y := range t.Height {
		first := t.Cell(image.Pt(0, y))
		regular := t.Regular[first:][:t.Width]
		for x, steps := range t.Steps[first:][:t.Width] {
			for i, stops := 0, p.stopsOf(steps, regular[x]); stops != 0; i, stops = i+1, stops>>2 {
				p.mark(p.layouts[i&3].Place(image.Pt(x, y)), stops)
			}
		}
	}
	for i := len(p.words) - 2; i >= 0; i-- {
		p.spreadPromise(i)
	}
	return p
}

// Update accounts for a change at c.
func (p *Planes) Update(c lattice.Cell) {
	at, all := p.table.Point(c), p.stopsOf(p.table.Steps[c], p.table.Regular[c])
	for rays := p.rays; rays != 0; rays = rays.Rest() {
		d := rays.First()
		place, stops := p.layouts[d/2].Place(at), all>>d&jumpPoint
		if stops == p.stopAt(place) {
			continue
		}
		p.mark(place, stops)
		below := (place - 1) / 64
		p.spreadPromise(below)
		for below--; below >= 0 && p.spreadPromise(below); below-- {
		}
	}
}

// stopAt returns 0, deadEnd or jumpPoint.
func (p *Planes) stopAt(place int) uint8 {
	stop := p.words[place>>6].stops >> (place & 63) & 1
	return uint8(stop | stop&promise(p.words, place-1)<<1)
}

// mark sets a stop, and the promise just below it, from the low bits of stops.
func (p *Planes) mark(place int, stops uint8) {
	set := func(bits *uint64, i int, value uint8) { *bits = *bits&^(1<<(i&63)) | uint64(value&1)<<(i&63) }
	set(&p.words[place>>6].stops, place, stops)
	set(&p.words[(place-1)>>6].promising, place-1, stops>>1)
}

// spreadPromise copies each promise that lies just below a stop of word i down
// to the stop before, and reports whether that changed anything.
func (p *Planes) spreadPromise(i int) bool {
	w, above := &p.words[i], p.words[i+1]
	if (i+1)%blockWords == 0 {
		above.promising = 1
	}
	open := ^(w.stops>>1 | above.stops<<63)
	promising := w.promising&^open | above.promising<<63&open
	if open == ^uint64(0) {
		promising, open = -(promising >> 63), 0
	}
	for shift := 1; open != 0; shift *= 2 {
		promising |= promising >> shift & open
		open &= open >> shift
	}
	changed := promising != w.promising
	w.promising = promising
	return changed
}

// promise returns, in its lowest bit, whether the ray from a place is worth casting.
func promise(words []word, place int) uint64 { return words[place>>6].promising >> (place & 63) }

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
