package taut

import (
	"image"
	"math"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// unit is the length of a cell's side in a search. Lengths are whole numbers, and a square
// root is rounded alike everywhere, so every platform finds the same line.
const unit = 1 << 30

func root(n int64) lattice.Cost { return lattice.Cost(math.Sqrt(float64(n)) * unit) }

func length(v image.Point) lattice.Cost { return root(lattice.Squared(v)) }

// costPerLength is a hair low, so that a line is within a limit that was printed from its
// length, or is the cost of its steps, whose √2 is rounded down.
func costPerLength(t *moves.Table) float64 {
	return float64(t.CheapestWalk()[lattice.E]) * ((1 - 5e-7) / unit)
}

// Cost returns that of a line at any angle, rounded up.
func Cost(t *moves.Table, line lattice.Line) lattice.Cost {
	var total lattice.Cost
	for i := 1; i < len(line); i++ {
		total += length(line[i].Sub(line[i-1]))
	}
	return lattice.Cost(math.Ceil(float64(total) * costPerLength(t)))
}

// lengthOf returns the least length of that cost.
func lengthOf(t *moves.Table, cost lattice.Cost) lattice.Cost {
	if length := float64(cost-1) / costPerLength(t); cost != lattice.Infinite && length < float64(lattice.Infinite/2) {
		return lattice.Cost(length) + 1
	}
	return lattice.Infinite
}
