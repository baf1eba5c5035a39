package sight

import "image"

func (o *squares) viewHolds(from, to image.Point) bool {
	if o.isOpaque(to) {
		return o.lit(from, to)
	}
	return o.sees(from, to)
}

// lit reports whether an opaque cell is one outward step from a seen clear one.
func (o *squares) lit(from, to image.Point) bool {
	back := image.Pt(to.X-sign(to.X-from.X), to.Y-sign(to.Y-from.Y))
	inRow, inColumn := image.Pt(back.X, to.Y), image.Pt(to.X, back.Y)
	return o.faces(inRow, to) && o.sees(from, inRow) ||
		o.faces(inColumn, to) && o.sees(from, inColumn) ||
		o.faces(back, inRow) && o.faces(back, inColumn) && o.sees(from, back)
}

// faces reports whether p is clear, and has an opaque neighbour in plain sight.
func (o *squares) faces(p, neighbour image.Point) bool {
	return !o.isOpaque(p) && o.isOpaque(neighbour) && !o.wallBetween(p, neighbour)
}

// sees reports whether two clear cells see each other.
func (o *squares) sees(from, to image.Point) bool {
	return o.walk(from, to, 1, nil).by == nothing || o.walk(from, to, -1, nil).by == nothing
}

// walk gives line the cells whose diamonds the segment crosses: those of
// Bresenham's line, with ties broken by the hair.
func (o *squares) walk(from, to image.Point, hair int, line *Line) stop {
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

// progress counts the edges and cells that the walk came to.
func (*squares) progress(from, _ image.Point, end stop) float64 {
	d := end.into.Sub(from)
	n := 2 * (max(d.X, -d.X) + max(d.Y, -d.Y))
	if end.by == opaqueWall {
		n--
	}
	return float64(n)
}

func sign(n int) int { return min(max(n, -1), 1) }
