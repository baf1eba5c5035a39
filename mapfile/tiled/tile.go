package tiled

import (
	"cmp"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
)

// The flags in the top bits of a tile id. On hexagonal maps the third is a turn of
// 60°. So only they have a use for the fourth, but others may have it left over.
const (
	flipX        = 1 << 31
	flipY        = 1 << 30
	flipDiagonal = 1 << 29
	turn120      = 1 << 28
	idBits       = 1<<28 - 1
)

// sixths returns by how many times 60° an id turns a hexagon clockwise, after its flips.
func sixths(id uint32) int { return int(id/flipDiagonal&1 + id/turn120&1*2) }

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
func (t *tile) drawn(id uint32, size vector, l lattice.Layout) affine {
	scale := vector{size.x / t.size.x, size.y / t.size.y}
	if t.set.keepsAspect {
		scale.x, scale.y = min(scale.x, scale.y), min(scale.x, scale.y)
	}
	a := shift(-t.size.x/2, -t.size.y/2).then(scaling(scale.x, scale.y))
	centre := vector{size.x / 2, size.y / 2}
	if id&flipDiagonal != 0 && !l.Hex() {
		a, centre = a.then(transposition), vector{size.y / 2, size.y - size.x/2} // its bottom left stays
	}
	if id&flipX != 0 {
		a = a.then(scaling(-1, 1))
	}
	if id&flipY != 0 {
		a = a.then(scaling(1, -1))
	}
	if l.Hex() {
		a = a.then(rotation(60 * float64(sixths(id))))
	}
	return a.then(shift(centre.x+t.set.offset.x*scale.x, centre.y+t.set.offset.y*scale.y))
}

// flipped returns the sides as they lie after the flips and turns of an id.
func (s sides) flipped(id uint32, l lattice.Layout) (flipped sides) {
	all := grid.Layout(l).Sides()
	for _, side := range all {
		way, turns := side.Step(), 0
		if l.Hex() {
			turns = sixths(id)
		} else if id&flipDiagonal != 0 {
			way.X, way.Y = way.Y, way.X
		}
		if id&flipX != 0 {
			way.X = -way.X
		}
		if id&flipY != 0 {
			way.Y = -way.Y
		}
		i := slices.IndexFunc(all, func(d grid.Dir) bool { return d.Step() == way })
		flipped |= (s >> side & 1) << all[(i+turns)%len(all)]
	}
	return flipped
}
