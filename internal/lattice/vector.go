package lattice

import (
	"image"
	"math"
)

// Dot returns the dot product of two vectors.
func Dot(a, b image.Point) int { return a.X*b.X + a.Y*b.Y }

// Squared returns the square of a vector's length, among squares.
func Squared(v image.Point) int64 { return int64(v.X)*int64(v.X) + int64(v.Y)*int64(v.Y) }

// SquaredRadius returns the greatest squared length within a radius, or most if that is
// less. It forgives rounding, so that math.Sqrt(13) reaches 2,3.
func SquaredRadius(radius float64, most int64) int64 {
	return int64(min(radius*radius*(1+1e-14), float64(most)))
}

// FloorSqrt returns a square root rounded down, exactly for every squared length on a map.
func FloorSqrt(n int64) int { return int(math.Sqrt(float64(n))) }
