package tiled

import (
	"cmp"
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// readHexes returns the geometry of a hexagonal map.
func (r *reader) readHexes(root *element) geometry {
	g := geometry{orientation: hexagonal, layout: lattice.OddR, toScreen: identity}
	flip := identity
	if r.isSecond(root, "staggeraxis", "y", "x") {
		g.layout, flip = lattice.OddQ, transposition
	}
	tile, side := r.point(root, "tilewidth", "tileheight"), r.whole(root, "hexsidelength")
	// What follows is for pointy tops. Tiled rounds each half of a hexagon down to
	// whole pixels, so the hexagon may be one less than the tile.
	size := g.layout.Flip(tile)
	half, tip := size.X/2, (size.Y-side)/2
	if side < 0 || tip < 0 {
		r.fail(root, "hexsidelength must be from 0 to the tile's size that way, %d, not %d", size.Y, side)
	}
	if half == 0 || tip+side == 0 {
		r.fail(root, "the map's cells have no area")
	}
	g.cell, g.hexSide = vectorOf(tile), float64(side)
	g.box, g.pitch = vectorOf(g.layout.Flip(image.Pt(2*half, 2*tip+side))), vectorOf(g.layout.Flip(image.Pt(2*half, tip+side)))
	g.foot = vector{0, g.box.y}
	fromAxial := affine{right: vector{float64(2 * half), 0}, down: vector{float64(half), float64(tip + side)}}.then(flip)
	g.screenToCells = shift(-g.box.x/2, -g.box.y/2).then(fromAxial.inverse()).then(shift(0.5, 0.5))
	return g
}

// readStagger returns a map's own layout, and where on it the box of cell 0,0 is.
func (r *reader) readStagger(root *element) (_ lattice.Layout, indent vector) {
	switch {
	case !r.layout.Hex() || !r.isSecond(root, "staggerindex", "odd", "even"):
		return r.layout, vector{}
	case r.layout.Flat():
		return lattice.EvenQ, vector{0, r.box.y / 2}
	}
	return lattice.EvenR, vector{r.box.x / 2, 0}
}

// isSecond reports whether an attribute is the second of two words. The first is its default.
func (r *reader) isSecond(e *element, name, first, second string) bool {
	word := cmp.Or(e.get(name), first)
	if word != first && word != second {
		r.fail(e, "%s must be %q or %q, not %q", name, first, second, input.Clip(word))
	}
	return word == second
}

// layoutFrom returns the layout of the same cells if they are numbered from another.
func layoutFrom(l lattice.Layout, corner image.Point) lattice.Layout {
	if l.Flip(corner).Y%2 == 0 {
		return l
	}
	return [...]lattice.Layout{lattice.OddR: lattice.EvenR, lattice.EvenR: lattice.OddR, lattice.OddQ: lattice.EvenQ, lattice.EvenQ: lattice.OddQ}[l]
}
