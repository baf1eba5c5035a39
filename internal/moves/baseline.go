package moves

import (
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// Baseline is a table as it once was, and a count of how it has changed since.
// What has been changed back doesn't count.
type Baseline struct {
	// Then has the steps and prices of that time, and nothing that reads the world.
	Then *Table
	// Opened counts the cells that have gained a step.
	Opened int

	drift   int
	changes []change // of each cell, or nil until there is one
}

type change uint8

const (
	otherSteps change = 1 << iota
	otherPrice
	moreSteps
)

// NewBaseline notes how t is now.
func NewBaseline(t *Table) *Baseline {
	steps := slices.Clone(t.Steps)
	return &Baseline{Then: &Table{
		Rules: t.Rules, Shape: t.Shape, PriceRange: t.PriceRange, Census: t.Census,
		Steps: steps, Regular: steps, Kinds: slices.Clone(t.Kinds), prices: t.prices,
	}}
}

// Drift returns about how many cells are not as they were. A slightly higher price
// doesn't count.
func (b *Baseline) Drift() int { return b.drift / stepsPerCell }

// An edit changes the steps of up to nine cells, which count for much less than its price.
const stepsPerCell = 16

func (c change) drift() int { return int(c&otherSteps) + stepsPerCell*int(c&otherPrice/otherPrice) }

// Compare counts the cells in r anew.
func (b *Baseline) Compare(t *Table, r image.Rectangle) {
	if b.changes == nil {
		b.changes = make([]change, t.Cells())
	}
	for c, end := range t.Runs(r) {
		for ; c < end; c++ {
			was, now := b.changes[c], b.changeAt(t, c)
			b.changes[c] = now
			b.drift += now.drift() - was.drift()
			b.Opened += int(now/moreSteps) - int(was/moreSteps)
		}
	}
}

func (b *Baseline) changeAt(t *Table, c lattice.Cell) (found change) {
	then, now := b.Then.Steps[c]&t.Dirs, t.Steps[c]&t.Dirs
	if now != then {
		found |= otherSteps
	}
	if now&^then != 0 {
		found |= moreSteps
	}
	if price, was := t.Price(c), b.Then.Price(c); then|now != 0 && (price < was || price > was+was/8) {
		found |= otherPrice
	}
	return found
}
