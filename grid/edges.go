package grid

import (
	"fmt"
	"image"
	"iter"

	"github.com/waysight/waysight/internal/store"
)

// PlacedWall is a wall and where it stands. If the wall is one-way, it stops
// the step that leaves At through Side.
type PlacedWall struct {
	At   image.Point
	Side Dir
	Wall Wall
}

// SetWall builds w on one side of the cell at p, in place of any wall there.
// A wall on the border is kept and drawn, but stops nothing more.
func (m *Map) SetWall(p image.Point, side Dir, w Wall) error {
	if h := w.Height(); h < 0 || h > MaxWallHeight {
		return fmt.Errorf("wall at %d,%d %v: height %d is not between 0 and %d", p.X, p.Y, side, h, MaxWallHeight)
	}
	return m.setEdge(p, side, w.pack(side))
}

// RemoveWall removes the wall, if any, on one side of the cell at p.
func (m *Map) RemoveWall(p image.Point, side Dir) error { return m.setEdge(p, side, 0) }

// Wall returns the wall on one side of the cell at p, if there is one. A
// one-way wall that stops the step into p comes back placed at the neighbour.
func (m *Map) Wall(p image.Point, side Dir) (PlacedWall, bool) {
	if !m.world().Contains(p) || side > West {
		return PlacedWall{}, false
	}
	e := m.edge(p, side)
	if e == 0 {
		return PlacedWall{}, false
	}
	if e&wayOut(side) == 0 {
		p, side = p.Add(side.Step()), side.Opposite()
	}
	return PlacedWall{p, side, unpack(e)}, true
}

// WallCount returns the number of walls.
func (m *Map) WallCount() int { return m.world().Walls.All }

// Walls yields each wall once, row by row.
func (m *Map) Walls() iter.Seq[PlacedWall] {
	return func(yield func(PlacedWall) bool) {
		if m.WallCount() == 0 {
			return
		}
		visit := func(p image.Point, side Dir) bool {
			w, ok := m.Wall(p, side)
			return !ok || yield(w)
		}
		for y := range m.Height() {
			for x := range m.Width() {
				p := image.Pt(x, y)
				if y == 0 && !visit(p, North) || x == 0 && !visit(p, West) || !visit(p, East) || !visit(p, South) {
					return
				}
			}
		}
	}
}

func (m *Map) edge(p image.Point, side Dir) store.Edge {
	x, y := edgeOwner(p, side)
	if side == East || side == West {
		return m.world().West(x, y)
	}
	return m.world().North(x, y)
}

func (m *Map) setEdge(p image.Point, side Dir, e store.Edge) error {
	if err := m.CheckPoint("wall at", p); err != nil {
		return err
	}
	if err := side.check(); err != nil {
		return err
	}
	x, y := edgeOwner(p, side)
	if side == East || side == West {
		m.world().SetWest(x, y, e)
	} else {
		m.world().SetNorth(x, y, e)
	}
	return nil
}

// edgeOwner returns the cell that has this edge on its north or west.
func edgeOwner(p image.Point, side Dir) (x, y int) {
	if side == East || side == South {
		p = p.Add(side.Step())
	}
	return p.X, p.Y
}
