package lattice

import (
	"image"
	"math"
)

// Cost is a length, or a length times a price. Whole numbers make every
// platform agree. The dearest path on the largest map stays below Infinite.
type Cost int64

// The lengths of a step: their ratio is √2 to 1e-8.
const (
	StraightLength Cost = 5741
	DiagonalLength Cost = 8119
)

// Infinite is more than any path costs.
const Infinite Cost = math.MaxInt64

// Metric gives the cost of the cheapest way across open ground.
type Metric struct {
	Straight Cost
	Bend     Cost // what moving along both axes costs beyond a straight step
}

// Across returns the cost of moving by dx and dy.
func (m Metric) Across(dx, dy int) Cost {
	dx, dy = max(dx, -dx), max(dy, -dy)
	return Cost(max(dx, dy))*m.Straight + Cost(min(dx, dy))*m.Bend
}

// Between returns the cost of moving from a to b.
func (m Metric) Between(a, b image.Point) Cost { return m.Across(b.X-a.X, b.Y-a.Y) }
