package store

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

// Edge is the wall on an edge between two cells, or 0 for none. Its low four
// bits are the wall's height plus one.
type Edge uint8

// The flags of an Edge. Forward is east or south. A two-way wall has both
// Forward and Backward.
const (
	Solid Edge = 1 << (4 + iota)
	Opaque
	Forward
	Backward

	heightBits = Solid - 1
)

// WallOfHeight returns a wall with no flags set.
func WallOfHeight(height int) Edge { return Edge(height + 1) }

// Height returns the height of the wall.
func (e Edge) Height() int { return int(e&heightBits) - 1 }

// OneWay reports whether there is a wall that applies to one direction only.
func (e Edge) OneWay() bool { return (e&Forward == 0) != (e&Backward == 0) }

// Faces reports whether the wall stands in the way of a step that goes Forward
// or Backward. Given both, it reports whether it faces either.
func (e Edge) Faces(way Edge) bool { return e&way != 0 && e&(Solid|heightBits) > 1 }

// Census counts a map's walls, so that engines can choose a method at once.
type Census struct {
	All      int
	Ledges   int // one-way walls that stop something
	Jumpable int // walls that stop something and are not solid
}

func (c *Census) add(e Edge, n int) {
	if e == 0 {
		return
	}
	c.All += n
	if !e.Faces(Forward | Backward) {
		return
	}
	if e.OneWay() {
		c.Ledges += n
	}
	if e&Solid == 0 {
		c.Jumpable += n
	}
}

// Edges returns the layout of Vertical and Horizontal.
func (w *World) Edges() lattice.Edges { return lattice.Edges{Width: w.Width, Height: w.Height} }

// West returns the west edge of the cell x,y. x may be Width.
func (w *World) West(x, y int) Edge {
	if w.Vertical == nil {
		return 0
	}
	return w.Vertical[w.Edges().West(x, y)]
}

// North returns the north edge of the cell x,y. y may be Height.
func (w *World) North(x, y int) Edge {
	if w.Horizontal == nil {
		return 0
	}
	return w.Horizontal[w.Edges().North(x, y)]
}

// SetWest changes the west edge of the cell x,y. x may be Width.
func (w *World) SetWest(x, y int, e Edge) {
	if w.West(x, y) != e {
		w.makeEdges()
		w.replace(&w.Vertical[w.Edges().West(x, y)], e, image.Pt(min(x, w.Width-1), y))
	}
}

// SetNorth changes the north edge of the cell x,y. y may be Height.
func (w *World) SetNorth(x, y int, e Edge) {
	if w.North(x, y) != e {
		w.makeEdges()
		w.replace(&w.Horizontal[w.Edges().North(x, y)], e, image.Pt(x, min(y, w.Height-1)))
	}
}

func (w *World) makeEdges() {
	if w.Vertical == nil {
		west, north := w.Edges().Slots()
		w.Vertical, w.Horizontal = make([]Edge, west), make([]Edge, north)
	}
}

func (w *World) replace(slot *Edge, e Edge, beside image.Point) {
	w.Walls.add(*slot, -1)
	w.Walls.add(e, 1)
	*slot = e
	w.Log.record(beside)
}
