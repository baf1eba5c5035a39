package search

import (
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/moves"
)

// Job is one search.
type Job struct {
	Table   *moves.Table
	Sources []moves.Cell
	Goals   []moves.Cell // with none, the search covers all it can reach
	// Avoid holds cells that are given a cost but lead nowhere.
	Avoid []moves.Cell
	// Backward follows steps in reverse, giving costs to the sources.
	Backward bool
	Limit    moves.Cost // no dearer cell is reached
	// Record has the search list the cells that it settles.
	Record bool
	// Price, if set, replaces the price of the cell that a step enters. It
	// returns 0 to forbid the step, and otherwise at least MinPrice.
	Price    func(from, to moves.Cell) moves.Price
	MinPrice moves.Price
}

// metric returns a lower bound for the cost of moving.
func (j *Job) metric() moves.Metric {
	if j.Price != nil {
		return moves.NewMetric(j.MinPrice, j.Table.Allowed)
	}
	return j.Table.Metric()
}

// dearestStep returns an upper bound for the cost of one step, turning aside.
func (j *Job) dearestStep() moves.Cost {
	step := moves.Cost(j.Table.Dearest) * moves.DiagonalLength
	if j.Price != nil {
		step = moves.Cost(moves.MaxPrice) * moves.DiagonalLength
	}
	if j.Table.HasJumps {
		step += grid.MaxWallHeight * j.Table.Toll
	}
	return step
}

// stepCost returns the cost, turning aside, when the search goes on from c.
func (j *Job) stepCost(c moves.Cell, d moves.Dir) (cost moves.Cost, legal bool) {
	t := j.Table
	from, to := c, c+t.Offset[d]
	if j.Backward {
		from, to = to, from
	}
	if j.Price == nil {
		return t.Enter[d&1][t.Kinds[to]] + j.toll(c, d), true
	}
	price := j.Price(from, to)
	return moves.Cost(price)*d.Length() + j.toll(c, d), price != 0
}

// toll returns the cost of the jump, if any, when the search goes on from c.
func (j *Job) toll(c moves.Cell, d moves.Dir) moves.Cost {
	if j.Backward {
		c, d = c+j.Table.Offset[d], d.Back()
	}
	return moves.Cost(j.Table.Hurdle(c, d)) * j.Table.Toll
}

// againstLedges reports whether the search must follow [moves.Table.Inbound]
// rather than the steps out of a cell.
func (j *Job) againstLedges() bool { return j.Backward && !j.Table.Reversible }

// allowsPruning reports whether pruned [moves.Successors] are exact for the job.
func (j *Job) allowsPruning() bool { return j.Table.Canonical() && len(j.Avoid) == 0 && j.Price == nil }

// settlesAll reports whether the job singles out no cell, and lists none.
func (j *Job) settlesAll() bool { return len(j.Goals)+len(j.Avoid) == 0 && !j.Record }
