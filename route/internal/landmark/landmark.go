// Package landmark picks a few cells on the rim of a map and measures every
// cell's distance to and from them. That serves any rules.
package landmark

import (
	"context"
	"errors"
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/parallel"
	"github.com/waysight/waysight/route/internal/region"
	"github.com/waysight/waysight/route/internal/search"
)

// MostPlanes is enough for a landmark in each of eight directions, measured both ways.
const MostPlanes = 16

// The memory for a cell: in a plane, and in the scratch of a worker.
const planeBytes, scratchBytes = 4, 10

// LeastBytes returns the size of a single plane for t.
func LeastBytes(t *moves.Table) int64 { return planeBytes * int64(t.Cells()) }

// ErrNoRoom is a budget below [LeastBytes].
var ErrNoRoom = errors.New("no landmark fits")

// Build returns as many landmarks for t as fit in maxBytes. It calls progress
// from one goroutine at a time.
func Build(ctx context.Context, t *moves.Table, maxBytes int64, progress func(fraction float64)) (*search.Landmarks, error) {
	room := int(min(maxBytes/LeastBytes(t), MostPlanes))
	if room == 0 {
		return nil, ErrNoRoom
	}
	scratch := make([]search.Scratch, max(1, min(int64(parallel.Workers()), maxBytes/(scratchBytes*int64(t.Cells())))))
	plan := newPlan(ctx, t, &scratch[0], room)
	l := &search.Landmarks{Planes: make([]search.Plane, len(plan.sites))}
	progress(0) // worker 0 may get no turn
	err := parallel.For(ctx, len(scratch), len(l.Planes), func(worker, i int) error {
		if worker == 0 {
			progress(float64(i) / float64(len(l.Planes)))
		}
		l.Planes[i] = plan.measure(ctx, t, &scratch[worker], i, nil)
		return nil
	})
	return l, err
}

// plan says which planes to measure.
type plan struct {
	sites  []site
	radius lattice.Cost // of the map
}

type site struct {
	cell lattice.Cell
	to   bool // whether its plane is of the way there, not that from there
}

func newPlan(ctx context.Context, t *moves.Table, s *search.Scratch, room int) plan {
	room, sides := min(room, MostPlanes), 2
	if t.Allows(moves.Symmetric) || room < 2 {
		sides = 1
	}
	cells, radius := place(ctx, flatten(t), s, room/sides)
	p := plan{radius: radius}
	for i := range len(cells) * sides {
		p.sites = append(p.sites, site{cells[i/sides], i%sides == 0})
	}
	return p
}

// measure returns one of p's planes, in the given memory if there is any.
func (p *plan) measure(ctx context.Context, t *moves.Table, s *search.Scratch, i int, memory []uint32) search.Plane {
	flat, site, both := flatten(t), p.sites[i], t.Allows(moves.Symmetric)
	plane := search.Plane{Levels: memory, Unit: coarsen(flat, p.radius), To: site.to || both, From: !site.to || both}
	if memory == nil {
		plane.Levels = make([]uint32, t.Cells())
	}
	fillLevels(&plane, flood(ctx, flat, s, site.cell, !plane.From))
	return plane
}

// flatten returns t without a turn cost. A bound that ignores turns is a bound still.
func flatten(t *moves.Table) *moves.Table {
	flat := *t
	flat.Turn, flat.Features = 0, t.Features&^moves.TurnCosts
	return &flat
}

func flood(ctx context.Context, t *moves.Table, s *search.Scratch, from lattice.Cell, backward bool) *search.Costs {
	job := search.Job{Table: t, Sources: []lattice.Cell{from}, Local: moves.NewLocal(t), Backward: backward, Limit: lattice.Infinite}
	s.Fill(job, &search.Meter{Budget: math.MaxInt, Done: ctx.Done()})
	return &s.Costs
}

// place cuts the largest region into n slices, like a cake, and takes from each
// the cell that is dearest to reach from the middle. Costs count for less toward
// a slice's edges, or two slices would pick the same corner of the map. It also
// returns the greatest cost.
func place(ctx context.Context, t *moves.Table, s *search.Scratch, n int) (sites []lattice.Cell, radius lattice.Cost) {
	middle, ok := region.New(t).Centre()
	if !ok || n == 0 {
		return nil, 0
	}
	const width = 64 // of a slice, in bearings
	costs, centre := flood(ctx, t, s, middle, false), t.Point(middle)
	sites, scores := slices.Repeat([]lattice.Cell{middle}, n), make([]float64, n)
	for y := range t.Height {
		for x := range t.Width {
			c := t.Cell(image.Pt(x, y))
			cost := costs.At(c)
			if cost <= 0 {
				continue
			}
			radius = max(radius, cost)
			b := bearing(image.Pt(x, y).Sub(centre), t.Bounds().Size(), n*width) + width/2
			slice, aside := b/width%n, b%width-width/2
			if score := float64(cost) * float64(width-max(aside, -aside)); score > scores[slice] {
				sites[slice], scores[slice] = c, score
			}
		}
	}
	return slices.DeleteFunc(sites, func(c lattice.Cell) bool { return c == middle }), radius
}

// bearing returns the direction of v, in n parts of a turn. They are equal on a
// diamond that is stretched to the map's size, which needs no trigonometry.
func bearing(v, size image.Point, n int) int {
	x, y, quarter := int64(v.X)*int64(size.Y), int64(v.Y)*int64(size.X), int64(0)
	for ; x <= 0 || y < 0; quarter++ {
		x, y = y, -x
	}
	return int((quarter*(x+y) + y) * int64(n) / (4 * (x + y)))
}

// coarsen returns a unit in which the distances on t fit a plane, and rounds
// t's costs down to whole units. Rounding the distances instead would make the
// estimate inconsistent.
func coarsen(t *moves.Table, radius lattice.Cost) lattice.Cost {
	grain := lattice.Cost(t.PriceGCD)
	unit := grain * min(1+radius/grain/(math.MaxUint32/4), search.MaxUnit/grain)
	for kind := range t.Enter {
		for d := range t.Enter[kind] {
			t.Enter[kind][d] -= t.Enter[kind][d] % unit
		}
	}
	t.Toll, t.Grain = t.Toll-t.Toll%unit, unit
	return unit
}

// fillLevels puts costs in a plane. What is too far, or out of reach, is at the
// top level, which keeps the estimate consistent.
func fillLevels(p *search.Plane, costs *search.Costs) {
	for c := range p.Levels {
		p.Levels[c] = math.MaxUint32
		if cost := costs.At(lattice.Cell(c)); cost >= 0 {
			p.Levels[c] = uint32(min(cost/p.Unit, math.MaxUint32))
		}
	}
}
