package sight

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

func (h *hexes) viewHolds(from, to image.Point) bool {
	if !h.isOpaque(to) {
		return h.sees(from, to)
	}
	distance := h.layout.Steps(from, to)
	for _, step := range lattice.HexSteps {
		if p, ok := h.facing(to, step); ok && h.layout.Steps(from, p) <= distance && h.sees(from, p) {
			return true
		}
	}
	return false
}

// facing returns the cell one step from p, and whether it is clear and has p in
// plain sight.
func (h *hexes) facing(p image.Point, step lattice.Dir) (image.Point, bool) {
	next := h.layout.Neighbour(p, step)
	return next, !h.isOpaque(next) && !h.wallOn(p, step)
}

// sees reports whether two clear cells see each other.
func (h *hexes) sees(from, to image.Point) bool {
	return h.walk(from, to, 1, nil).by == nothing || h.walk(from, to, -1, nil).by == nothing
}

// walk gives line every cell that the segment crosses. It leaves each by the side
// that faces most nearly its own way, or by one next to that.
func (h *hexes) walk(from, to image.Point, hair int, line *Line) stop {
	at := h.layout.ToAxial(from)
	d := h.layout.ToAxial(to).Sub(at)
	ahead := lattice.N
	for _, step := range lattice.HexSteps {
		if hexDot(d, step.Delta()) > hexDot(d, ahead.Delta()) {
			ahead = step
		}
	}
	left, right := ahead.HexTurn(-1), ahead.HexTurn(1)
	// off is six times the cross product of the segment and p's centre, plus the hair.
	// A corner is a third of two steps from the centre, so the sum is odd for each.
	leftCorner, rightCorner := 2*cross(d, ahead.Delta().Add(left.Delta())), 2*cross(d, ahead.Delta().Add(right.Delta()))
	for p, off := from, hair; p != to; {
		last, step := p, ahead
		if off+leftCorner > 0 {
			step = left
		} else if off+rightCorner < 0 {
			step = right
		}
		at, off = at.Add(step.Delta()), off+6*cross(d, step.Delta())
		switch p = h.layout.FromAxial(at); {
		case h.wallOn(last, step):
			return stop{opaqueWall, last, p}
		case h.isOpaque(p):
			return stop{opaqueCell, last, p}
		case line != nil:
			line.cells = append(line.cells, p)
		}
	}
	return stop{}
}

// progress is the part of the segment that lies before the side where the walk
// ended. A shot rather hits its target, and never what it grazes outside the map.
func (h *hexes) progress(from, to image.Point, end stop) float64 {
	switch floors := h.world.FloorBounds(from.Y).Union(h.world.FloorBounds(to.Y)); {
	case !end.into.In(floors):
		return 0
	case end.into == to && end.by == opaqueCell:
		return 1
	}
	offset := func(p image.Point) image.Point { return h.layout.ToAxial(p).Sub(h.layout.ToAxial(from)) }
	last, next := offset(end.from), offset(end.into)
	step := next.Sub(last)
	return float64(hexDot(last.Add(next), step)) / float64(2*hexDot(offset(to), step))
}

// hexDot returns twice the dot product of two vectors in axial coordinates.
func hexDot(a, b image.Point) int { return a.X*(2*b.X+b.Y) + a.Y*(2*b.Y+b.X) }

// cross is positive if b points to the right of a.
func cross(a, b image.Point) int { return a.X*b.Y - a.Y*b.X }
