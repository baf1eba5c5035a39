package sight

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

func (h *hexes) look(from image.Point, radius2 int64, v *View) {
	rows := h.flipped(v)
	h.lookInRows(from, lattice.FloorSqrt(radius2), rows)
	h.flipBack(v, rows)
}

func (h *hexes) seenFrom(target image.Point, radius2 int64, v *View) {
	rows, reach := h.flipped(v), lattice.FloorSqrt(radius2)
	h.lookInRows(target, reach, rows)
	if h.isOpaque(target) {
		h.addViewers(target, reach, rows)
	} else {
		h.dropOpaque(rows)
	}
	h.flipBack(v, rows)
}

// flipped returns the View in which to work on what v is to hold. Its rows are
// those of the planes.
func (h *hexes) flipped(v *View) *View {
	if h.layout.Flat() {
		return v.scratch()
	}
	return v
}

func (h *hexes) flipBack(v, rows *View) {
	if v != rows {
		v.transpose(rows)
	}
}

// lookInRows fills a flipped View with what is seen from a cell of the map.
func (h *hexes) lookInRows(from image.Point, reach int, v *View) {
	if v.hexScan == nil {
		v.hexScan = new(hexScan)
	}
	s, box := v.hexScan, h.around(from, reach)
	if s.source != h {
		s.source, s.hexes = h, *h
	}
	from, box = h.layout.Flip(from), h.layout.FlipRect(box)
	s.reach, s.oddIndent = reach, h.layout.Indent(from.Y+1)-h.layout.Indent(from.Y)
	if s.begin(&h.obstacles, from, box, v) {
		v.used = s.run(box.Sub(from), v.stride).Add(from)
	}
}

// addViewers adds to a flipped View the cells that see an opaque one. Sight between
// clear cells is mutual, so those who see a neighbour of the target are in its view.
func (h *hexes) addViewers(target image.Point, reach int, v *View) {
	other, centre := v.scratch(), h.layout.Flip(target)
	for _, step := range lattice.HexSteps {
		p, ok := h.facing(target, step)
		if !ok {
			continue
		}
		h.lookInRows(p, reach, other)
		r := other.used.Intersect(v.box)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			west, east := behindStep(step, y-centre.Y, reach)
			origin := 2*centre.X + h.layout.Indent(centre.Y) - h.layout.Indent(y)
			h.addClear(v, other, y, max(r.Min.X, (origin+west)/2), min(r.Max.X, (origin+east)/2+1))
		}
		v.used = v.used.Union(r)
	}
}

// behindStep returns the first and last centre, in the row dy from a cell, that is
// within reach of it and no further from its neighbour. They are in half cells.
func behindStep(step lattice.Dir, dy, reach int) (west, east int) {
	d, depth := step.Delta(), max(dy, -dy)
	edge, nearest := 2*reach-depth, depth+2
	switch {
	case d.Y*dy > 0:
		return -edge, edge
	case d.Y == 0:
		nearest = 2 - depth
	}
	if 2*d.X+d.Y > 0 {
		return nearest, edge
	}
	return -edge, -nearest
}
