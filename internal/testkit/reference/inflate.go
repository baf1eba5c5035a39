package reference

import (
	"image"
	"math"

	"github.com/waysight/waysight/grid"
)

// DistanceToRock returns how far the centre of p is from the nearest part of
// any cell that is blocked and opaque, where cells are of the given size.
func DistanceToRock(m *grid.Map, p image.Point, cellWidth, cellHeight float64) float64 {
	nearest := math.Inf(1)
	for y := range m.Height() {
		for x := range m.Width() {
			if t := m.At(image.Pt(x, y)); t.Blocked && t.Opaque {
				dx := max(0, math.Abs(float64(x-p.X))-0.5) * cellWidth
				dy := max(0, math.Abs(float64(y-p.Y))-0.5) * cellHeight
				nearest = min(nearest, math.Hypot(dx, dy))
			}
		}
	}
	return nearest
}

// Least returns the least value of a convex function from 0 to 1.
func Least(f func(float64) float64) float64 {
	low, high := 0.0, 1.0
	for range 50 {
		if third := (high - low) / 3; f(low+third) < f(high-third) {
			high -= third
		} else {
			low += third
		}
	}
	return f(low)
}
