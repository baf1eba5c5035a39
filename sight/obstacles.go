package sight

import (
	"image"
	"math/bits"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
)

// obstacles is what stops sight along a row, of squares or of hexes, as planes that
// share one indexing. The cells between floors are opaque.
type obstacles struct {
	m      *grid.Map
	world  *store.World
	stride int

	opaque plane
	west   plane // an opaque wall on the west edge
	stop   plane // opaque or west: what ends a stretch of clear cells going east
}

func newObstacles(m *grid.Map, width, height int) obstacles {
	o := obstacles{m: m, world: store.Of(m), stride: strideFor(width)}
	o.opaque = make(plane, o.index(0, height+2)/8)
	o.west, o.stop = o.newPlane(), o.newPlane()
	return o
}

func (o *obstacles) newPlane() plane { return make(plane, len(o.opaque)) }

// index leaves empty rows above and below the map.
func (o *obstacles) index(x, y int) int { return (y+2)*o.stride + x }

// around returns the cells of p's floor that are within reach of p on both axes.
func (o *obstacles) around(p image.Point, reach int) image.Rectangle {
	floor := o.world.FloorBounds(p.Y)
	return image.Rectangle{
		image.Point{max(p.X-reach, floor.Min.X), max(p.Y-reach, floor.Min.Y)},
		image.Point{min(p.X+reach+1, floor.Max.X), min(p.Y+reach+1, floor.Max.Y)},
	}
}

// stretch returns the stretch that holds the clear cell with bit i, as far as it
// lies from left up to right. All four columns are counted from that cell.
func (o *obstacles) stretch(i, left, right int) (first, end int) {
	for first = i; first > i+left; {
		at := (first - windowBits) &^ 7
		if begins := (o.opaque.word(at)<<1 | o.west.word(at)) & below(first-at+1); begins != 0 {
			first = at + bits.Len64(begins) - 1
			break
		}
		first = at
	}
	return max(first-i, left), o.stop.find(ones, i+1, i+right) - i
}

// dropOpaque removes the opaque cells from v.
func (o *obstacles) dropOpaque(v *View) {
	for at, w := range v.words {
		v.cells.setWord(v.index(at.X, at.Y), w&^o.opaque.word(o.index(at.X, at.Y)))
	}
}

// addClear adds to v the clear cells of other in some columns of row y, for which
// both have bits.
func (o *obstacles) addClear(v, other *View, y, first, end int) {
	for x := first &^ 7; x < end; x += 64 {
		seen := other.cells.word(other.index(x, y)) &^ o.opaque.word(o.index(x, y))
		v.cells.orWord(v.index(x, y), seen&between(first-x, end-x))
	}
}
