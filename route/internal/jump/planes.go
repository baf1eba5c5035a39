// Package jump is jump point search: A* that passes over every cell where no
// cheapest path has to turn. It is exact for a canonical table.
package jump

import (
	"encoding/binary"
	"image"
	"math/bits"

	"github.com/waysight/waysight/route/internal/moves"
)

// Planes has a bit for each cell and straight direction, set where a move in
// that direction has to stop: it can go no further, or a step aside is forced.
// Each direction's plane is laid out so that the move runs up through the
// bits, and one scan serves all four.
type Planes struct {
	table  *moves.Table
	bits   []byte
	layout [4]layout
}

// layout places the cells of one plane.
type layout struct{ origin, perX, perY int }

func (l *layout) place(p image.Point) int { return l.origin + l.move(p) }

func (l *layout) move(v image.Point) int { return v.X*l.perX + v.Y*l.perY }

// stops gives, for a cell's steps, the straight moves that stop there.
var stops = func() (table [256]moves.Set) {
	for i := range table {
		for d := moves.N; d < moves.None; d += 2 {
			if steps := moves.Set(i); !steps.Has(d) || moves.Forced(d, steps) != 0 {
				table[i] |= d.Set()
			}
		}
	}
	return table
}()

// NewPlanes finds the stops of t.
func NewPlanes(t *moves.Table) *Planes {
	row, column := t.Width|8, t.Height|8 // not powers of two, which would share cache sets
	across, down := row*t.Height, column*t.Width
	p := &Planes{table: t, bits: make([]byte, (2*across+2*down)/8+9), layout: [4]layout{
		moves.E / 2: {0, 1, row},
		moves.W / 2: {across + t.Width - 1, -1, row},
		moves.S / 2: {2 * across, column, 1},
		moves.N / 2: {2*across + down + t.Height - 1, column, -1},
	}}
	for y := range t.Height {
		for x, steps := range t.Steps[t.Cell(image.Pt(0, y)):][:t.Width] {
			if steps != 0 && steps != moves.All { // no move enters the one or stops at the other
				p.mark(image.Pt(x, y), stops[steps])
			}
		}
	}
	return p
}

func (p *Planes) mark(at image.Point, stopped moves.Set) {
	for i := range p.layout {
		place := p.layout[i].place(at)
		p.bits[place>>3] = p.bits[place>>3]&^(1<<(place&7)) | byte(stopped>>(2*i)&1)<<(place&7)
	}
}

// Update accounts for a change in the steps from c.
func (p *Planes) Update(c moves.Cell) { p.mark(p.table.Point(c), stops[p.table.Steps[c]]) }

// window is how many cells one load of a plane is sure to cover.
const window = 56

// Run returns how many steps the straight move from a place takes to its next
// stop, or a number above reach if that comes first. The first step must be legal.
func (p *Planes) run(place, reach int) int {
	for n := 1; ; n += window {
		at := place + n
		if word := binary.LittleEndian.Uint64(p.bits[at>>3:]) >> (at & 7); word != 0 {
			return n + bits.TrailingZeros64(word)
		}
		if n > reach {
			return n
		}
	}
}
