package taut

import (
	"encoding/binary"
	"image"
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// plane is the map as seen along one direction. Its columns are counted ahead,
// and its lines to the right, from 1.
//
// The bits of a point are in words[column/64*lines + line]. A scan moves from line
// to line, so it reads memory in order.
type plane struct {
	words        []word
	lines        int
	along        lattice.Dir
	ahead, right image.Point
	column, line int // of the point 0,0
}

// word has three bits for each of 64 points. They follow from that point's steps alone.
type word struct {
	free   uint64 // the square ahead on the right is free
	open   uint64 // the step ahead is legal
	mouths uint64 // the step to the right is legal, and the square behind that is not free
}

func newPlane(t *moves.Table, d lattice.Dir) plane {
	p, size := plane{along: d, ahead: d.Delta(), right: d.Turn(2).Delta()}, image.Pt(t.Width, t.Height)
	columns, lines := lattice.Dot(size, p.ahead), lattice.Dot(size, p.right) // negative if counted from the far side
	p.column, p.line = max(-columns-1, 0), max(-lines-1, 0)+1
	columns, p.lines = max(columns, -columns), max(lines, -lines)+1 // line 0 holds what is left of line 1
	p.words = make([]word, ((columns+63)/64+1)*p.lines)             // with more for freeRun to read
	for column := 0; column < columns; column += 64 {
		for line := 1; line < p.lines; line++ {
			first := t.AxialCell(p.ahead.Mul(column - p.column).Add(p.right.Mul(line - p.line)))
			p.words[p.index(column, line)] = p.read(t, first, min(columns-column, 64))
		}
	}
	return p
}

// read returns the word of n cells.
func (p *plane) read(t *moves.Table, c lattice.Cell, n int) (w word) {
	var row [64]byte
	all, ahead := t.Steps, t.Offset[p.along&7]
	for i := range row[:n] {
		row[i], c = byte(all[c]), c+ahead
	}
	for i := 0; i < n; i += 8 {
		eight := p.wordOf(binary.LittleEndian.Uint64(row[i:]))
		w = word{w.free | eight.free<<i, w.open | eight.open<<i, w.mouths | eight.mouths<<i}
	}
	return w
}

// wordOf takes the steps of up to eight points, a byte each.
func (p *plane) wordOf(steps uint64) word {
	const eachByte, toTopByte = 0x0101010101010101, 0x0102040810204080
	have := func(eighths int) uint64 { return steps >> p.along.Turn(eighths) & eachByte * toTopByte >> 56 }
	return word{free: have(1), open: have(0), mouths: have(2) &^ have(3)}
}

func (p *plane) set(at image.Point, steps lattice.Set) {
	column, line := p.locate(at)
	w, now, shift := &p.words[p.index(column, line)], p.wordOf(uint64(steps)), column&63
	w.free = w.free&^(1<<shift) | now.free<<shift
	w.open = w.open&^(1<<shift) | now.open<<shift
	w.mouths = w.mouths&^(1<<shift) | now.mouths<<shift
}

func (p *plane) locate(at image.Point) (column, line int) {
	return p.column + lattice.Dot(at, p.ahead), p.line + lattice.Dot(at, p.right)
}

func (p *plane) index(column, line int) int { return column>>6*p.lines + line }

func (p *plane) isFree(column, line int) bool {
	return p.words[p.index(column, line)].free>>(column&63)&1 != 0
}

// freeRun returns how many squares are free from a column on, up to 64.
func (p *plane) freeRun(column, line int) int {
	i := p.index(column, line)
	return bits.TrailingZeros64(^(p.words[i].free>>(column&63) | p.words[i+p.lines].free<<1<<(^column&63)))
}

// mouth returns the first column, from first to last, that has one, or else some column beyond last.
func (p *plane) mouth(first, last, line int) int {
	i := first >> 6
	mouths := p.words[i*p.lines+line].mouths & (^uint64(0) << (first & 63))
	for ; mouths == 0; mouths = p.words[i*p.lines+line].mouths {
		if i++; i<<6 > last {
			return i << 6
		}
	}
	return i<<6 + bits.TrailingZeros64(mouths)
}

// rayWords is how many words a ray crosses before it pauses.
const rayWords = 4

// run follows a ray that has come to a point, and returns where it ends. It reports false at
// a dead end, and true at a pause or a mouth on either side.
func (p *plane) run(first, line int) (end int, goesOn bool) {
	i := first >> 6
	for from := ^uint64(0) << (first & 63); i < first>>6+rayWords; i, from = i+1, ^uint64(0) {
		pair := p.words[i*p.lines+line-1:][:2]
		mouths := pair[0].mouths | pair[1].mouths
		if stops := (^pair[1].open | mouths) & from; stops != 0 {
			return i<<6 + bits.TrailingZeros64(stops), stops&-stops&mouths != 0
		}
	}
	return i << 6, true
}

// notch returns how far a ray runs from a point to a dead end. That is -1 if it
// comes to a mouth instead, or to the end of the word.
func (p *plane) notch(column, line int) int {
	pair := p.words[p.index(column, line)-1:][:2]
	mouths := (pair[0].mouths | pair[1].mouths) >> (column & 63)
	stops := ^pair[1].open>>(column&63) | mouths
	if stops&-stops&^mouths == 0 {
		return -1
	}
	return bits.TrailingZeros64(stops)
}
