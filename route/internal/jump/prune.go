package jump

import (
	"encoding/binary"
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// pruner decides which steps from an irregular cell no detour beats. Borders
// between terrains repeat a few patterns, so it remembers its answers.
type pruner struct {
	table    *moves.Table
	movement *movement
	backward bool
	memo     *[1 << memoBits]memoEntry // made when first needed
}

const memoBits = 13

// memoEntry has all that an answer depends on as its key: the kinds of the 3×3
// cells, the walks, the arrival, and the search's direction.
type memoEntry struct {
	key  uint64
	rest uint32
	keep lattice.Set
}

func (p *pruner) reset(planes *Planes, backward bool) {
	if p.table != planes.table && p.memo != nil { // whose kinds may have had other prices
		clear(p.memo[:])
	}
	p.table, p.movement, p.backward = planes.table, planes.movement, backward
}

// keep returns the directions that are worth trying from c. Detours keep to the
// cells that the given walks lead to.
func (p *pruner) keep(c lattice.Cell, arrival lattice.Dir, walks lattice.Set) lattice.Set {
	if p.memo == nil {
		p.memo = new([1 << memoBits]memoEntry)
	}
	kinds, first, stride := p.table.Kinds, int(c)-1, p.table.Stride
	row := func(i int) uint32 { return binary.LittleEndian.Uint32(kinds[i:i+4]) & 0xffffff }
	key := uint64(row(first-stride)) | uint64(row(first))<<24 | uint64(walks)<<48 | uint64(arrival+1)<<56
	if p.backward {
		key |= 1 << 63
	}
	rest := row(first + stride)
	entry := &p.memo[(key*0x9e3779b97f4a7c15+uint64(rest)*0xc2b2ae3d27d4eb4f)>>(64-memoBits)]
	if entry.key != key || entry.rest != rest {
		*entry = memoEntry{key, rest, p.decide(c, arrival, walks)}
	}
	return entry.keep
}

func (p *pruner) decide(c lattice.Cell, arrival lattice.Dir, walks lattice.Set) lattice.Set {
	keep := p.table.Successors(false)[arrival][lattice.All]
	for steps := keep & walks; steps != 0 && arrival != lattice.None; steps = steps.Rest() {
		if d := steps.First(); p.bypassed(c, arrival, d, walks) {
			keep &^= d.Set()
		}
	}
	return keep
}

// bypassed reports whether a detour round c beats arriving there and going on
// in direction d.
func (p *pruner) bypassed(c lattice.Cell, arrival, d lattice.Dir, walks lattice.Set) bool {
	t := p.table
	// cost returns that of a walk along a direction, between cells that the search
	// visits in this order.
	cost := func(from, to lattice.Cell, along lattice.Dir) lattice.Cost {
		if p.backward {
			to = from
		}
		return t.StepCost(to, along, 0)
	}
	previous, end := c-t.Offset[arrival], c+t.Offset[d]
	own := cost(previous, c, arrival) + cost(c, end, d)
	for _, way := range p.movement.detours[arrival][d] {
		if walks&way.needs != way.needs {
			continue
		}
		middle := previous + t.Offset[way.first]
		other := cost(previous, middle, way.first)
		if middle != end {
			other += cost(middle, end, way.last)
		}
		if other < own || other == own && way.winsTie {
			return true
		}
	}
	return false
}

// detour is a way of one or two steps round a cell, from the neighbour that a
// search came from to one that it could go on to.
type detour struct {
	first, last lattice.Dir
	needs       lattice.Set // the cell's walks that show it to be legal
	winsTie     bool        // it ends in a ray, and the step that it replaces is a sweep's
}

// findDetours returns the detours for an arrival and a next step.
func findDetours(t *moves.Table, arrival, step lattice.Dir) (detours []detour) {
	previous, end := arrival.Back().Delta(), step.Delta()
	// between returns the step between two neighbours of the cell at 0,0, and the
	// walks that it needs. A strict diagonal needs the corner beyond it too.
	between := func(a, b image.Point) (d lattice.Dir, needs lattice.Set, ok bool) {
		d, needs = lattice.Toward(b.Sub(a)), lattice.Toward(a).Set()|lattice.Toward(b).Set()
		if d.Diagonal() && !t.Has(moves.CutCorners) {
			needs |= lattice.Toward(a.Add(b)).Set()
		}
		return d, needs, lattice.Span(a, b) == 1 && t.Dirs.Has(d)
	}
	for via := range lattice.None {
		first, needs, ok := between(previous, via.Delta())
		last := first
		if ok && via != step {
			var more lattice.Set
			last, more, ok = between(via.Delta(), end)
			needs |= more
		}
		if ok {
			detours = append(detours, detour{first, last, needs, t.Sweeps.Has(step) && !t.Sweeps.Has(last)})
		}
	}
	return detours
}
