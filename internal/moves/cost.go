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

// Scale is the Cost that stands for a user's 1. It depends on the lattice.
type Scale float64

// Float returns c in a user's units.
func (s Scale) Float(c lattice.Cost) float64 {
	if c == 0 {
		return 0 // on the zero Scale too
	}
	return float64(c) / float64(s)
}

// AtMost returns the greatest Cost that does not exceed a user's limit. It
// allows for a limit that was printed from a Cost and read back.
func (s Scale) AtMost(limit float64) lattice.Cost {
	scaled := limit * float64(s)
	if scaled >= float64(lattice.Infinite/2) {
		return lattice.Infinite
	}
	scaled = max(scaled, -float64(lattice.Infinite/2))
	return lattice.Cost(math.Floor(scaled + float64(math.Abs(scaled)*1e-12)))
}
