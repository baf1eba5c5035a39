package grid

import (
	"fmt"
	"image"
	"iter"

	"github.com/waysight/waysight/internal/lattice"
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
		return fmt.Errorf("wall at %s %v: height %d is not between 0 and %d", m.describe(p), side, h, MaxWallHeight)
	}
	return m.setEdge(p, side, w.pack(m.Layout().step(side)))
}

// RemoveWall removes the wall, if any, on one side of the cell at p.
func (m *Map) RemoveWall(p image.Point, side Dir) error { return m.setEdge(p, side, 0) }

// Wall returns the wall on one side of the cell at p, if there is one. A
// one-way wall that stops the step into p comes back placed at the neighbour.
func (m *Map) Wall(p image.Point, side Dir) (PlacedWall, bool) {
	w, l := m.world(), m.Layout()
	if w.Walls.All == 0 || !w.Holds(p) || !l.hasSide(side) {
		return PlacedWall{}, false
	}
	e := w.Edge(p, l.step(side))
	if e == 0 {
		return PlacedWall{}, false
	}
	if e&store.Way(l.step(side)) == 0 {
		p, side = l.Neighbor(p, side), side.Opposite()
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
		l := m.Layout()
		var earlier, later []Dir
		for _, side := range l.sides() {
			if lattice.Forward.Has(l.step(side)) {
				later = append(later, side)
			} else {
				earlier = append(earlier, side)
			}
		}
		// Each cell has the walls of its later sides, and on a border those of its earlier ones first.
		for p := range lattice.Points(m.Bounds()) {
			for _, side := range earlier {
				if w, ok := m.Wall(p, side); ok && !m.world().Holds(l.Neighbor(p, side)) && !yield(w) {
					return
				}
			}
			for _, side := range later {
				if w, ok := m.Wall(p, side); ok && !yield(w) {
					return
				}
			}
		}
	}
}

func (m *Map) setEdge(p image.Point, side Dir, e store.Edge) error {
	if err := m.CheckPoint("wall at", p); err != nil {
		return err
	}
	if err := m.Layout().checkSide(side); err != nil {
		return err
	}
	m.world().SetEdge(p, m.Layout().step(side), e)
	return nil
}
