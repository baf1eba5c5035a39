package sight

import (
	"image"
	"math/bits"
)

// transpose replaces the content of v with the cells of other, x and y exchanged.
// It takes eight rows of other at a time, which make one byte in each row of v.
func (v *View) transpose(other *View) {
	flip := func(r image.Rectangle) image.Rectangle {
		return image.Rectangle{image.Point{r.Min.Y, r.Min.X}, image.Point{r.Max.Y, r.Max.X}}
	}
	box, used := flip(other.box), other.used
	box.Max.Y = (box.Max.Y + 7) &^ 7
	v.reset(other.m, box)
	v.used = flip(used)
	for y := used.Min.Y &^ 7; y < used.Max.Y; y += 8 {
		for x := used.Min.X &^ 7; x < used.Max.X; x += 64 {
			var rows [8]uint64
			var columns uint64
			for row := max(y, used.Min.Y); row < min(y+8, used.Max.Y); row++ {
				w := other.cells.word(other.index(x, row))
				rows[row&7], columns = w, columns|w
			}
			if columns != 0 {
				v.putBlocks(y, x, &rows, columns)
			}
		}
	}
}

// putBlocks transposes the 8×8 blocks that lie side by side in rows, and stores
// them one below another from x,y on. It skips those that have no bit in columns.
func (v *View) putBlocks(x, y int, rows *[8]uint64, columns uint64) {
	r0, r4 := exchange(rows[0], rows[4], 4, 0x0f)
	r1, r5 := exchange(rows[1], rows[5], 4, 0x0f)
	r2, r6 := exchange(rows[2], rows[6], 4, 0x0f)
	r3, r7 := exchange(rows[3], rows[7], 4, 0x0f)
	r0, r2 = exchange(r0, r2, 2, 0x33)
	r1, r3 = exchange(r1, r3, 2, 0x33)
	r4, r6 = exchange(r4, r6, 2, 0x33)
	r5, r7 = exchange(r5, r7, 2, 0x33)
	rows[0], rows[1] = exchange(r0, r1, 1, 0x55)
	rows[2], rows[3] = exchange(r2, r3, 1, 0x55)
	rows[4], rows[5] = exchange(r4, r5, 1, 0x55)
	rows[6], rows[7] = exchange(r6, r7, 1, 0x55)
	cells, step := v.cells, v.stride/8
	for columns != 0 {
		block := bits.TrailingZeros64(columns) & 56
		columns &^= 0xff << block
		i := v.index(x, y+block) / 8
		for _, w := range rows {
			cells[i] = byte(w >> block)
			i += step
		}
	}
}

// exchange swaps, in each byte, the bits of b in mask with those of a that are n higher.
func exchange(a, b uint64, n uint, mask uint64) (_, _ uint64) {
	differ := (a>>n ^ b) & (mask * 0x0101010101010101)
	return a ^ differ<<n, b ^ differ
}
