package moves

import (
	"image"
	"math"
)

// Price is a user's cost, in thousandths. As the price of a cell, 0 means
// that it is blocked.
type Price int32

// MaxPrice is the highest Price.
const MaxPrice Price = 1000 * 1000

// PriceOf rounds a user's cost.
func PriceOf(cost float64) Price { return Price(math.Round(cost * 1000)) }

// Cost is a Price times a length. Whole numbers make every platform agree.
// The dearest path on the largest map stays below Infinite.
type Cost int64

// The lengths of a step: their ratio is √2 to 1e-8.
const (
	StraightLength Cost = 5741
	DiagonalLength Cost = 8119
)

// Infinite is more than any path costs.
const Infinite Cost = math.MaxInt64

const costOfOne = float64(1000 * StraightLength)

// Float returns c in a user's units.
func (c Cost) Float() float64 { return float64(c) / costOfOne }

// CostAtMost returns the greatest Cost that does not exceed a user's limit. It
// allows for a limit that was printed from a Cost and read back.
func CostAtMost(limit float64) Cost {
	scaled := limit * (costOfOne * (1 + 1e-12))
	if scaled >= float64(Infinite) {
		return Infinite
	}
	return Cost(scaled)
}

// Metric gives the cost of the cheapest way across open ground.
type Metric struct {
	Straight Cost
	Bend     Cost // what a diagonal move costs beyond a straight step
}

// NewMetric returns the metric of ground of one price, for the given steps.
func NewMetric(price Price, steps Set) Metric {
	straight := Cost(price) * StraightLength
	if steps == Straights {
		return Metric{straight, straight}
	}
	return Metric{straight, Cost(price)*DiagonalLength - straight}
}

// Across returns the cost of moving by dx and dy.
func (m Metric) Across(dx, dy int) Cost {
	dx, dy = max(dx, -dx), max(dy, -dy)
	return Cost(max(dx, dy))*m.Straight + Cost(min(dx, dy))*m.Bend
}

// Between returns the cost of moving from a to b.
func (m Metric) Between(a, b image.Point) Cost { return m.Across(b.X-a.X, b.Y-a.Y) }

// Span returns the number of steps in a straight or diagonal line from a to b.
func Span(a, b image.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }
