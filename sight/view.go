package sight

import (
	"errors"
	"image"
	"iter"
	"math/bits"

	"github.com/waysight/waysight/grid"
)

// View is a set of cells of one map: what a viewer sees, or with [View.Merge]
// what a team sees or a player has explored. The zero View is empty and ready
// for use, and a View that is used again keeps its memory, so pass it by
// pointer. Any number of goroutines may read a View that none is changing.
//
// A View can be saved, alone or as a field of a struct, with [View.MarshalBinary],
// encoding/json or encoding/gob.
type View struct {
	m      *grid.Map
	size   image.Point // of the map, while m is nil after loading
	cells  plane
	stride int
	box    image.Rectangle // the cells that have a bit; Min.X is a multiple of 8
	used   image.Rectangle // all bits outside it are 0

	squareScan squareScan
	hexScan    *hexScan
	spare      *View
}

// scratch returns a View for the work of filling v.
func (v *View) scratch() *View {
	if v.spare == nil {
		v.spare = new(View)
	}
	return v.spare
}

func (v *View) index(x, y int) int { return (y-v.box.Min.Y)*v.stride + x - v.box.Min.X }

// firstWord returns the x at which the first word in use begins.
func (v *View) firstWord() int { return v.box.Min.X + (v.used.Min.X-v.box.Min.X)&^63 }

// reset empties v and makes room for the cells of box.
func (v *View) reset(m *grid.Map, box image.Rectangle) {
	v.Clear()
	box.Min.X &^= 7
	v.m, v.box, v.stride = m, box, strideFor(box.Dx())
	if size := box.Dy() * v.stride / 8; size > len(v.cells) {
		v.cells = make(plane, size)
	}
}

// words yields each word that holds a cell, with the place of its lowest bit.
func (v *View) words(yield func(image.Point, uint64) bool) {
	if v == nil {
		return
	}
	for y := v.used.Min.Y; y < v.used.Max.Y; y++ {
		for x := v.firstWord(); x < v.used.Max.X; x += 64 {
			if w := v.cells.word(v.index(x, y)); w != 0 && !yield(image.Point{x, y}, w) {
				return
			}
		}
	}
}

// Has reports whether the view holds p.
func (v *View) Has(p image.Point) bool {
	return v != nil && p.In(v.used) && v.cells.has(v.index(p.X, p.Y))
}

// Len counts the cells.
func (v *View) Len() int {
	n := 0
	for _, w := range v.words {
		n += bits.OnesCount64(w)
	}
	return n
}

// All yields the cells in reading order.
func (v *View) All() iter.Seq[image.Point] {
	// This does without words so as to be inlined into the caller's loop.
	return func(yield func(image.Point) bool) {
		if v == nil {
			return
		}
		for y := v.used.Min.Y; y < v.used.Max.Y; y++ {
			for x := v.firstWord(); x < v.used.Max.X; x += 64 {
				for w := v.cells.word(v.index(x, y)); w != 0; w &= w - 1 {
					if !yield(image.Point{x + bits.TrailingZeros64(w), y}) {
						return
					}
				}
			}
		}
	}
}

// Walls yields, once each, the walls on the edges of the view's clear cells,
// fences included. It reads them from the map as it is now, so a loaded View has
// none until it has a map again.
func (v *View) Walls() iter.Seq[grid.PlacedWall] {
	return func(yield func(grid.PlacedWall) bool) { v.walls(yield) }
}

var wallOrder = [...]grid.Dir{
	grid.North, grid.West, grid.East, grid.South,
	grid.NorthWest, grid.NorthEast, grid.SouthWest, grid.SouthEast,
}

// precedes reports whether a comes before b in reading order.
func precedes(a, b image.Point) bool { return a.Y < b.Y || a.Y == b.Y && a.X < b.X }

func (v *View) walls(yield func(grid.PlacedWall) bool) {
	if v == nil || v.m == nil || v.m.WallCount() == 0 {
		return
	}
	shows := func(p image.Point) bool { return v.Has(p) && !v.m.At(p).Opaque }
	layout, sides := v.m.Layout(), wallOrder[:]
	if !layout.Hex() {
		sides = sides[:4]
	}
	for p := range v.All() {
		for _, side := range sides {
			wall, ok := v.m.Wall(p, side)
			if !ok || !shows(p) {
				continue
			}
			beyond := layout.Neighbor(p, side)
			listed := precedes(beyond, p) && shows(beyond)
			if !listed && !yield(wall) {
				return
			}
		}
	}
}

// Clear empties the view.
func (v *View) Clear() {
	if v == nil || v.used.Empty() {
		return
	}
	const fewWords = 8 * 64
	if v.stride <= fewWords {
		clear(v.cells[v.index(v.box.Min.X, v.used.Min.Y)/8 : v.index(v.box.Min.X, v.used.Max.Y)/8])
	} else {
		for y := v.used.Min.Y; y < v.used.Max.Y; y++ {
			clear(v.cells[v.index(v.used.Min.X, y)/8 : v.index(v.used.Max.X, y)/8+1])
		}
	}
	v.used = image.Rectangle{}
}

var errNilView = errors.New("the View to fill is nil")
