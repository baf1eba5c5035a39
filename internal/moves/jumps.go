package moves

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/store"
)

// Heights tells what a cell's legal steps jump. The height of the wall in
// straight direction d is in bits 2d to 2d+3.
type Heights uint16

// Of returns the height of the wall that a legal step jumps, or 0.
func (h Heights) Of(d lattice.Dir) int { return int(h & heightBits[d&7] >> (2 * (d & 7))) }

var heightBits = [8]Heights{lattice.N: 0xf, lattice.E: 0xf0, lattice.S: 0xf00, lattice.W: 0xf000}

func (h Heights) steps() (jumps lattice.Set) {
	for d := lattice.N; h != 0; d, h = d+2, h>>4 {
		if h&0xf != 0 {
			jumps |= d.Set()
		}
	}
	return jumps
}

// Heights returns what the steps from c jump or, if inbound, the steps to c
// from each direction.
func (t *Table) Heights(c lattice.Cell, inbound bool) Heights {
	if t.Features&Jumps == 0 {
		return 0
	}
	return t.readHeights(c, inbound)
}

func (t *Table) readHeights(c lattice.Cell, inbound bool) Heights {
	p, forward, backward := t.Point(c), store.Forward, store.Backward
	if inbound {
		forward, backward = backward, forward
	}
	height := func(e, way store.Edge) Heights {
		if e&(way|store.Solid) != way {
			return 0
		}
		return Heights(e.Height())
	}
	north, east, south, west := edgesOf(t.world, p.X, p.Y)
	return height(north, backward) | height(east, forward)<<4 | height(south, forward)<<8 | height(west, backward)<<12
}

func (t *Table) hasJumps() bool { return t.Size == 1 && t.CanJump && t.world.Walls.Jumpable > 0 }

// legalJumps returns the Heights of a cell, without those that start or end where
// the unit cannot stand.
func (t *Table) legalJumps(p image.Point) Heights {
	c := t.Cell(p)
	if p.X >= t.Width || t.Price(c) == 0 {
		return 0
	}
	heights := t.Heights(c, false)
	for s := heights.steps(); s != 0; s = s.Rest() {
		if d := s.First(); !t.world.Contains(p.Add(d.Delta())) || t.Price(c+t.Offset[d]) == 0 {
			heights &^= heightBits[d]
		}
	}
	return heights
}
