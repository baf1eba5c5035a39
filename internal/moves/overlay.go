package moves

import (
	"image"
	"math"
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/store"
)

// Extra is what a cell costs beyond its terrain: a Price, with the sign bit set
// if the cell is also avoided.
type Extra int32

// Avoided is that bit.
const Avoided Extra = math.MinInt32

// Price returns e without its bit.
func (e Extra) Price() Price { return Price(e &^ Avoided) }

// Overlay holds an Extra for each cell of a map.
type Overlay struct {
	lattice.Shape

	cells []Extra
	used  []uint64 // a bit for each block that may hold more than zeros

	// How many cells are avoided, have a price, and have one that isn't whole.
	avoided, priced, fractional int
	sum                         int64 // of the prices, with none counted as more than 16
}

const blockCells = 64

// NewOverlay returns an empty Overlay.
func NewOverlay(w *store.World) *Overlay {
	o := &Overlay{Shape: lattice.NewShape(w.Width, w.Height, w.Layout)}
	o.cells, o.used = make([]Extra, o.Cells()), make([]uint64, o.Cells()/blockCells/64+1)
	return o
}

// Empty reports whether no cell has an Extra.
func (o *Overlay) Empty() bool { return o.avoided+o.priced == 0 }

// At returns the Extra of a cell.
func (o *Overlay) At(c lattice.Cell) Extra { return o.cells[c] }

// Set gives a cell its Extra.
func (o *Overlay) Set(c lattice.Cell, e Extra) {
	o.count(o.cells[c], -1)
	o.count(e, 1)
	o.cells[c] = e
	o.used[c/blockCells/64] |= 1 << (c / blockCells % 64)
}

func (o *Overlay) count(e Extra, n int) {
	if e < 0 {
		o.avoided += n
	}
	if price := e.Price(); price != 0 {
		o.priced, o.sum = o.priced+n, o.sum+int64(n)*int64(min(price, 16*1000))
		if price%1000 != 0 {
			o.fractional += n
		}
	}
}

// Clear empties o, and reports each cell that had an Extra.
func (o *Overlay) Clear(cleared func(lattice.Cell)) {
	for i, blocks := range o.used {
		for ; blocks != 0; blocks &= blocks - 1 {
			first := (64*i + bits.TrailingZeros64(blocks)) * blockCells
			for c := first; c < min(first+blockCells, len(o.cells)); c++ {
				if o.cells[c] != 0 {
					o.cells[c] = 0
					cleared(lattice.Cell(c))
				}
			}
		}
	}
	clear(o.used)
	o.avoided, o.priced, o.fractional, o.sum = 0, 0, 0, 0
}

// Extra returns what the overlay adds at a position.
func (t *Table) Extra(c lattice.Cell) Extra {
	if t.Extras == nil {
		return 0
	}
	return t.Extras[c]
}

// CellExtra returns what the overlay holds for one cell, whatever the unit's size.
func (t *Table) CellExtra(c lattice.Cell) Extra {
	if t.overlay == nil {
		return 0
	}
	return t.overlay.At(c)
}

func (t *Table) compileExtras() {
	if t.Extras = t.overlay.cells; t.Size > 1 {
		t.Extras = make([]Extra, t.Cells())
		t.spreadExtras(t.Bounds())
	}
}

// spreadExtras gives each position in r the highest price that the unit covers
// there, and has it avoided if any of its cells is.
func (t *Table) spreadExtras(r image.Rectangle) {
	box := image.Pt(min(t.Size, t.Width), min(t.Size, t.Height))
	at := func(x, y int) Extra {
		if x >= t.Width || y >= t.Height {
			return 0
		}
		return t.overlay.At(t.Cell(image.Pt(x, y)))
	}
	slideMax(t, &t.extraWindow, r, box,
		func(x, y int) Extra { return at(x, y) &^ Avoided },
		func(c lattice.Cell, highest Extra) { t.Extras[c] = highest })
	slideMax(t, &t.window, r, box,
		func(x, y int) uint8 { return uint8(uint32(at(x, y)) >> 31) },
		func(c lattice.Cell, avoided uint8) { t.Extras[c] |= Extra(avoided) << 31 })
}

// PatchExtras accounts for edits to some cells of the overlay, and reports changes
// as [Table.Patch] does. It decides once for each word of cells that they bear on.
func (t *Table) PatchExtras(edited []lattice.Cell, changed func(c lattice.Cell, before lattice.Set)) {
	t.updatePriceRange()
	t.updateFeatures()
	if window := 4 * int64(t.Size) * int64(t.Size); t.Size > 1 && int64(len(edited)) > int64(t.Cells())/window {
		t.spreadExtras(t.Bounds())
		t.updateRegular(t.Bounds(), changed)
		return
	}
	t.words.Reset(t.Cells() / perWord)
	for _, c := range edited {
		r := lattice.Square(t.Point(c), 1)
		if t.Size > 1 {
			r = t.Covering(r)
			t.spreadExtras(r)
		}
		for first, end := range t.Runs(r.Inset(-1).Intersect(t.Bounds())) {
			for word := first / perWord; word <= (end-1)/perWord; word++ {
				t.words.Add(word)
			}
		}
	}
	for _, word := range t.words.Cells {
		t.updateRegularWord(word*perWord, changed)
	}
	t.Irregular = t.Open - t.regular
}
