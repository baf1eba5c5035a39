package moves

import (
	"math"

	"github.com/waysight/waysight/internal/lattice"
)

// Price is a user's cost, in thousandths. As the price of a cell, 0 means
// that it is blocked.
type Price int32

// MaxPrice is the highest Price.
const MaxPrice Price = 1000 * 1000

// PriceOf rounds a user's cost.
func PriceOf(cost float64) Price { return Price(math.Round(cost * 1000)) }

const costOfOne = float64(1000 * lattice.StraightLength)

// Float returns c in a user's units.
func Float(c lattice.Cost) float64 { return float64(c) / costOfOne }

// CostAtMost returns the greatest Cost that does not exceed a user's limit. It
// allows for a limit that was printed from a Cost and read back.
func CostAtMost(limit float64) lattice.Cost {
	scaled := limit * (costOfOne * (1 + 1e-12))
	if scaled >= float64(lattice.Infinite) {
		return lattice.Infinite
	}
	return lattice.Cost(scaled)
}
