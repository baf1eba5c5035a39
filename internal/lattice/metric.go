package lattice

import (
	"image"
	"math"
)

// Cost is a length, or a length times a price. Whole numbers make every
// platform agree. The dearest path on the largest map stays below Infinite.
type Cost int64

// The lengths of a step on Four and Eight: their ratio is √2 to 1e-8.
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
	Skew     Cost // how much less that is toward NE or SW
}

// Between returns the cost of moving from a to b. It has no branch, which min
// and max would compile to here, and which could not be predicted.
func (m Metric) Between(a, b image.Point) Cost {
	dx, dy := Cost(b.X-a.X), Cost(b.Y-a.Y)
	bend := m.Bend - (dx^dy)>>63&m.Skew
	dx, dy = dx^dx>>63-dx>>63, dy^dy>>63-dy>>63
	less := (dx - dy) >> 63 & (dx - dy)
	return (dx-less)*m.Straight + (dy+less)*bend
}
