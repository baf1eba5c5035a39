package sight

import "image"

// Sees reports whether the view of q holds the cell to, in time proportional to
// the distance and without computing the view. A point off the map is a
// [*grid.PointError].
func (s *Scene) Sees(q Query, to image.Point) (bool, error) {
	radius2, err := s.accept("viewer", q)
	if err != nil {
		return false, err
	}
	if err := s.m.CheckPoint("target", to); err != nil {
		return false, err
	}
	o, d := &s.obstacles, to.Sub(q.From)
	switch {
	case to == q.From:
		return true, nil
	case o.isOpaque(q.From),
		int64(d.X)*int64(d.X)+int64(d.Y)*int64(d.Y) > radius2,
		q.Cone != nil && !q.Cone.wedge().keeps(d):
		return false, nil
	case o.isOpaque(to):
		return o.lit(q.From, to), nil
	}
	return o.sees(q.From, to), nil
}

// lit reports whether an opaque cell is one outward step from a seen clear one.
func (o *obstacles) lit(from, to image.Point) bool {
	back := image.Pt(to.X-sign(to.X-from.X), to.Y-sign(to.Y-from.Y))
	inRow, inColumn := image.Pt(back.X, to.Y), image.Pt(to.X, back.Y)
	return o.faces(inRow, to) && o.sees(from, inRow) ||
		o.faces(inColumn, to) && o.sees(from, inColumn) ||
		o.faces(back, inRow) && o.faces(back, inColumn) && o.sees(from, back)
}

// faces reports whether p is clear, and has an opaque neighbour in plain sight.
func (o *obstacles) faces(p, neighbour image.Point) bool {
	return !o.isOpaque(p) && o.isOpaque(neighbour) && !o.wallBetween(p, neighbour)
}

// sees reports whether two clear cells see each other.
func (o *obstacles) sees(from, to image.Point) bool {
	return o.walk(from, to, 1, nil).by == nothing || o.walk(from, to, -1, nil).by == nothing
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

// walk follows the segment from a clear cell to another cell, shifted to the side
// by hair, which is 1 or -1, until it meets an obstacle. If line is not nil, it
// gets the later cells whose diamonds the segment crosses: those of Bresenham's
// line, with ties broken by the hair.
func (o *obstacles) walk(from, to image.Point, hair int, line *Line) stop {
	sx, sy := sign(to.X-from.X), sign(to.Y-from.Y)
	dx, dy := (to.X-from.X)*sx, (to.Y-from.Y)*sy
	diamond := 2 * max(dx, dy)
	// off is four times the cross product of the segment and p's centre, plus
	// the hair. It is odd, so the segment never meets a corner or a midpoint.
	for p, off := from, hair; p != to; {
		last := p
		if off+2*(dy-dx) < 0 {
			p.X, off = p.X+sx, off+4*dy
		} else {
			p.Y, off = p.Y+sy, off-4*dx
		}
		if o.wallBetween(last, p) {
			return stop{opaqueWall, last, p}
		}
		if o.isOpaque(p) {
			// The only way through is outside the cell's diamond, by a cut corner.
			side := sign(off)
			if off*side < diamond || !o.cut.has(o.index(p.X+max(-side*sx, 0), p.Y+max(side*sy, 0))) {
				return stop{opaqueCell, last, p}
			}
		} else if line != nil && max(off, -off) < diamond {
			line.cells = append(line.cells, p)
		}
	}
	return stop{}
}

func sign(n int) int { return min(max(n, -1), 1) }
