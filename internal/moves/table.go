// Package moves compiles a map and a unit's rules into one byte a cell: the
// set of steps that are legal from it. Searches read only that and a cost, so
// rock, thin walls, ledges, corner rules and a unit's size are all one thing
// to them. Links are listed beside that, and their ends are irregular cells.
package moves

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/store"
)

// Corners says when a diagonal step is legal.
type Corners uint8

// Of the two L-shaped ways round a corner, Strict needs both, Cut needs one,
// and Squeeze needs one but lets its middle cell be blocked.
const (
	Strict Corners = iota
	Cut
	Squeeze
)

// Rules is how a unit moves.
type Rules struct {
	lattice.Lattice
	Corners   Corners
	Size      int
	CanJump   bool
	JumpPrice Price
	TurnPrice Price
	// Prices returns the unit's price for each of the world's kinds.
	Prices func() []Price
	// LinkPrices holds its own prices for links, by name. They may be Closed.
	LinkPrices map[string]Price
}

// Table is a map as one unit meets it. For a unit larger than one cell, a Cell
// is the position of its top left.
type Table struct {
	Rules
	Features
	Census
	PriceRange
	StepCosts
	lattice.Shape
	links

	// Steps holds the steps that are legal from each cell. A four-way unit's
	// has strict diagonals too, as they tell where its paths can bend, so mask
	// it with Dirs.
	Steps []lattice.Set
	// Regular is Steps, but with 0 for each irregular cell. It is the same plane
	// until the map has terrain or walls that could make one.
	Regular []lattice.Set
	// Kinds holds the kind that is paid for on entering each cell.
	Kinds []uint8
	// Extras holds what the overlay adds at each cell, and is nil if there is none.
	Extras []Extra

	world       *store.World
	overlay     *Overlay
	successors  *successorTables
	prices      []Price
	byPrice     []uint8 // the kinds
	oddWalls    bool    // walls can make a cell irregular
	straddles   []bool  // a large unit here would have a wall through it
	regular     int     // how many cells of Regular are not 0
	gateRows    []gates
	window      []uint8
	extraWindow []Extra
	words       lattice.CellSet // those that an overlay's edits bear on
}

// Compile returns the table of a world under some rules. The overlay may be nil.
func Compile(w *store.World, rules Rules, overlay *Overlay) *Table {
	t := &Table{Rules: rules, Shape: lattice.NewShape(w.Width, w.Height, w.Layout), world: w, overlay: overlay}
	t.Steps, t.Kinds = make([]lattice.Set, t.Cells()), make([]uint8, t.Cells())
	if t.Regular, t.weights = t.Steps, &squareWeights; t.Hex() {
		t.weights = &hexWeights
	}
	if overlay != nil {
		t.compileExtras()
	}
	t.refreshSteps(t.Bounds(), nil)
	t.compileLinks()
	t.Finish()
	t.updateFeatures()
	t.updateRegular(t.Bounds(), nil)
	t.successors = tablesFor(&t.Lattice, t.Has(CutCorners))
	return t
}

// Patch accounts for an edit to the cell at p, its edges or its links, and reports each
// change that this makes to Steps or Regular, with the cell's Steps before it.
func (t *Table) Patch(p image.Point, changed func(c lattice.Cell, before lattice.Set)) {
	positions := t.Covering(lattice.Square(p, 1))
	around := t.refreshSteps(positions, changed)
	if t.patchLinks(positions); len(t.LinkEnds)+len(t.relinked) > 0 {
		t.updateFeatures()
	}
	t.updateRegular(around, changed)
}

// refreshSteps reads the positions in r anew, and returns those whose steps that bears on.
func (t *Table) refreshSteps(r image.Rectangle, changed func(lattice.Cell, lattice.Set)) image.Rectangle {
	t.updateStepCosts()
	t.updatePriceRange()
	t.updateFeatures()
	t.updateKinds(r)
	around := r.Inset(-1).Intersect(t.Bounds())
	t.updateSteps(around, changed)
	return around
}

// World returns what t was compiled from.
func (t *Table) World() *store.World { return t.world }

// Price returns the price of entering a cell on the map.
func (t *Table) Price(c lattice.Cell) Price { return t.prices[t.Kinds[c]] }

// CanStand reports whether the unit fits at a cell on the map.
func (t *Table) CanStand(c lattice.Cell) bool {
	return t.Steps[c] != 0 || // which spares most queries a read of Kinds
		t.Price(c) != 0 && (t.straddles == nil || !t.straddles[c]) &&
			(t.Size == 1 || t.Point(c).In(t.positions()))
}

// Inbound returns the directions in which there is a cell that can step to c.
func (t *Table) Inbound(c lattice.Cell) lattice.Set {
	if !t.Has(Ledges) {
		return t.Steps[c]
	}
	var in lattice.Set
	for d := range lattice.None {
		if t.Steps[c+t.Offset[d]].Has(d.Back()) {
			in |= d.Set()
		}
	}
	return in
}
