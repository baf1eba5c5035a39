package route

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Extra makes a cell cost more than its terrain, by 0 to 1000, before that is
// multiplied by a step's length. A large unit pays its dearest terrain plus its
// highest extra.
type Extra struct {
	At   image.Point
	Cost float64
}

const roleAvoided, roleExtra = "avoided cell", "cell with an extra cost"

func (e Extra) price() (moves.Price, error) {
	if !(e.Cost >= 0 && e.Cost <= grid.MaxCost) {
		return 0, badQuery("the extra cost of %d,%d, %v, is not between 0 and %v", e.At.X, e.At.Y, e.Cost, grid.MaxCost)
	}
	return moves.PriceOf(e.Cost), nil
}

// extras is what one query changes in its overlay.
type extras struct {
	moves.Local
	own    lattice.CellSet // the cells whose being avoided is ignored
	raises []raise
}

type raise struct {
	cell lattice.Cell
	by   moves.Price
}

// setExtras takes a query's avoided cells and extras. It ignores the avoided cells
// that the unit would cover at the given starts.
func (w *worker) setExtras(ctx context.Context, avoid []image.Point, extra []Extra, starts []image.Point) error {
	t, e := w.table, &w.extras
	e.Reset(t)
	if len(avoid)+len(extra)+len(starts) == 0 {
		return nil
	}
	e.own.Reset(t.Cells())
	for _, p := range starts {
		for first, end := range t.Runs(lattice.Square(p, t.Size).Intersect(t.Bounds())) {
			e.own.AddRun(first, end-1)
		}
	}
	for _, p := range avoid {
		c, err := w.cell(roleAvoided, p)
		if err == nil && t.Size > 1 {
			err = ctx.Err()
		}
		if err != nil {
			return err
		}
		if !e.own.Has(c) {
			e.Avoid(p)
		}
	}
	if t.Has(moves.Avoids) {
		e.ignoreOwn(t, starts)
	}
	return w.raise(ctx, extra)
}

// ignoreOwn frees the positions that overlap the unit at a start, but for those
// that the overlay's other cells keep it from.
func (e *extras) ignoreOwn(t *moves.Table, starts []image.Point) {
	for _, start := range starts {
		for p := range lattice.Points(lattice.Square(start, t.Size).Inset(1 - t.Size).Intersect(t.Bounds())) {
			if c := t.Cell(p); t.CellExtra(c) < 0 && !e.own.Has(c) {
				e.Avoid(p)
			}
		}
	}
	for _, start := range starts {
		for p := range lattice.Points(t.Covering(lattice.Square(start, t.Size))) {
			e.Free(t.Cell(p))
		}
	}
}

func (w *worker) raise(ctx context.Context, extra []Extra) error {
	const most = 1000 * moves.MaxPrice // on one cell
	e := &w.extras
	e.raises = e.raises[:0]
	for _, x := range extra {
		c, err := w.cell(roleExtra, x.At)
		if err != nil {
			return err
		}
		by, err := x.price()
		if err != nil {
			return err
		}
		e.raises = append(e.raises, raise{c, by})
	}
	slices.SortFunc(e.raises, func(a, b raise) int { return cmp.Compare(a.cell, b.cell) })
	var sum moves.Price
	for i, r := range e.raises {
		p := w.table.Point(r.cell)
		if sum += r.by; sum > most {
			return fmt.Errorf("the sum of the extra costs of %d,%d is %w: the limit is %d", p.X, p.Y, grid.ErrTooLarge, most/1000)
		}
		if i+1 < len(e.raises) && e.raises[i+1].cell == r.cell {
			continue
		}
		if w.table.Size > 1 && ctx.Err() != nil {
			return ctx.Err()
		}
		e.Raise(p, sum)
		sum = 0
	}
	return nil
}
