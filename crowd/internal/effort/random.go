package effort

import "math/bits"

// Random is the generator wyrand, which unlike those of math/rand is inlined. Any value is a seed.
type Random uint64

// Bits returns 64 random bits.
func (r *Random) Bits() uint64 {
	*r += 0xa0761d6478bd642f
	high, low := bits.Mul64(uint64(*r), uint64(*r)^0xe7037ed1a0b428db)
	return high ^ low
}

// Below returns a number from 0 to n-1.
func Below[T ~int | ~int32 | ~int64](r *Random, n T) T {
	high, _ := bits.Mul64(r.Bits(), uint64(n))
	return T(high)
}

// Shuffle puts a slice in a random order.
func Shuffle[T any](r *Random, s []T) {
	for i := len(s) - 1; i > 0; i-- {
		j := Below(r, i+1)
		s[i], s[j] = s[j], s[i]
	}
}
