package moves

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/store"
)

// Heights tells what a cell's legal steps jump. The height of the wall in
// direction d is in bits 4d to 4d+3.
type Heights uint32

// Of returns the height of the wall that a legal step jumps, or 0.
func (h Heights) Of(d lattice.Dir) int { return int(h >> (4 * (d & 7)) & 0xf) }

func (h Heights) steps() (jumps lattice.Set) {
	for d := lattice.N; h != 0; d, h = d+1, h>>4 {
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
	if t.Hex() {
		at := func(d lattice.Dir, way store.Edge) Heights { return height(t.world.Edge(p, d), way) << (4 * d) }
		return at(lattice.N, backward) | at(lattice.NE, backward) | at(lattice.W, backward) |
			at(lattice.S, forward) | at(lattice.SW, forward) | at(lattice.E, forward)
	}
	north, east, south, west := edgesOf(t.world, p.X, p.Y)
	return height(north, backward) | height(east, forward)<<8 | height(south, forward)<<16 | height(west, backward)<<24
}

func (t *Table) hasJumps() bool { return t.Size == 1 && t.CanJump && t.world.Walls.Jumpable > 0 }

// legalJumps returns the Heights of a cell, without those that start or end where
// the unit cannot stand.
func (t *Table) legalJumps(c lattice.Cell) Heights {
	if t.Price(c) == 0 {
		return 0
	}
	heights := t.Heights(c, false)
	for s := heights.steps(); s != 0; s = s.Rest() {
		if d := s.First(); !t.HasAxial(t.Axial(c).Add(d.Delta())) || t.Price(c+t.Offset[d]) == 0 {
			heights &^= 0xf << (4 * d)
		}
	}
	return heights
}
