package sight

import (
	"image"

	"github.com/waysight/waysight/internal/store"
)

// obstacles is all that stops sight, as planes that share one indexing. An edge
// or a corner belongs to the cell to its south-east. Nothing on or beyond the
// border is recorded, since no line between two cells gets that far.
type obstacles struct {
	world  *store.World
	stride int

	opaque plane
	west   plane // an opaque wall on the west edge
	north  plane // an opaque wall on the north edge
	stop   plane // opaque or west: what ends a stretch of clear cells going east
	cut    plane // the north-west corner touches one opaque cell and nothing else
}

func newObstacles(w *store.World) obstacles {
	o := obstacles{world: w, stride: strideFor(w.Width)}
	for _, p := range []*plane{&o.opaque, &o.west, &o.north, &o.stop, &o.cut} {
		*p = make(plane, o.index(0, w.Height+2)/8)
	}
	return o
}

// index leaves empty rows above and below the map.
func (o *obstacles) index(x, y int) int { return (y+2)*o.stride + x }

func (o *obstacles) isOpaque(p image.Point) bool { return o.opaque.has(o.index(p.X, p.Y)) }

// wallBetween reports whether an opaque wall parts two neighbours.
func (o *obstacles) wallBetween(a, b image.Point) bool {
	if a.Y == b.Y {
		return o.west.has(o.index(max(a.X, b.X), a.Y))
	}
	return o.north.has(o.index(a.X, max(a.Y, b.Y)))
}

// Rebuild implements [store.Derived].
func (o *obstacles) Rebuild() { o.derive(image.Rect(0, 0, o.world.Width, o.world.Height)) }

// Patch implements [store.Derived].
func (o *obstacles) Patch(p image.Point) {
	o.derive(image.Rect(p.X, p.Y, min(p.X+2, o.world.Width), min(p.Y+2, o.world.Height)))
}

// PatchCost implements [store.Derived].
func (*obstacles) PatchCost() int64 { return 32 }

// derive recomputes the bytes that hold the cells of r.
func (o *obstacles) derive(r image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X &^ 7; x < r.Max.X; x += 8 {
			i := o.index(x, y) / 8
			o.opaque[i], o.west[i], o.north[i] = o.read(x, y)
			o.stop[i] = o.opaque[i] | o.west[i]
			o.cut[i] = o.cutCorners(i)
		}
	}
}

// read returns the bits of the eight cells from x,y on.
func (o *obstacles) read(x, y int) (opaque, west, north byte) {
	w := o.world
	cells := w.Row(y)[x:min(x+8, w.Width)]
	for i, kind := range cells {
		opaque |= bitIf(w.Kinds[kind].Opaque) << (i & 7)
	}
	if w.Walls.All == 0 {
		return opaque, 0, 0
	}
	for i := range cells {
		west |= bitIf(x+i > 0 && w.West(x+i, y)&store.Opaque != 0) << (i & 7)
		north |= bitIf(y > 0 && w.North(x+i, y)&store.Opaque != 0) << (i & 7)
	}
	return opaque, west, north
}

// cutCorners returns byte i of the cut plane.
func (o *obstacles) cutCorners(i int) byte {
	westward := func(p plane, i int) byte { return p[i]<<1 | p[i-1]>>7 }
	above := i - o.stride/8
	nw, ne, sw, se := westward(o.opaque, above), o.opaque[above], westward(o.opaque, i), o.opaque[i]
	justOne := (nw ^ ne ^ sw ^ se) &^ (nw&ne | sw&se)
	return justOne &^ (o.west[above] | o.west[i] | westward(o.north, i) | o.north[i])
}

func bitIf(b bool) byte {
	if b {
		return 1
	}
	return 0
}
