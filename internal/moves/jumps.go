package moves

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/store"
)

func (t *Table) hasJumps() bool { return t.Size == 1 && t.CanJump && t.world.Walls.Jumpable > 0 }

// updateJumps records which steps from the cells in r are jumps.
func (t *Table) updateJumps(r image.Rectangle) {
	if t.jumps == nil {
		if !t.Has(Jumps) {
			return
		}
		t.jumps = make([]uint16, len(t.Steps))
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			p := image.Pt(x, y)
			t.jumps[t.Cell(p)] = t.jumpsAt(p)
		}
	}
}

func (t *Table) jumpsAt(p image.Point) uint16 {
	north, east, south, west := edgesOf(t.world, p.X, p.Y)
	c := t.Cell(p)
	if north|east|south|west == 0 || t.Price(c) == 0 {
		return 0
	}
	edges := [8]store.Edge{lattice.N: north, lattice.E: east, lattice.S: south, lattice.W: west}
	var heights uint16
	for s := faced(north, east, south, west); s != 0; s = s.Rest() {
		d := s.First()
		if edges[d]&store.Solid == 0 && t.world.Contains(p.Add(d.Delta())) && t.Price(c+t.Offset[d]) != 0 {
			heights |= uint16(edges[d].Height()) << (2 * d)
		}
	}
	return heights
}

func (t *Table) jumpsFrom(c lattice.Cell) lattice.Set {
	var jumps lattice.Set
	for d, h := lattice.N, t.jumps[c]; h != 0; d, h = d+2, h>>4 {
		if h&0xf != 0 {
			jumps |= d.Set()
		}
	}
	return jumps
}

// JumpHeight returns the height of the wall that a legal step jumps, or 0.
func (t *Table) JumpHeight(from lattice.Cell, d lattice.Dir) int {
	if t.jumps == nil {
		return 0
	}
	return int(t.jumps[from] & heightBits[d&7] >> (2 * (d & 7)))
}

var heightBits = [8]uint16{lattice.N: 0xf, lattice.E: 0xf0, lattice.S: 0xf00, lattice.W: 0xf000}
