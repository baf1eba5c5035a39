package moves

import (
	"encoding/binary"
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// gates is a cell as the rules of stepping see it: bit d is set if no wall
// faces the step through side d, and bit standable if the unit can be there.
type gates = uint8

const standable = lattice.SE // any bit that is no side's

const (
	perWord  = 8 // cells to a word, a byte each
	eachByte = 0x0101010101010101
)

// updateSteps recomputes the steps of the cells in r, a word of cells at a time. Here
// columns and rows are flipped.
func (t *Table) updateSteps(r image.Rectangle, changed func(lattice.Cell, lattice.Set)) {
	r = t.Layout.FlipRect(r)
	r.Min.X, r.Max.X = r.Min.X&^(perWord-1), (r.Max.X+perWord-1)&^(perWord-1)
	n := r.Dx() + 2
	t.gateRows = slices.Grow(t.gateRows[:0], 3*n)[:3*n]
	above, row, below := t.gateRows[:n], t.gateRows[n:2*n], t.gateRows[2*n:]
	t.readGates(row, r.Min.X-1, r.Min.Y-1)
	t.readGates(below, r.Min.X-1, r.Min.Y)
	corners := t.Corners
	if !t.Has(CutCorners) {
		corners = Strict
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		above, row, below = row, below, above
		t.readGates(below, r.Min.X-1, y+1)
		first := t.RowStart(y) + lattice.Cell(r.Min.X)
		up, down := t.Layout.Indent(y-1), t.Layout.Indent(y)
		for i := 0; i < r.Dx(); i += perWord {
			if t.Hex() {
				t.storeSteps(first+lattice.Cell(i), hexWalks(above[i+1-up:], row[i:], below[i+down:]), r.Min.X+i, changed)
			} else {
				t.storeSteps(first+lattice.Cell(i), walks(above[i:], row[i:], below[i:], corners), r.Min.X+i, changed)
			}
		}
	}
}

func (t *Table) storeSteps(first lattice.Cell, word uint64, column int, changed func(lattice.Cell, lattice.Set)) {
	steps := (*[perWord]lattice.Set)(t.Steps[first:])
	before := *steps
	*steps = [perWord]lattice.Set{
		lattice.Set(word), lattice.Set(word >> 8), lattice.Set(word >> 16), lattice.Set(word >> 24),
		lattice.Set(word >> 32), lattice.Set(word >> 40), lattice.Set(word >> 48), lattice.Set(word >> 56),
	}
	if t.Has(Jumps) {
		for i := range min(perWord, t.Columns-column) {
			steps[i] |= t.legalJumps(first + lattice.Cell(i)).steps()
		}
	}
	if before == *steps {
		return
	}
	if changed == nil && before == [perWord]lattice.Set{} && word == ^uint64(0) { // open country, when compiling
		t.replace(0, lattice.All, perWord)
		return
	}
	for i, was := range before {
		if was != steps[i] {
			if t.replace(was, steps[i], 1); changed != nil {
				changed(first+lattice.Cell(i), was)
			}
		}
	}
}

// walks returns the legal steps, jumps aside, of the cells row[1] to row[8].
// This is the only place that knows the corner rules.
func walks(above, row, below []gates, corners Corners) uint64 {
	here := load(row[1:])
	next := [8]uint64{
		lattice.N: load(above[1:]), lattice.NE: load(above[2:]), lattice.E: load(row[2:]), lattice.SE: load(below[2:]),
		lattice.S: load(below[1:]), lattice.SW: load(below), lattice.W: load(row), lattice.NW: load(above),
	}
	var anyMiddle uint64
	if corners == Squeeze {
		anyMiddle = eachByte
	}
	// In each byte only the lowest bit of a term counts.
	way := func(first, then lattice.Dir) uint64 {
		middle := next[first&7]
		return (here >> (first & 7)) & (middle >> (then & 7)) & (middle>>standable | anyMiddle)
	}
	var steps uint64
	for d := lattice.N; d < lattice.None; d += 2 {
		diagonal, right := d+1, d.Turn(2)
		around := way(d, right) & way(right, d)
		if corners != Strict {
			around = way(d, right) | way(right, d)
		}
		steps |= ((here >> d) & (next[d] >> standable) & eachByte) << d
		steps |= (around & (next[diagonal&7] >> standable) & eachByte) << diagonal
	}
	return steps & (((here >> standable) & eachByte) * 0xff)
}

// hexWalks is walks for hexes. The other rows begin at the cells N and SW of row[1].
func hexWalks(above, row, below []gates) uint64 {
	here := load(row[1:])
	step := func(d lattice.Dir, next []gates) uint64 { return (load(next) >> standable & eachByte) << d }
	steps := step(lattice.N, above) | step(lattice.NE, above[1:]) | step(lattice.E, row[2:]) |
		step(lattice.S, below[1:]) | step(lattice.SW, below) | step(lattice.W, row)
	return steps & here & (((here >> standable) & eachByte) * 0xff)
}

func load(row []gates) uint64 { return binary.LittleEndian.Uint64(row) }

// CanWalk reports whether the step from a square is legal without a jump. It applies
// the unit's corner rule even if the unit has no diagonal steps.
func (t *Table) CanWalk(c lattice.Cell, d lattice.Dir) bool {
	if !d.Diagonal() || t.Corners == Strict || t.HasDiagonals() {
		return t.isWalk(c, d)
	}
	p := t.Point(c)
	var rows [3][perWord + 2]gates
	for i := range rows {
		t.readGates(rows[i][:3], p.X-1, p.Y-1+i)
	}
	return lattice.Set(walks(rows[0][:], rows[1][:], rows[2][:], t.Corners)).Has(d)
}

// readGates fills row with the gates of the cells from x,y on, in a flipped row.
func (t *Table) readGates(row []gates, x, y int) {
	clear(row)
	span := image.Rect(x, y, x+len(row), y+1).Intersect(t.Layout.FlipRect(t.positions()))
	if span.Empty() {
		return
	}
	row = row[span.Min.X-x : span.Max.X-x]
	first, sides := t.RowStart(y)+lattice.Cell(span.Min.X), gates(t.Layout.Sides())
	for i, kind := range t.Kinds[first:][:len(row)] {
		var open gates
		if t.Enter[kind][lattice.N] != 0 {
			open = 1 << standable
		}
		row[i] = open | sides
	}
	switch {
	case t.straddles != nil:
		for i, straddles := range t.straddles[first:][:len(row)] {
			if straddles {
				row[i] &^= 1 << standable
			}
		}
	case t.Has(HexWalls):
		for i := range row {
			row[i] &^= gates(Faced(t.world, t.Layout.Flip(image.Pt(span.Min.X+i, y))))
		}
	case t.Size == 1 && t.world.Walls.All > 0:
		for i := range row {
			row[i] &^= gates(faced(edgesOf(t.world, span.Min.X+i, y)))
		}
	}
}
