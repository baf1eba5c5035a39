package landmark

import (
	"context"
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
	"github.com/waysight/waysight/route/internal/search"
)

// Live is landmarks that follow a table's edits.
//
// A plane need not hold true distances. It is enough that no step changes the level
// by more than it costs. An edit that raises costs keeps that so, and after one
// that lowers them, some levels are lowered too.
type Live struct {
	search.Landmarks
	own []bool // for each plane, whether it is no longer shared with an index

	plan    plan
	next    int // the first of its planes that is yet to be measured
	scratch *search.Scratch

	row, broken []step
	seeds       []queue.Item
	open        queue.Buckets
}

type step struct {
	from, to lattice.Cell
	cost     lattice.Cost
}

// outruns reports whether p's level changes by more than s costs.
func (s step) outruns(p *search.Plane) bool {
	rise := (lattice.Cost(p.Levels[s.to]) - lattice.Cost(p.Levels[s.from])) * p.Unit
	return rise > s.cost && p.From || -rise > s.cost && p.To
}

// Follow starts from l, which may be nil. If l is shared it never changes it.
func Follow(l *search.Landmarks, shared bool) *Live {
	live := new(Live)
	if l != nil {
		live.Planes, live.own = slices.Clone(l.Planes), slices.Repeat([]bool{!shared}, len(l.Planes))
	}
	return live
}

// Update makes the planes right for t again, given that only the steps and links of the cells
// in some areas have changed. It replaces up to n of them, if Renew has left any.
func (l *Live) Update(t *moves.Table, areas []image.Rectangle, n int) {
	if l.measure(t, n) == len(l.Planes) {
		return
	}
	l.broken = l.broken[:0]
	for _, r := range areas {
		for first, end := range t.Runs(r) {
			l.check(t, first, end)
		}
	}
	for i := range l.Planes {
		l.repair(t, i)
	}
}

// check notes the steps from a row of cells that outrun any plane.
func (l *Live) check(t *moves.Table, first, end lattice.Cell) {
	row := l.row[:0]
	for c := first; c < end; c++ {
		heights := t.Heights(c, false)
		for steps := t.Steps[c] & t.Dirs; steps != 0; steps = steps.Rest() {
			d := steps.First()
			row = append(row, step{c, c + t.Offset[d], t.StepCost(c+t.Offset[d], d, heights)})
		}
		for _, e := range t.EndsAt(c) {
			if e.Out != moves.Closed {
				row = append(row, step{c, e.Far, t.LinkCost(e.Far, e.Out)})
			}
			if e.In != moves.Closed {
				row = append(row, step{e.Far, c, t.LinkCost(c, e.In)})
			}
		}
	}
	for _, p := range l.Planes {
		for i, s := range row {
			if s.outruns(&p) {
				l.broken, row[i].cost = append(l.broken, s), lattice.Infinite // to list it once
			}
		}
	}
	l.row = row
}

// repair lowers the levels of a plane that the broken steps show to be too high.
func (l *Live) repair(t *moves.Table, i int) {
	p := &l.Planes[i]
	l.seeds = l.seeds[:0]
	for _, s := range l.broken {
		if !s.outruns(p) {
			continue
		}
		high, low := s.to, s.from
		if p.Levels[high] < p.Levels[low] {
			high, low = low, high
		}
		l.lower(i, high, lattice.Cost(p.Levels[low])+s.cost/p.Unit)
	}
	if len(l.seeds) > 0 {
		l.spread(t, p)
	}
}

func (l *Live) lower(i int, c lattice.Cell, level lattice.Cost) {
	p := &l.Planes[i]
	if !l.own[i] {
		p.Levels, l.own[i] = slices.Clone(p.Levels), true
	}
	p.Levels[c] = uint32(level)
	l.seeds = append(l.seeds, queue.Item{Cell: c, Cost: level})
}

// spread is Dijkstra's search from the lowered cells, for as far as it lowers others.
func (l *Live) spread(t *moves.Table, p *search.Plane) {
	floor := lattice.Infinite
	for _, seed := range l.seeds {
		floor = min(floor, seed.Cost)
	}
	l.open.Reset(floor, max(t.CheapestWalk()[lattice.E], lattice.Cost(t.Mean)*t.Straight()/16)/p.Unit+1)
	for _, seed := range l.seeds {
		l.open.Push(seed.Cost, seed)
	}
	for l.open.Ready() {
		at := l.open.Take()
		if lattice.Cost(p.Levels[at.Cell]) < at.Cost {
			continue
		}
		if p.From {
			l.relax(&search.Job{Table: t}, p, at)
		}
		if p.To && (!p.From || !t.Allows(moves.Symmetric)) {
			l.relax(&search.Job{Table: t, Backward: true}, p, at)
		}
	}
}

func (l *Live) relax(job *search.Job, p *search.Plane, at queue.Item) {
	t := job.Table
	reach := func(next lattice.Cell, cost lattice.Cost) {
		if (lattice.Cost(p.Levels[next])-at.Cost)*p.Unit > cost {
			level := at.Cost + cost/p.Unit
			p.Levels[next] = uint32(level)
			l.open.Push(level, queue.Item{Cell: next, Cost: level})
		}
	}
	heights := t.Heights(at.Cell, job.Backward)
	for steps := job.Legal(at.Cell); steps != 0; steps = steps.Rest() {
		d := steps.First()
		reach(at.Cell+t.Offset[d], job.StepCost(at.Cell, d, heights))
	}
	for _, e := range t.EndsAt(at.Cell) {
		switch {
		case e.Price(job.Backward) == moves.Closed:
		case job.Backward:
			reach(e.Far, t.LinkCost(e.Cell, e.In))
		default:
			reach(e.Far, t.LinkCost(e.Far, e.Out))
		}
	}
}

// Renew places landmarks afresh, for at most so many planes. It is Update that
// puts them in the place of the old ones.
func (l *Live) Renew(t *moves.Table, planes int) {
	l.scratch, l.next = new(search.Scratch), 0
	l.plan = newPlan(context.Background(), t, l.scratch, planes)
}

// measure replaces up to n more planes, and returns how many.
func (l *Live) measure(t *moves.Table, n int) (measured int) {
	if l.scratch == nil {
		return 0
	}
	for ; measured < n && l.next < len(l.plan.sites); measured, l.next = measured+1, l.next+1 {
		if l.next == len(l.Planes) {
			l.Planes, l.own = append(l.Planes, search.Plane{}), append(l.own, false)
		}
		var memory []uint32
		if l.own[l.next] {
			memory = l.Planes[l.next].Levels
		}
		l.Planes[l.next], l.own[l.next] = l.plan.measure(context.Background(), t, l.scratch, l.next, memory), true
	}
	if l.next == len(l.plan.sites) {
		l.Planes, l.own, l.scratch = slices.Delete(l.Planes, l.next, len(l.Planes)), l.own[:l.next], nil
	}
	return measured
}
