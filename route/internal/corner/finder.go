// Package corner finds the cells where a shortest eight-way path can bend, and
// the taut lines that join them. The table must allow [moves.CornerGraph].
//
// A cell is a corner when two perpendicular steps are open and the diagonal
// between them is not. That covers the ends of thin walls too.
package corner

import (
	"image"
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// slant is a set of the two diagonal axes. A corner has the slant of the paths
// that can wrap tightly round it: one that is blocked to the north-east or the
// south-west serves paths that head south-east or north-west.
type slant uint8

const (
	falling slant = 1 << iota // south-east and north-west
	rising                    // north-east and south-west
)

func slantOf(diagonal lattice.Dir) slant { return rising >> (diagonal >> 1 & 1) }

// slants gives the slant of a cell by its steps, or 0 if it is no corner.
var slants = func() (table [256]slant) {
	for i := range table {
		for steps, d := lattice.Set(i), lattice.NE; d < lattice.None; d += 2 {
			if steps.Has(d.Turn(-1)) && steps.Has(d.Turn(1)) && !steps.Has(d) {
				table[i] |= slantOf(d.Turn(2))
			}
		}
	}
	return table
}()

// Finder finds the corners that a cell is joined to.
type Finder struct {
	table  *moves.Table
	layout lattice.BitPlanes
	stops  [][2]uint64 // for each slant, its corners and the dead ends

	// Points lists the corners in reading order, which numbers them.
	Points []image.Point
	tally  []tally
}

// tally covers 64 cells.
type tally struct {
	corners uint64
	before  int32 // the corners in earlier cells
}

// NewFinder finds the corners of t.
func NewFinder(t *moves.Table) *Finder {
	layout := t.BitPlanes()
	f := &Finder{table: t, layout: layout, stops: make([][2]uint64, layout.Words), tally: make([]tally, t.Cells()/64+1)}
	for y := range t.Height {
		for x, steps := range t.Steps[t.AxialCell(image.Pt(0, y)):][:t.Width] {
			if steps != 0 && steps != lattice.All {
				f.add(image.Pt(x, y), steps)
			}
		}
	}
	return f
}

func (f *Finder) add(p image.Point, steps lattice.Set) {
	for d := lattice.N; d < lattice.None; d += 2 {
		stopped := slants[steps]
		if !steps.Has(d) {
			stopped = falling | rising
		}
		place := f.layout.Place(d, p)
		f.stops[place>>6][0] |= uint64(stopped&1) << (place & 63)
		f.stops[place>>6][1] |= uint64(stopped>>1) << (place & 63)
	}
	if slants[steps] != 0 {
		c := f.table.AxialCell(p)
		t := &f.tally[c>>6]
		if t.corners == 0 {
			t.before = int32(len(f.Points))
		}
		t.corners |= 1 << (c & 63)
		f.Points = append(f.Points, p)
	}
}

// Number returns the number of the corner at a point on the map, if there is one.
func (f *Finder) Number(p image.Point) (uint32, bool) {
	c := f.table.AxialCell(p)
	return f.number(c), slants[f.table.Steps[c]] != 0
}

func (f *Finder) number(c lattice.Cell) uint32 {
	t := f.tally[c>>6]
	return uint32(int(t.before) + bits.OnesCount64(t.corners&(1<<(c&63)-1)))
}
