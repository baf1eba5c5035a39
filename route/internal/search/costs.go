package search

import "github.com/waysight/waysight/internal/lattice"

// Costs holds the cheapest known cost of each cell, and forgets them all in
// constant time. A value is stored plus a base that rises past every value of
// one search before the next. What an earlier search left is thus below the
// base, and wraps round to more than any real cost.
type Costs struct {
	stored  []uint64
	base    uint64
	highest uint64 // stored so far
}

// Improve records cost for c, if it is less than what is known.
func (k *Costs) Improve(c lattice.Cell, cost lattice.Cost) bool {
	if k.stored[c]-k.base <= uint64(cost) {
		return false
	}
	k.set(c, cost)
	return true
}

// Below reports whether c is known to cost less than cost.
func (k *Costs) Below(c lattice.Cell, cost lattice.Cost) bool {
	return k.stored[c]-k.base < uint64(cost)
}

// At returns the cost of c, which is negative if c has none.
func (k *Costs) At(c lattice.Cell) lattice.Cost { return lattice.Cost(k.stored[c] - k.base) }

func (k *Costs) set(c lattice.Cell, cost lattice.Cost) {
	value := k.base + uint64(cost)
	k.stored[c], k.highest = value, max(k.highest, value)
}

// Reset forgets all costs.
func (k *Costs) Reset(cells int) {
	if len(k.stored) != cells {
		*k = Costs{stored: resident[uint64](cells)}
	}
	if k.highest > 1<<62 {
		clear(k.stored)
		k.highest = 0
	}
	k.base = k.highest + 1
}

// resident returns a plane whose memory, unless there is a lot of it, is
// already mapped: later queries should not each pay for a few page faults.
func resident[T uint8 | uint64](cells int) []T {
	plane := make([]T, cells)
	if cells <= 1<<22 {
		for i := 0; i < cells; i += 512 {
			plane[i] = 0
		}
	}
	return plane
}
