package moves

import (
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// A cell is regular if its own byte of steps tells all about the 3×3 cells
// around it: each of its steps is a walk, both ways, to a cell of its own
// price. The pruned [Successors] are exact there, forward and backward.

// Census returns how many cells have a step, and how many of those are irregular.
func (t *Table) Census() (open, irregular int) {
	if t.allRegular() {
		return t.open, 0
	}
	return t.open, t.open - t.regular
}

// allRegular reports whether Regular is still the same plane as Steps.
func (t *Table) allRegular() bool { return &t.Regular[0] == &t.Steps[0] }

// oddWalls reports whether walls can make a cell irregular.
func (t *Table) oddWalls() bool {
	return t.Has(Jumps|Ledges) || t.Has(CutCorners) && t.Size == 1 && t.world.Walls.All > 0
}

// updateRegular decides for each cell in r, a word of cells at a time.
func (t *Table) updateRegular(r image.Rectangle, changed func(lattice.Cell, lattice.Set)) {
	oddWalls := t.oddWalls()
	if t.allRegular() {
		if !oddWalls && !t.Has(Terrain) {
			return
		}
		t.Regular, t.regular = slices.Clone(t.Steps), t.open
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X &^ (perWord - 1); x < r.Max.X; x += perWord {
			first := t.Cell(image.Pt(x, y))
			steps := [perWord]lattice.Set(t.Steps[first:])
			if mixed := t.mixedKinds(first); mixed != 0 || oddWalls {
				for i := range steps {
					c := first + lattice.Cell(i)
					if steps[i] != 0 && (uint8(mixed>>(8*i)) != 0 && !t.onePrice(c) || oddWalls && !t.onlyWalks(c)) {
						steps[i] = 0
					}
				}
			}
			t.storeRegular(first, &steps, changed)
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

// onlyWalks reports whether every step to or from c is a walk both ways.
func (t *Table) onlyWalks(c lattice.Cell) bool {
	steps := t.Steps[c]
	if t.Inbound(c) != steps {
		return false
	}
	for d := lattice.N; d < lattice.None && t.Has(Jumps); d += 2 {
		if t.JumpHeight(c, d)+t.JumpHeight(c+t.Offset[d], d.Back()) != 0 {
			return false
		}
	}
	// A diagonal that cuts a corner may pass the end of a wall. The byte then
	// doesn't show that the cell that it enters is parted from those beside it.
	for d := lattice.NE; d < lattice.None && t.Has(CutCorners); d += 2 {
		for _, side := range [...]int{-1, 1} {
			if beside := d.Turn(side); steps.Has(d) && steps.Has(beside) &&
				!(t.isWalk(c+t.Offset[beside], d.Turn(-side)) && t.isWalk(c+t.Offset[d], d.Turn(-side).Back())) {
				return false
			}
		}
	}
	return true
}

func (t *Table) isWalk(from lattice.Cell, d lattice.Dir) bool {
	return t.Steps[from].Has(d) && t.JumpHeight(from, d) == 0
}
