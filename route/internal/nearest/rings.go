package nearest

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Rings is a [Finder] for hexes, where a distance is a number of steps over open
// ground. It floods each goal's floor, a ring at a time and only as far as it is asked.
type Rings struct {
	table  *moves.Table
	seen   lattice.CellSet
	starts []int // of each ring in seen.Cells, and of the next
}

// Aim is as [Finder.Aim], for areas that each lie on a floor of t.
func (r *Rings) Aim(areas []image.Rectangle, t *moves.Table, work Work) bool {
	r.table = t
	r.seen.Reset(t.Cells())
	for _, area := range areas {
		if cells := area.Dx() * area.Dy(); cells > 1 && !work(cells) {
			return false
		}
		for first, end := range t.Runs(area) {
			r.seen.AddRun(first, end-1)
		}
	}
	r.starts = append(r.starts[:0], 0, len(r.seen.Cells))
	return true
}

// Least is as [Finder.Least].
func (r *Rings) Least(from int64, work Work, take func(image.Point) bool) (int64, bool) {
	steps := root(from)
	if steps*steps < from {
		steps++
	}
	for ; ; steps++ {
		ring := r.ring(int(steps))
		if len(ring) == 0 || !work(len(ring)) {
			return 0, false
		}
		for _, c := range ring {
			if take(r.table.Point(c)) {
				return steps * steps, true
			}
		}
	}
}

// At is as [Finder.At].
func (r *Rings) At(distance int64, work Work, visit func(image.Point)) bool {
	ring := r.ring(int(root(distance)))
	for _, c := range ring {
		visit(r.table.Point(c))
	}
	return work(len(ring))
}

func (r *Rings) ring(steps int) []lattice.Cell {
	t := r.table
	for n := len(r.starts); n < steps+2; n++ {
		for _, c := range r.seen.Cells[r.starts[n-2]:r.starts[n-1]] {
			for sides := lattice.Hexes; sides != 0; sides = sides.Rest() {
				if d := sides.First(); t.World().Holds(t.Layout.FromAxial(t.Axial(c).Add(d.Delta()))) {
					r.seen.Add(c + t.Offset[d])
				}
			}
		}
		r.starts = append(r.starts, len(r.seen.Cells))
	}
	return r.seen.Cells[r.starts[steps]:r.starts[steps+1]]
}
