package store

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

// Edge is the wall on an edge between two cells, or 0 for none. Its low four
// bits are the wall's height plus one.
type Edge uint8

// The flags of an Edge. Forward is as in [lattice.Forward]. A two-way wall has both
// Forward and Backward.
const (
	Solid Edge = 1 << (4 + iota)
	Opaque
	Forward
	Backward

	heightBits = Solid - 1
)

// Way returns Forward or Backward, for a step through a side.
func Way(d lattice.Dir) Edge {
	if lattice.Forward.Has(d) {
		return Forward
	}
	return Backward
}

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

// Edges returns the layout of the planes of edges.
func (w *World) Edges() lattice.Edges { return lattice.Edges{Width: w.Width, Height: w.Height} }

// Edge returns the edge that a step through a side crosses, from a point on the map.
func (w *World) Edge(p image.Point, d lattice.Dir) Edge {
	if w.Walls.All == 0 {
		return 0
	}
	return *w.slot(p, d)
}

// SetEdge changes that edge.
func (w *World) SetEdge(p image.Point, d lattice.Dir, e Edge) {
	if w.Edge(p, d) == e {
		return
	}
	w.makeEdges()
	slot := w.slot(p, d)
	w.Walls.add(*slot, -1)
	w.Walls.add(e, 1)
	*slot = e
	if beyond := w.Layout.Neighbour(p, d); lattice.Forward.Has(d) && w.Contains(beyond) {
		p = beyond
	}
	w.Log.record(p)
}

func (w *World) slot(p image.Point, d lattice.Dir) *Edge {
	if w.Layout.Hex() {
		return &w.HexEdges[w.Edges().Hex(w.Layout, p, d)]
	}
	if lattice.Forward.Has(d) {
		p = p.Add(d.Delta())
	}
	if d == lattice.E || d == lattice.W {
		return &w.Vertical[w.Edges().West(p.X, p.Y)]
	}
	return &w.Horizontal[w.Edges().North(p.X, p.Y)]
}

func (w *World) makeEdges() {
	switch {
	case w.Vertical != nil || w.HexEdges != nil:
	case w.Layout.Hex():
		w.HexEdges = make([]Edge, w.Edges().HexSlots())
	default:
		west, north := w.Edges().Slots()
		w.Vertical, w.Horizontal = make([]Edge, west), make([]Edge, north)
	}
}

// West returns the west edge of the square x,y. x may be Width.
func (w *World) West(x, y int) Edge {
	if w.Vertical == nil {
		return 0
	}
	return w.Vertical[w.Edges().West(x, y)]
}

// North returns the north edge of the square x,y. y may be Height.
func (w *World) North(x, y int) Edge {
	if w.Horizontal == nil {
		return 0
	}
	return w.Horizontal[w.Edges().North(x, y)]
}
