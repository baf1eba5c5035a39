package lattice

import (
	"image"
	"math/bits"
)

// Dir is the direction of a step, clockwise from north. On squares, odd ones are
// diagonal. For hexes see [Layout].
type Dir uint8

// The directions. None is how a search arrives at its source, and ByLink how it
// arrives along a link.
const (
	N Dir = iota
	NE
	E
	SE
	S
	SW
	W
	NW
	None
	ByLink
)

var deltas = [8]image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// Delta returns how a step in direction d changes a point.
func (d Dir) Delta() image.Point { return deltas[d&7] }

// Turn returns d turned clockwise by some eighths of a circle.
func (d Dir) Turn(eighths int) Dir { return (d + Dir(eighths)) & 7 }

// Back returns the opposite direction.
func (d Dir) Back() Dir { return d.Turn(4) }

// Diagonal reports whether a step in direction d changes both x and y.
func (d Dir) Diagonal() bool { return d&1 != 0 }

// Set returns the set that holds only d.
func (d Dir) Set() Set { return 1 << (d & 7) }

// Toward returns the direction whose signs are those of v.
func Toward(v image.Point) Dir {
	return [...]Dir{NW, N, NE, W, None, E, SW, S, SE}[3*sign(v.Y)+sign(v.X)+4]
}

// sign has no branch, which could seldom be predicted.
func sign(n int) int { return n>>(bits.UintSize-1) - -n>>(bits.UintSize-1) }

// Set is a set of directions.
type Set uint8

// The steps that cross a side of a square, and all steps.
const (
	Straights Set = 1<<N | 1<<E | 1<<S | 1<<W
	All       Set = 0xff
)

// Has reports whether d is in s.
func (s Set) Has(d Dir) bool { return s&d.Set() != 0 }

// First returns the least direction in s, which must not be empty.
func (s Set) First() Dir { return Dir(bits.TrailingZeros8(uint8(s))) & 7 }

// Rest returns s without its First.
func (s Set) Rest() Set { return s & (s - 1) }

// Len returns the number of directions in s.
func (s Set) Len() int { return bits.OnesCount8(uint8(s)) }
