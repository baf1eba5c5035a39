package sight

import (
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/store"
)

// squares is the geometry of square cells. An edge or a corner belongs to the cell
// to its south-east. Nothing on or beyond the map's border is recorded, since no
// line between two cells gets that far.
type squares struct {
	obstacles
	ruler

	north plane // an opaque wall on the north edge
	cut   plane // the north-west corner touches one opaque cell and nothing else
}

func newSquares(m *grid.Map) *squares {
	w := store.Of(m)
	o := &squares{obstacles: newObstacles(m, w.Width, w.Height), ruler: newRuler(2*w.Width+2, 2*w.Height+1)}
	o.north, o.cut = o.newPlane(), o.newPlane()
	return o
}

func (o *squares) isOpaque(p image.Point) bool { return o.opaque.has(o.index(p.X, p.Y)) }

// wallBetween reports whether an opaque wall parts two neighbours.
func (o *squares) wallBetween(a, b image.Point) bool {
	walls := &o.north
	if a.Y == b.Y {
		walls = &o.west
	}
	return walls.has(o.index(max(a.X, b.X), max(a.Y, b.Y)))
}

func (o *squares) lanes(p, q image.Point) lanes {
	switch {
	case o.isOpaque(p) || o.isOpaque(q):
		return 0
	case p.X == q.X || p.Y == q.Y:
		return bothLanes * lanes(bitIf(!o.wallBetween(p, q)))
	case o.cut.has(o.index(max(p.X, q.X), max(p.Y, q.Y))):
		return bothLanes
	}
	via := func(flank image.Point) lanes {
		return lanes(bitIf(!o.isOpaque(flank) && !o.wallBetween(p, flank) && !o.wallBetween(flank, q)))
	}
	return rowFirst*via(image.Pt(q.X, p.Y)) | columnFirst*via(image.Pt(p.X, q.Y))
}

func (*squares) area(radius2 int64, most int) int {
	area := int64(2*lattice.FloorSqrt(radius2) + 1)
	for dy := int64(1); dy*dy <= radius2 && area < int64(most); dy++ {
		area += 2 * int64(2*lattice.FloorSqrt(radius2-dy*dy)+1)
	}
	return int(min(area, int64(most)))
}

// Rebuild implements [store.Derived].
func (o *squares) Rebuild() { o.derive(image.Rect(0, 0, o.world.Width, o.world.Height)) }

// Patch implements [store.Derived].
func (o *squares) Patch(p image.Point) {
	o.derive(image.Rect(p.X, p.Y, min(p.X+2, o.world.Width), min(p.Y+2, o.world.Height)))
}

// PatchCost implements [store.Derived].
func (*squares) PatchCost() int64 { return 32 }

// derive recomputes the bytes that hold the cells of r.
func (o *squares) derive(r image.Rectangle) {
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
func (o *squares) read(x, y int) (opaque, west, north byte) {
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
func (o *squares) cutCorners(i int) byte {
	westward := func(p plane, i int) byte { return p[i]<<1 | p[i-1]>>7 }
	above := i - o.stride/8
	nw, ne, sw, se := westward(o.opaque, above), o.opaque[above], westward(o.opaque, i), o.opaque[i]
	justOne := (nw ^ ne ^ sw ^ se) &^ (nw&ne | sw&se)
	return justOne &^ (o.west[above] | o.west[i] | westward(o.north, i) | o.north[i])
}
