package search

import (
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Job is one search.
type Job struct {
	Table   *moves.Table
	Sources []lattice.Cell
	Goals   []lattice.Cell // with none, the search covers all it can reach
	// Avoid holds cells that are given a cost but lead nowhere.
	Avoid []lattice.Cell
	// Backward follows steps in reverse, giving costs to the sources.
	Backward bool
	Limit    lattice.Cost // no dearer cell is reached
	// Record has the search list the cells that it settles.
	Record bool
	// Price, if set, replaces the price of the cell that a step enters. It
	// returns 0 to forbid the step, and otherwise at least MinPrice.
	Price    func(from, to lattice.Cell) moves.Price
	MinPrice moves.Price
}

// metric returns a lower bound for the cost of moving.
func (j *Job) metric() lattice.Metric {
	if j.Price != nil {
		return j.Table.Metric(lattice.Cost(j.MinPrice))
	}
	return j.Table.LowerBound()
}

// dearestStep returns an upper bound for the cost of one step, turning aside.
func (j *Job) dearestStep() lattice.Cost {
	step := lattice.Cost(j.Table.Dearest) * lattice.DiagonalLength
	if j.Price != nil {
		step = lattice.Cost(moves.MaxPrice) * lattice.DiagonalLength
	}
	if j.Table.Has(moves.Jumps) {
		step += grid.MaxWallHeight * j.Table.Toll
	}
	return step
}

// Features returns those of the table and of the job.
func (j *Job) Features() moves.Features {
	features := j.Table.Features
	if j.Price != nil {
		features |= moves.StepPrices
	}
	if len(j.Avoid) > 0 {
		features |= moves.Avoided
	}
	return features
}

// forward returns the unit's step when the search goes on from c in direction d.
func (j *Job) forward(c lattice.Cell, d lattice.Dir) (from lattice.Cell, step lattice.Dir) {
	if j.Backward {
		return c + j.Table.Offset[d&7], d.Back()
	}
	return c, d
}

// stepCost returns the cost, turning aside, when the search goes on from c.
func (j *Job) stepCost(c lattice.Cell, d lattice.Dir) (cost lattice.Cost, legal bool) {
	t := j.Table
	c, d = j.forward(c, d)
	if j.Price == nil {
		return t.StepCost(c, d), true
	}
	price := j.Price(c, c+t.Offset[d&7])
	return lattice.Cost(price)*t.Length(d) + t.JumpCost(c, d), price != 0
}

// againstLedges reports whether the search must follow [moves.Table.Inbound]
// rather than the steps out of a cell.
func (j *Job) againstLedges() bool { return j.Backward && j.Table.Has(moves.Ledges) }

// settlesAll reports whether the job singles out no cell, and lists none.
func (j *Job) settlesAll() bool { return len(j.Goals)+len(j.Avoid) == 0 && !j.Record }
