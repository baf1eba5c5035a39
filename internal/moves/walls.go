package moves

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/store"
)

// Faced returns the steps through a side of p that a wall is in the way of.
func Faced(w *store.World, p image.Point) (s lattice.Set) {
	switch {
	case w.Walls.All == 0:
	case w.Layout.Hex():
		for sides := lattice.Hexes; sides != 0; sides = sides.Rest() {
			if d := sides.First(); w.Edge(p, d).Faces(store.Way(d)) {
				s |= d.Set()
			}
		}
	default:
		return faced(edgesOf(w, p.X, p.Y))
	}
	return s
}

// edgesOf returns the north, east, south and west edges of a square.
func edgesOf(w *store.World, x, y int) (north, east, south, west store.Edge) {
	slot := w.Edges()
	return w.Horizontal[slot.North(x, y)], w.Vertical[slot.West(x+1, y)], w.Horizontal[slot.North(x, y+1)], w.Vertical[slot.West(x, y)]
}

// faced returns the straight steps that the walls around a square face.
func faced(north, east, south, west store.Edge) lattice.Set {
	var s lattice.Set
	if north.Faces(store.Backward) {
		s |= 1 << lattice.N
	}
	if east.Faces(store.Forward) {
		s |= 1 << lattice.E
	}
	if south.Faces(store.Forward) {
		s |= 1 << lattice.S
	}
	if west.Faces(store.Backward) {
		s |= 1 << lattice.W
	}
	return s
}
