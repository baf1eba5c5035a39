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
