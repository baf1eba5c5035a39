package search

import (
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Job is one search.
type Job struct {
	Table   *moves.Table
	Sources []lattice.Cell // a forward search with an estimate has just one
	Goals   []lattice.Cell // with none, the search covers all it can reach
	// Anchor is the cell, at or near a source, that a Heuristic is tuned for.
	Anchor lattice.Cell
	// Avoid holds cells that are given a cost but lead nowhere.
	Avoid *lattice.CellSet
	// Backward follows steps in reverse, giving costs to the sources.
	Backward bool
	Limit    lattice.Cost // no dearer cell is reached, unless the search has an estimate
	// Record has a search with no goal list the cells that it settles.
	Record bool
	// Price, if set, replaces the price of the cell that a step enters. It
	// returns 0 to forbid the step, and otherwise at least MinPrice.
	Price    func(from, to lattice.Cell) moves.Price
	MinPrice moves.Price
}

func (j *Job) leastPrice() moves.Price {
	if j.Price != nil {
		return j.MinPrice
	}
	return j.Table.Cheapest
}

// cheapestStep returns a lower bound for the cost of one step.
func (j *Job) cheapestStep() lattice.Cost {
	return lattice.Cost(j.leastPrice()) * lattice.StraightLength
}

// dearestStep returns an upper bound for the cost of one step, turning aside.
func (j *Job) dearestStep() lattice.Cost {
	step := lattice.Cost(j.Table.Dearest) * j.Table.Longest()
	if j.Price != nil {
		step = lattice.Cost(moves.MaxPrice) * j.Table.Longest()
	}
	if j.Table.Has(moves.Jumps) {
		step += grid.MaxWallHeight * j.Table.Toll
	}
	return step
}

// Features returns those of the table and of the job.
func (j *Job) Features() moves.Features {
	return j.Table.With(j.Price != nil, len(j.Avoid.Cells) > 0)
}

// StepCost returns the cost, turning aside, when a search by the table's prices
// goes on from c. The heights are c's, inbound if the search is backward.
func (j *Job) StepCost(c lattice.Cell, d lattice.Dir, heights moves.Heights) lattice.Cost {
	if !j.Backward {
		c += j.Table.Offset[d&7]
	}
	return j.Table.StepCost(c, d, heights)
}

// pricedStepCost is StepCost for any job.
func (j *Job) pricedStepCost(c lattice.Cell, d lattice.Dir, heights moves.Heights) (cost lattice.Cost, legal bool) {
	if j.Price == nil {
		return j.StepCost(c, d, heights), true
	}
	price := j.ownPrice(c, d)
	return lattice.Cost(price)*j.Table.Length(d) + j.Table.JumpCost(d, heights), price != 0
}

func (j *Job) ownPrice(c lattice.Cell, d lattice.Dir) moves.Price {
	if j.Backward {
		return j.Price(c+j.Table.Offset[d&7], c)
	}
	return j.Price(c, c+j.Table.Offset[d&7])
}

// Legal returns the directions in which the search can go on from c.
func (j *Job) Legal(c lattice.Cell) lattice.Set {
	if j.Backward {
		return j.Table.Inbound(c) & j.Table.Dirs
	}
	return j.Table.Steps[c] & j.Table.Dirs
}

// Forbids reports whether the job's own prices rule out a Legal step.
func (j *Job) Forbids(c lattice.Cell, d lattice.Dir) bool {
	return j.Price != nil && j.ownPrice(c, d) == 0
}

// againstLedges reports whether the search must follow [moves.Table.Inbound]
// rather than the steps out of a cell.
func (j *Job) againstLedges() bool { return j.Backward && j.Table.Has(moves.Ledges) }

// settlesAll reports whether the job singles out no cell, and lists none.
func (j *Job) settlesAll() bool { return len(j.Goals)+len(j.Avoid.Cells) == 0 && !j.Record }
