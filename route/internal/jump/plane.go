package jump

import "math/bits"

// plane has a bit for each place.
type plane []uint64

func (p plane) has(place int) bool { return p[place>>6]&(1<<(place&63)) != 0 }

// bit returns 0 or 1.
func (p plane) bit(place int) uint64 { return p[place>>6] >> (place & 63) & 1 }

func (p plane) add(place int, bit uint8) { p[place>>6] |= uint64(bit) << (place & 63) }

func (p plane) set(place int, bit uint8) {
	p[place>>6] &^= 1 << (place & 63)
	p.add(place, bit)
}

// above returns the bits of the 64 places above one.
func (p plane) above(place int) uint64 {
	i, shift := place>>6, place&63
	return p[i+1]<<(63-shift) | p[i]>>shift>>1
}

// distance returns how far above a place the next set bit is, or some number
// above limit if it is further.
func (p plane) distance(place, limit int) int {
	i := (place + 1) >> 6
	word := p[i] & (^uint64(0) << ((place + 1) & 63))
	for word == 0 && (i+1)<<6 <= place+limit {
		i++
		word = p[i]
	}
	return i<<6 + bits.TrailingZeros64(word) - place
}
