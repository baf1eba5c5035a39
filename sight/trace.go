package sight

import (
	"errors"
	"image"

	"github.com/waysight/waysight/grid"
)

// Line is the way of a shot, and what it hits. The zero Line is empty and ready
// for use, and a Line that is used again keeps its memory.
type Line struct {
	cells []image.Point
	hit   obstacle
	cell  image.Point
	wall  grid.PlacedWall
}

// Cells returns the cells that the shot passes, from the shooter's on. Each is a
// neighbour of the last, diagonals included; on hexes they share a side. The slice
// is valid until the Line is used again.
func (l *Line) Cells() []image.Point {
	if l == nil {
		return nil
	}
	return l.cells
}

// HitCell returns the opaque cell that stopped the shot, if one did. It touches
// the last of the Cells, or is that cell if the shooter's own is opaque.
func (l *Line) HitCell() (image.Point, bool) {
	if l == nil {
		return image.Point{}, false
	}
	return l.cell, l.hit == opaqueCell
}

// HitWall returns the opaque wall that stopped the shot, if one did. It is on a
// side of the last of the Cells, and is given as [grid.Map.Wall] gives it there.
func (l *Line) HitWall() (grid.PlacedWall, bool) {
	if l == nil {
		return grid.PlacedWall{}, false
	}
	return l.wall, l.hit == opaqueWall
}

// Trace replaces the content of line with the way of a shot, which ends at to or
// before the first obstacle. Between clear cells it hits nothing exactly when
// they see each other, and the line back is then the same one reversed. A shot
// at an opaque cell hits that cell unless something else is in the way, and one
// from an opaque cell hits that. A shot at another floor hits, at the latest, the
// cell just beyond the edge of its own.
//
// It takes time in proportion to the distance, and once line has grown it
// allocates nothing. A point off the map is a [*grid.PointError]. After an error
// line is empty.
func (s *Scene) Trace(from, to image.Point, line *Line) error {
	if line == nil {
		return errors.New("the Line to fill is nil")
	}
	*line = Line{cells: line.cells[:0]}
	if _, err := s.accept("viewer", Query{From: from}); err != nil {
		return err
	}
	if err := s.m.CheckPoint("target", to); err != nil {
		return err
	}
	line.cells = append(line.cells, from)
	if s.isOpaque(from) {
		line.hit, line.cell = opaqueCell, from
		return nil
	}
	end := s.shoot(from, to, line)
	switch line.hit = end.by; end.by {
	case opaqueCell:
		line.cell = end.into
	case opaqueWall:
		// The segment may only have clipped the cell before the wall.
		if line.cells[len(line.cells)-1] != end.from {
			line.cells = append(line.cells, end.from)
		}
		side := grid.North
		for s.m.Layout().Neighbor(end.from, side) != end.into {
			side++
		}
		line.wall, _ = s.m.Wall(end.from, side)
	}
	return nil
}

// shoot continues a line that holds only from, on whichever side of the segment
// gets further.
func (s *Scene) shoot(from, to image.Point, line *Line) stop {
	o := s.geometry
	// A hair's sign goes with the direction, so this tries the same side first
	// from either end.
	hair := 1
	if precedes(to, from) {
		hair = -1
	}
	end := o.walk(from, to, hair, line)
	if end.by == nothing {
		return end
	}
	if other := o.walk(from, to, -hair, nil); other.by != nothing && o.progress(from, to, other) <= o.progress(from, to, end) {
		return end
	}
	line.cells = line.cells[:1]
	return o.walk(from, to, -hair, line)
}

// stop is how a walk ended. Unless by nothing, that was on the step from one cell
// into another that shares a side with it.
type stop struct {
	by         obstacle
	from, into image.Point
}

type obstacle uint8

const (
	nothing obstacle = iota
	opaqueWall
	opaqueCell
)
