package tiled

import (
	"cmp"

	"github.com/waysight/waysight/grid"
)

// The flags in the top bits of a tile id. The fourth is for hexagons, but may be left over.
const (
	flipX        = 1 << 31
	flipY        = 1 << 30
	flipDiagonal = 1 << 29
	idBits       = 1<<28 - 1
)

type tile struct {
	traits
	set    *tileset
	size   vector  // of its image
	shapes []shape // the solid ones, on its image
	listed verdict // what Options.SolidTiles and Options.OpenTiles say
}

// verdict returns what the tile says for itself, or an option for it.
func (t *tile) verdict() verdict { return cmp.Or(t.listed, decide(t.claims).verdict) }

// drawn returns what takes a point of t's image to where Tiled draws it, with
// the flips of an id, for a box of some size whose top left is at 0,0.
func (t *tile) drawn(id uint32, size vector) affine {
	scale := vector{size.x / t.size.x, size.y / t.size.y}
	if t.set.keepsAspect {
		scale.x, scale.y = min(scale.x, scale.y), min(scale.x, scale.y)
	}
	a := shift(-t.size.x/2, -t.size.y/2).then(scaling(scale.x, scale.y))
	centre := vector{size.x / 2, size.y / 2}
	if id&flipDiagonal != 0 {
		a, centre = a.then(transposition), vector{size.y / 2, size.y - size.x/2} // its bottom left stays
	}
	if id&flipX != 0 {
		a = a.then(scaling(-1, 1))
	}
	if id&flipY != 0 {
		a = a.then(scaling(1, -1))
	}
	return a.then(shift(centre.x+t.set.offset.x*scale.x, centre.y+t.set.offset.y*scale.y))
}

// flipped returns the sides as they lie after the flips of an id.
func (s sides) flipped(id uint32) (flipped sides) {
	for side := range grid.West + 1 {
		to := side
		if id&flipDiagonal != 0 {
			to = grid.West - to // north with west, east with south
		}
		if across := to == grid.East || to == grid.West; across && id&flipX != 0 || !across && id&flipY != 0 {
			to = to.Opposite()
		}
		flipped |= (s >> side & 1) << to
	}
	return flipped
}
