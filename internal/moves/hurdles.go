package moves

import (
	"image"

	"github.com/waysight/waysight/internal/store"
)

// updateHurdles records which steps from the cells in r are jumps.
func (t *Table) updateHurdles(r image.Rectangle) {
	if t.Hurdles == nil {
		if !t.HasJumps {
			return
		}
		t.Hurdles = make([]uint16, len(t.Steps))
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			p := image.Pt(x, y)
			t.Hurdles[t.Cell(p)] = t.hurdlesAt(p)
		}
	}
}

func (t *Table) hurdlesAt(p image.Point) uint16 {
	north, east, south, west := edgesOf(t.world, p.X, p.Y)
	c := t.Cell(p)
	if north|east|south|west == 0 || t.Price(c) == 0 {
		return 0
	}
	edges := [8]store.Edge{N: north, E: east, S: south, W: west}
	var hurdles uint16
	for s := faced(north, east, south, west); s != 0; s = s.Rest() {
		d := s.First()
		if edges[d]&store.Solid == 0 && t.world.Contains(p.Add(d.Delta())) && t.Price(c+t.Offset[d]) != 0 {
			hurdles |= uint16(edges[d].Height()) << (2 * d)
		}
	}
	return hurdles
}

func (t *Table) jumpsFrom(c Cell) Set {
	var jumps Set
	for d, h := N, t.Hurdles[c]; h != 0; d, h = d+2, h>>4 {
		if h&0xf != 0 {
			jumps |= d.Set()
		}
	}
	return jumps
}
