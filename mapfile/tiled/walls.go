package tiled

import (
	"image"
	"iter"
	"math/bits"

	"github.com/waysight/waysight/grid"
)

// edge is one side of a cell, and the cell beyond it.
type edge struct {
	cell, beyond image.Point
	side         grid.Dir
}

// marked yields each edge that a plane marks, but for those on the border, where
// there is no step to stop.
func (c *canvas) marked(plane []sides) iter.Seq[edge] {
	return func(yield func(edge) bool) {
		for y := range len(plane) / c.width {
			for x, s := range plane[y*c.width:][:c.width] {
				for ; s != 0; s &= s - 1 {
					e := edge{cell: image.Pt(x, y), side: grid.Dir(bits.TrailingZeros8(uint8(s)))}
					if e.beyond = c.layout.FromAxial(c.layout.ToAxial(e.cell).Add(c.steps[e.side])); e.beyond.In(c.bounds()) && !yield(e) {
						return
					}
				}
			}
		}
	}
}

// buildWalls returns how many come from thin shapes. Those replace a ledge.
func (c *canvas) buildWalls(m *grid.Map) (thin int, err error) {
	for e := range c.marked(c.ledges) {
		opposed := c.ledges[e.beyond.Y*c.width+e.beyond.X]>>e.side.Opposite()&1 != 0
		if err := m.SetWall(e.beyond, e.side.Opposite(), grid.Fence.WithSolid(true).WithOneWay(!opposed)); err != nil {
			return 0, err
		}
	}
	terrains := m.Terrains()
	for e := range c.marked(c.cuts) {
		if terrains[m.TerrainIndex(e.cell)].Blocked || terrains[m.TerrainIndex(e.beyond)].Blocked {
			continue
		}
		if err := m.SetWall(e.cell, e.side, grid.Wall{}.WithSolid(true)); err != nil {
			return 0, err
		}
		thin++
	}
	return thin, nil
}
