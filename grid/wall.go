package grid

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/store"
)

// MaxWallHeight is the height of the tallest wall.
const MaxWallHeight = 9

// Wall is a thin wall on the edge between two cells. The zero Wall is the
// ordinary one: of height 1, opaque, not solid, and in the way from both
// sides. Derive others from it, as in grid.Wall{}.WithHeight(2).
type Wall struct {
	extraHeight int
	solid       bool
	seeThrough  bool
	oneWay      bool
}

// Common walls.
var (
	// Fence stops movement but not sight.
	Fence = Wall{}.WithOpaque(false)
	// Ledge is a Fence that stops only the step that leaves its cell through its side.
	Ledge = Fence.WithOneWay(true)
	// Curtain stops sight but not movement.
	Curtain = Wall{}.WithHeight(0)
)

// Height returns what the cost of a jump is multiplied by, from 0 to
// [MaxWallHeight]. A wall of height 0 stops nobody, unless it is solid.
func (w Wall) Height() int { return w.extraHeight + 1 }

// Solid reports whether the wall stops everybody and cannot be jumped.
func (w Wall) Solid() bool { return w.solid }

// Opaque reports whether the wall stops sight, which it does both ways.
func (w Wall) Opaque() bool { return !w.seeThrough }

// OneWay reports whether the wall stops only the step that leaves the cell it
// was set at.
func (w Wall) OneWay() bool { return w.oneWay }

// WithHeight returns w with another [Wall.Height].
func (w Wall) WithHeight(height int) Wall {
	w.extraHeight = height - 1
	return w
}

// WithSolid returns w with another [Wall.Solid].
func (w Wall) WithSolid(solid bool) Wall {
	w.solid = solid
	return w
}

// WithOpaque returns w with another [Wall.Opaque].
func (w Wall) WithOpaque(opaque bool) Wall {
	w.seeThrough = !opaque
	return w
}

// WithOneWay returns w with another [Wall.OneWay].
func (w Wall) WithOneWay(oneWay bool) Wall {
	w.oneWay = oneWay
	return w
}

// pack returns the stored form of w when it is set across a step from a cell.
func (w Wall) pack(step lattice.Dir) store.Edge {
	e := store.WallOfHeight(w.Height())
	if w.solid {
		e |= store.Solid
	}
	if !w.seeThrough {
		e |= store.Opaque
	}
	if w.oneWay {
		return e | store.Way(step)
	}
	return e | store.Forward | store.Backward
}

func unpack(e store.Edge) Wall {
	return Wall{
		extraHeight: e.Height() - 1,
		solid:       e&store.Solid != 0,
		seeThrough:  e&store.Opaque == 0,
		oneWay:      e.OneWay(),
	}
}
