package search

import (
	"image"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Job is one search.
type Job struct {
	Table   *moves.Table
	Local   *moves.Local   // of that table
	Sources []lattice.Cell // a forward search with an estimate has just one
	// Seeds, if set, holds each source's own cost, for a search with no estimate.
	// Sources may then repeat.
	Seeds []lattice.Cost
	// Facing, if not empty, holds the first steps of a path that are no turn.
	Facing lattice.Set

	Goals []lattice.Cell // sorted; with no goal, the search covers all it can reach
	// Test, if set, tells the goals in place of that list.
	Test *GoalTest
	// Oracle, if set, reports false only if the way between a cell and the one goal costs
	// at least so much. It is sharp but slow. Jump point search asks before each expansion.
	Oracle func(lattice.Cell, lattice.Cost) bool
	// Anchor is the cell, at or near a source, that a Heuristic is tuned for.
	Anchor lattice.Cell
	// Backward follows steps in reverse, giving costs to the sources.
	Backward bool
	Limit    lattice.Cost // no dearer cell is reached
	// Record has the search list the cells that it expands, each with a legal way.
	Record bool
	// Price, if set, replaces the price of the cell that a step enters. It
	// returns 0 to forbid the step, and otherwise at least MinPrice.
	Price    func(from, to lattice.Cell) moves.Price
	MinPrice moves.Price
}

// GoalTest tells goals that are too many to list.
type GoalTest struct {
	Accepts func(lattice.Cell) bool
	Bounds  image.Rectangle // of all that it accepts, on the map
}

// Bound returns the least cost that is over the limit, or [lattice.Infinite].
func (j *Job) Bound() lattice.Cost { return min(j.Limit, lattice.Infinite-1) + 1 }

func (j *Job) seed(i int) lattice.Cost {
	if j.Seeds == nil {
		return 0
	}
	return j.Seeds[i]
}

func (j *Job) leastPrice() moves.Price {
	if j.Price != nil {
		return j.MinPrice
	}
	return j.Table.Cheapest
}

// cheapestStep returns a lower bound for the cost of one step.
func (j *Job) cheapestStep() lattice.Cost {
	return lattice.Cost(j.leastPrice()) * j.Table.Straight()
}

// dearestStep returns an upper bound for the cost of one step, turning and
// extras aside.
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
	features := j.Table.Features | j.Local.Features
	if j.Price != nil {
		features |= moves.StepPrices
	}
	return features
}

// hasExtras reports whether any cell is avoided or has an extra cost.
func (j *Job) hasExtras() bool { return j.Features().Has(moves.Extras | moves.Avoids) }

// entered returns the cell that the unit enters when the search goes on from c.
func (j *Job) entered(c lattice.Cell, d lattice.Dir) lattice.Cell {
	if j.Backward {
		return c
	}
	return c + j.Table.Offset[d&7]
}

// StepCost returns the cost, turning and extras aside, when a search by the
// table's prices goes on from c. The heights are c's, inbound if the search is backward.
func (j *Job) StepCost(c lattice.Cell, d lattice.Dir, heights moves.Heights) lattice.Cost {
	if !j.Backward {
		c += j.Table.Offset[d&7]
	}
	return j.Table.StepCost(c, d, heights)
}

// extraCost returns what extras add to that, which is negative if they forbid it.
func (j *Job) extraCost(c lattice.Cell, d lattice.Dir) lattice.Cost {
	return j.Table.ExtraCost(j.Local.At(j.entered(c, d)), d)
}

// FullStepCost is StepCost with the job's extras and own prices.
func (j *Job) FullStepCost(c lattice.Cell, d lattice.Dir, heights moves.Heights) (cost lattice.Cost, legal bool) {
	extra := j.extraCost(c, d)
	if extra < 0 || j.Price == nil {
		return extra + j.StepCost(c, d, heights), extra >= 0
	}
	price := j.ownPrice(c, d)
	return extra + lattice.Cost(price)*j.Table.Length(d) + j.Table.JumpCost(d, heights), price != 0
}

// Walk returns what a line costs in a forward job, or [lattice.Infinite] if it is
// not legal.
func (j *Job) Walk(line lattice.Line) (total lattice.Cost) {
	t, facing := j.Table, j.Facing
	for leg := range line.Legs() {
		d, c, end := leg.Dir, t.AxialCell(leg.From), t.AxialCell(leg.To)
		if d == lattice.ByLink {
			cost, legal := j.linkCost(t.End(c, end))
			if total, facing = total+cost, 0; !legal {
				return lattice.Infinite
			}
			continue
		}
		if facing != 0 && !facing.Has(d) {
			total += t.Turn
		}
		facing = d.Set()
		for ; c != end; c += t.Offset[d] {
			if !j.Legal(c).Has(d) {
				return lattice.Infinite
			}
			cost, legal := j.FullStepCost(c, d, t.Heights(c, false))
			if total += cost; !legal {
				return lattice.Infinite
			}
		}
	}
	return total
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

// Forbids reports whether an avoided cell or the job's own prices rule out a Legal step.
func (j *Job) Forbids(c lattice.Cell, d lattice.Dir) bool {
	return j.Local.At(j.entered(c, d)) < 0 || j.Price != nil && j.ownPrice(c, d) == 0
}

// allowed returns those of the Legal steps from c that are not forbidden.
func (j *Job) allowed(c lattice.Cell, steps lattice.Set) lattice.Set {
	for todo := steps; todo != 0; todo = todo.Rest() {
		if d := todo.First(); j.Forbids(c, d) {
			steps &^= d.Set()
		}
	}
	return steps
}

// againstLedges reports whether the search must follow [moves.Table.Inbound]
// rather than the steps out of a cell.
func (j *Job) againstLedges() bool { return j.Backward && j.Table.Has(moves.Ledges) }

// settlesAll reports whether the job singles out no cell, and lists none.
func (j *Job) settlesAll() bool { return len(j.Goals) == 0 && j.Test == nil && !j.Record }

// onFloorOf reports whether the map has floors, and all goals are on that of some
// axial coordinates.
func (j *Job) onFloorOf(p image.Point) bool {
	t, w := j.Table, j.Table.World()
	if len(w.Floors) < 2 || j.Test != nil {
		return false
	}
	p = t.Layout.FromAxial(p)
	floor := w.FloorBounds(p.Y)
	return p.In(floor) && !slices.ContainsFunc(j.Goals, func(c lattice.Cell) bool { return !t.Point(c).In(floor) })
}

// Span returns how far the anchor is from the first goal, in steps of eight ways.
func (j *Job) Span() int { return lattice.Span(j.Table.Axial(j.Anchor), j.Table.Axial(j.Goals[0])) }
