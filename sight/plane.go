package sight

import (
	"encoding/binary"
	"math/bits"
)

// plane is a bit for each cell, row after row. It is kept in bytes so that 64
// bits can be loaded from any multiple of 8, and each row ends in a spare word
// so that such a load never reaches the next.
type plane []byte

// windowBits is how many bits one load yields wherever it starts, rounded down
// to whole bytes.
const windowBits = 56

// strideFor returns the bits from one row of a plane to the next.
func strideFor(width int) int { return (width+63)&^63 + 64 }

func (p plane) bit(i int) int { return int(p[uint(i)/8]) >> (i & 7) & 1 }

func (p plane) has(i int) bool { return p.bit(i) != 0 }

func (p plane) set(i int) { p[i>>3] |= 1 << (i & 7) }

func (p plane) unset(i int) { p[i>>3] &^= 1 << (i & 7) }

func (p plane) put(i int, on bool) { p[i>>3] = p[i>>3]&^(1<<(i&7)) | bitIf(on)<<(i&7) }

// window returns the 8 bytes from the one that holds bit i.
func (p plane) window(i int) []byte { return p[uint(i)/8 : uint(i)/8+8 : uint(i)/8+8] }

func (p plane) word(i int) uint64 { return binary.LittleEndian.Uint64(p.window(i)) }

func (p plane) setWord(i int, w uint64) { binary.LittleEndian.PutUint64(p.window(i), w) }

func (p plane) orWord(i int, w uint64) {
	b := p.window(i)
	binary.LittleEndian.PutUint64(b, binary.LittleEndian.Uint64(b)|w)
}

// What find looks for.
const (
	ones  uint64 = 0
	zeros        = ^ones
)

// find returns the first bit of the wanted kind from i on, or end if there is
// none before it.
func (p plane) find(wanted uint64, i, end int) int {
	for {
		n := bits.TrailingZeros64((p.word(i)^wanted)>>(i&7) | 1<<windowBits)
		if i += n; n < windowBits || i >= end {
			return min(i, end)
		}
	}
}

// fill sets n bits from i on, or none if n is negative.
func (p plane) fill(i, n int) {
	for ; n > 0; i, n = i+windowBits, n-windowBits {
		p.orWord(i, (1<<uint(n)-1)<<(i&7))
	}
}

// below returns a word in which the bits below n are set, for any n.
func below(n int) uint64 { return 1<<uint(max(n, 0)) - 1 }

// between returns a word in which the bits from first up to end are set.
func between(first, end int) uint64 { return below(end) &^ below(first) }

func bitIf(b bool) byte {
	if b {
		return 1
	}
	return 0
}
