package lattice

import "image"

// Dot returns the dot product of two vectors.
func Dot(a, b image.Point) int { return a.X*b.X + a.Y*b.Y }

// Squared returns the square of a vector's length, among squares.
func Squared(v image.Point) int64 { return int64(v.X)*int64(v.X) + int64(v.Y)*int64(v.Y) }
