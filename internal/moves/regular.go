package moves

import (
	"image"
	"math/bits"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// A cell is regular if its own byte of steps tells all about the 3×3 cells
// around it: each of its steps is a walk, both ways, to a cell of its own
// price and extra, and none of them is avoided. Nor has it a link. The pruned
// [Successors] are exact there, forward and backward.

// allRegular reports whether Regular is still the same plane as Steps.
func (t *Table) allRegular() bool { return &t.Regular[0] == &t.Steps[0] }

// updateRegular decides for each cell in r, and for those whose links have just changed.
func (t *Table) updateRegular(r image.Rectangle, changed func(lattice.Cell, lattice.Set)) {
	t.oddWalls = t.Has(Jumps|Ledges|HexWalls) || t.Has(CutCorners) && t.Size == 1 && t.world.Walls.All > 0 || t.squeezesOnly()
	if t.allRegular() {
		if !t.oddWalls && !t.Has(Terrain|Links) && t.overlay == nil {
			return
		}
		t.Regular, t.regular = slices.Clone(t.Steps), t.Open
	}
	for first, end := range t.Runs(r) {
		for c := first &^ (perWord - 1); c < end; c += perWord {
			t.updateRegularWord(c, changed)
		}
	}
	for _, c := range t.relinked {
		t.updateRegularWord(c&^(perWord-1), changed)
	}
	t.Irregular = t.Open - t.regular
}

// squeezesOnly reports whether a diagonal may be the only way through, although
// canonical paths have none.
func (t *Table) squeezesOnly() bool { return t.Corners == Squeeze && t.Canonical != t.Dirs }

// updateRegularWord decides for a word of cells.
func (t *Table) updateRegularWord(first lattice.Cell, changed func(lattice.Cell, lattice.Set)) {
	steps := [perWord]lattice.Set(t.Steps[first:])
	if steps == [perWord]lattice.Set{} {
		t.storeRegular(first, &steps, changed)
		return
	}
	if t.overlay != nil {
		t.dropUneven(first, &steps)
	}
	if t.Has(Links) {
		for linked := uint8(t.linked[first>>6] >> (first & 63)); linked != 0; linked &= linked - 1 {
			steps[bits.TrailingZeros8(linked)] = 0
		}
	}
	if mixed, oddWalls := t.mixedKinds(first), t.oddWalls; mixed != 0 || oddWalls {
		for i := range steps {
			c := first + lattice.Cell(i)
			if steps[i] != 0 && (uint8(mixed>>(8*i)) != 0 && !t.onePrice(c) || oddWalls && (t.Walks(c) != steps[i] || t.Inbound(c) != steps[i])) {
				steps[i] = 0
			}
		}
	}
	t.storeRegular(first, &steps, changed)
}

// dropUneven takes the steps from each cell of a word that is avoided, or that
// steps to another Extra than its own.
func (t *Table) dropUneven(first lattice.Cell, steps *[perWord]lattice.Set) {
	type row = [perWord + 2]Extra
	stride := lattice.Cell(t.Stride)
	above, here, below := (*row)(t.Extras[first-1-stride:]), (*row)(t.Extras[first-1:]), (*row)(t.Extras[first-1+stride:])
	var columns row // 0 where all three are alike
	for i, e := range here {
		columns[i] = (e ^ above[i]) | (e ^ below[i]) | e&Avoided
	}
	for i, todo := range steps {
		own := here[i+1]
		if columns[i]|columns[i+1]|columns[i+2]|(own^here[i])|(own^here[i+2]) == 0 {
			continue
		}
		for c := first + lattice.Cell(i); todo != 0; todo = todo.Rest() {
			if own < 0 || t.Extras[c+t.Offset[todo.First()]] != own {
				steps[i] = 0
				break
			}
		}
	}
}

func (t *Table) storeRegular(first lattice.Cell, steps *[perWord]lattice.Set, changed func(lattice.Cell, lattice.Set)) {
	stored := (*[perWord]lattice.Set)(t.Regular[first:])
	if *stored == *steps {
		return
	}
	for i, now := range steps {
		if was := stored[i]; was != now {
			stored[i] = now
			t.regular += int(min(now, 1)) - int(min(was, 1))
			if c := first + lattice.Cell(i); changed != nil {
				changed(c, t.Steps[c])
			}
		}
	}
}

// mixedKinds returns a byte for each cell of a word, which is 0 if all its
// steps lead to its own kind.
func (t *Table) mixedKinds(first lattice.Cell) (mixed uint64) {
	var steps uint64
	for i, s := range t.Steps[first:][:perWord] {
		steps |= uint64(s) << (8 * i)
	}
	here := load(t.Kinds[first:])
	for d, offset := range t.Offset {
		mixed |= (here ^ load(t.Kinds[first+offset:])) & (steps >> d & eachByte * 0xff)
	}
	return mixed
}

func (t *Table) onePrice(c lattice.Cell) bool {
	for steps, price := t.Steps[c], t.Price(c); steps != 0; steps = steps.Rest() {
		if t.Price(c+t.Offset[steps.First()]) != price {
			return false
		}
	}
	return true
}

// Walks returns the steps from c that are walks both ways. Between two cells that
// they lead to, the steps are then as they would be if there were only rock.
func (t *Table) Walks(c lattice.Cell) lattice.Set {
	if !t.oddWalls {
		return t.Steps[c]
	}
	return t.walksAmongWalls(c)
}

func (t *Table) walksAmongWalls(c lattice.Cell) lattice.Set {
	walks := t.Steps[c] & t.Inbound(c)
	if t.Has(Jumps) {
		walks &^= (t.Heights(c, false) | t.Heights(c, true)).steps()
	}
	// On hexes, a wall that ends at c parts two of its neighbours.
	for todo := walks; todo != 0 && t.Hex(); todo = todo.Rest() {
		d := todo.First()
		beside, across := d.HexTurn(1), d.HexTurn(2)
		if walks.Has(beside) && (!t.isWalk(c+t.Offset[d], across) || !t.isWalk(c+t.Offset[beside], across.Back())) {
			walks &^= d.Set()
		}
	}
	// A diagonal that cuts a corner may pass the end of a wall, which then parts
	// the cell that it enters from one beside it.
	for d := lattice.NE; d < lattice.None && t.Has(CutCorners); d += 2 {
		if t.squeezesOnly() && !walks.Has(d.Turn(-1)) && !walks.Has(d.Turn(1)) {
			walks &^= d.Set()
		}
		for _, side := range [...]int{-1, 1} {
			beside, across := d.Turn(side), d.Turn(-side)
			if walks.Has(d) && walks.Has(beside) && (!t.isWalk(c+t.Offset[beside], across) || !t.isWalk(c+t.Offset[d], across.Back())) {
				walks &^= d.Set()
			}
		}
	}
	return walks
}

func (t *Table) isWalk(from lattice.Cell, d lattice.Dir) bool {
	return t.Steps[from].Has(d) && t.Heights(from, false).Of(d) == 0
}
