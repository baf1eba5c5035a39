// Package jump is jump point search: A* that passes over every cell where no
// cheapest path has to turn. It jumps across regular cells, and takes single
// steps from the others.
package jump

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Planes has two bits for each cell and direction of a ray. Each direction's
// plane is laid out so that a ray runs up through the bits, and one scan
// serves all four.
type Planes struct {
	*movement
	bitPair
	table   *moves.Table
	layout  lattice.BitPlanes
	longest int // of the map's sides
	plans   [8]plan
}

type bitPair struct {
	// A ray has to stop here: at a dead end, or at a jump point, which is a cell
	// that is irregular or forces a step aside. A place that no ray can enter from
	// the cell before it is a dead end too, so that cell promises nothing.
	stops plane
	// The next stop above here may be a jump point. In open country nine rays in
	// ten meet a dead end, and this bit spares casting them.
	promising plane
}

func newBitPair(words int) bitPair { return bitPair{make(plane, words), make(plane, words)} }

// blockWords bounds the work of an edit in a very long row: what lies beyond a
// place's block is not looked at, and counts as promising.
const blockWords = 256

// NewPlanes finds the stops of t.
func NewPlanes(t *moves.Table) *Planes {
	layout := t.BitPlanes()
	p := &Planes{movement: movementOf(t), bitPair: newBitPair(layout.Words), table: t, layout: layout, longest: max(t.Width, t.Height)}
	for sweeps := t.Sweeps; sweeps != 0; sweeps = sweeps.Rest() {
		p.plans[sweeps.First()] = p.plan(sweeps.First())
	}
	open := lattice.All
	if t.Hex() {
		open = lattice.Hexes
	}
	allOpen := [8]lattice.Set{open, open, open, open, open, open, open, open}
	for y := range t.Rows {
		for c, end := t.RowStart(y), t.RowStart(y)+lattice.Cell(t.Columns); c < end; c += 8 {
			if [8]lattice.Set(t.Steps[c:]) != [8]lattice.Set{} && [8]lattice.Set(t.Regular[c:]) != allOpen {
				p.addStops(c, open)
			}
		}
	}
	for i := layout.Words - 2; i >= 0; i-- {
		p.spreadPromise(i)
	}
	return p
}

// addStops sets the stops of eight cells. One with all the open steps has none.
func (p *Planes) addStops(first lattice.Cell, open lattice.Set) {
	at, steps, regular := p.table.Axial(first), (*[8]lattice.Set)(p.table.Steps[first:]), (*[8]lattice.Set)(p.table.Regular[first:])
	for i, here := range steps {
		if here == 0 || regular[i] == open {
			continue
		}
		var places [4]int
		p.layout.Locate(image.Pt(at.X+i, at.Y), &places)
		stops, closed := p.stopsOf(here, regular[i]), uint8(p.rays&^here)
		closed |= closed >> 1 & 1 // NE's plane is N's
		for _, place := range places {
			p.stops.add(place, stops&1)
			p.promising.add(place-1, stops>>1&1)
			p.stops.add(place+1, closed&1)
			stops, closed = stops>>2, closed>>2
		}
	}
}

// Update accounts for a change at c.
func (p *Planes) Update(c lattice.Cell) {
	at, steps := p.table.Axial(c), p.table.Steps[c]
	all := p.stopsOf(steps, p.table.Regular[c])
	for rays := p.rays; rays != 0; rays = rays.Rest() {
		d := rays.First()
		place, stop := p.layout.Place(d, at), all>>(d&^1)&jumpPoint
		if p.stops.has(place) != (stop != 0) || stop != 0 && p.promising.has(place-1) != (stop == jumpPoint) {
			p.setStop(place, stop)
		}
		if steps != 0 && !steps.Has(d) && !p.stops.has(place+1) {
			p.setStop(place+1, deadEnd)
		}
	}
}

func (p *Planes) setStop(place int, stop uint8) {
	p.stops.set(place, stop&1)
	p.promising.set(place-1, stop>>1)
	below := (place - 1) / 64
	p.spreadPromise(below)
	for below--; below >= 0 && p.spreadPromise(below); below-- {
		// In open country word after word has no stop, and takes the same promise.
		for fill := p.promising[below]; below%blockWords != 0 && p.stops[below]|p.stops[below-1] == 0; below-- {
			p.promising[below-1] = fill
		}
	}
}

// spreadPromise copies each promise that lies just below a stop of word i down
// to the stop before, and reports whether that changed anything.
func (p *Planes) spreadPromise(i int) bool {
	was, above := p.promising[i], p.promising[i+1]
	if (i+1)%blockWords == 0 {
		above = 1
	}
	open := ^(p.stops[i]>>1 | p.stops[i+1]<<63)
	now := was&^open | above<<63&open
	if open == ^uint64(0) {
		now, open = -(now >> 63), 0
	}
	for shift := 1; open != 0; shift *= 2 {
		now |= now >> shift & open
		open &= open >> shift
	}
	p.promising[i] = now
	return now != was
}
