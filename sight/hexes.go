package sight

import (
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/store"
)

// hexes is the geometry of hexagons. Its planes always hold pointy-topped rows:
// flat-topped hexes are flipped, so that their columns are rows.
type hexes struct {
	obstacles
	ruler

	layout       lattice.Layout
	width        int // of a flipped row
	upper, lower slants
}

// slants is the opaque walls on the two upper sides of each cell, or the two lower.
type slants struct{ west, east plane }

func newHexes(m *grid.Map) *hexes {
	l := store.Of(m).Layout
	size := l.Flip(m.Bounds().Max)
	h := &hexes{obstacles: newObstacles(m, size.X, size.Y), ruler: newRuler(2*size.X+4, 3*size.Y), layout: l, width: size.X}
	h.upper, h.lower = slants{h.newPlane(), h.newPlane()}, slants{h.newPlane(), h.newPlane()}
	return h
}

// bit returns the bit of a cell of the map.
func (h *hexes) bit(p image.Point) int {
	p = h.layout.Flip(p)
	return h.index(p.X, p.Y)
}

// isOpaque also takes a point just off the map, which is.
func (h *hexes) isOpaque(p image.Point) bool { return !h.world.Contains(p) || h.opaque.has(h.bit(p)) }

// wallOn reports whether a step from p crosses an opaque wall.
func (h *hexes) wallOn(p image.Point, step lattice.Dir) bool {
	return h.world.Edge(p, step)&store.Opaque != 0
}

func (h *hexes) lanes(p, q image.Point) lanes {
	step := lattice.Toward(h.layout.ToAxial(q).Sub(h.layout.ToAxial(p)))
	return bothLanes * lanes(bitIf(!h.isOpaque(p) && !h.isOpaque(q) && !h.wallOn(p, step)))
}

func (*hexes) area(radius2 int64, most int) int {
	reach := int64(lattice.FloorSqrt(radius2))
	return int(min(3*reach*(reach+1)+1, int64(most)))
}

// Rebuild implements [store.Derived].
func (h *hexes) Rebuild() {
	for _, p := range [...]plane{h.opaque, h.west, h.stop, h.upper.west, h.upper.east, h.lower.west, h.lower.east} {
		clear(p)
	}
	w := h.world
	for y := range w.Height {
		for x, kind := range w.Row(y) {
			if w.Walls.All > 0 {
				h.derive(image.Pt(x, y))
			} else if w.Kinds[kind].Opaque {
				h.opaque.set(h.bit(image.Pt(x, y)))
			}
		}
	}
	if w.Walls.All == 0 {
		copy(h.stop, h.opaque)
	}
}

// Patch implements [store.Derived].
func (h *hexes) Patch(p image.Point) {
	h.derive(p)
	for _, step := range lattice.HexSteps {
		if next := h.layout.Neighbour(p, step); h.world.Contains(next) {
			h.derive(next)
		}
	}
}

// PatchCost implements [store.Derived].
func (*hexes) PatchCost() int64 { return 32 }

// derive recomputes the bits of one cell.
func (h *hexes) derive(p image.Point) {
	i, opaque, west := h.bit(p), h.world.Kinds[h.world.Row(p.Y)[p.X]].Opaque, h.wallOn(p, lattice.W)
	h.opaque.put(i, opaque)
	h.west.put(i, west)
	h.stop.put(i, opaque || west)
	h.upper.west.put(i, h.wallOn(p, lattice.N))
	h.upper.east.put(i, h.wallOn(p, lattice.NE))
	h.lower.west.put(i, h.wallOn(p, lattice.SW))
	h.lower.east.put(i, h.wallOn(p, lattice.S))
}
