package route

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/route/internal/search"
)

// escape is solve for a blocked start. It tries each of the shortest ways out.
func (w *worker) escape(q *Query, meter *search.Meter, p *Path) (found bool) {
	t, e, limit := w.table, &w.escaper, w.limit
	job := w.job()
	best, closest := way{turns: append(e.best[:0], t.Layout.ToAxial(q.From)), end: q.From}, int64(math.MaxInt64)
	exits := e.findExits(&job, w.world, t.Cell(q.From), meter)
	slices.SortStableFunc(exits, func(a, b escapeStep) int { return cmp.Compare(w.ends.distance(a.to), w.ends.distance(b.to)) })
	leg := *q
	for _, exit := range exits {
		if best.reached {
			limit, leg.Nearest = best.cost-1, false
		}
		if w.facing, w.limit = exit.dir.Set(), limit; limit != lattice.Infinite {
			w.limit -= exit.cost
		}
		if w.limit < 0 {
			continue
		}
		solved := w.solve(&leg, exit.to, meter, p)
		if found = found || solved; !solved && !q.Partial && !meter.Stopped() { // a later way out may give up
			continue
		}
		distance, cost := int64(-1), exit.cost+p.cost
		if !p.reached {
			distance = w.ends.distance(t.Cell(p.end))
		}
		if distance < closest || distance == closest && cost < best.cost {
			best, closest = way{e.join(best.turns, t, exit, p.turns), p.end, cost, p.reached}, distance
		}
		if meter.Stopped() {
			break
		}
	}
	e.best, p.way = p.turns, best
	return found
}

// escaper finds the shortest ways out of a blocked position.
type escaper struct {
	world *store.World
	floor image.Rectangle // of the start
	// What the unit may cover of what is blocked: some kinds, and the ground off its floor.
	kinds   [256]bool
	outside bool

	steps []escapeStep // by their number from the start, and then by where they end
	exits []escapeStep
	seen  lattice.CellSet
	best  lattice.Line
}

// escapeStep is the last step of a cheapest way to a position that ends in some direction.
type escapeStep struct {
	cost   lattice.Cost
	to     lattice.Cell
	before int32 // in steps
	dir    lattice.Dir
}

// findExits searches breadth first, and returns the last steps of the shortest ways
// to positions where the unit can stand.
func (e *escaper) findExits(job *search.Job, world *store.World, start lattice.Cell, meter *search.Meter) []escapeStep {
	t := job.Table
	body := lattice.Square(t.Point(start), t.Size)
	e.floor = world.FloorBounds(body.Min.Y)
	e.world, e.kinds, e.outside = world, [256]bool{}, !body.In(e.floor)
	for kind, price := range t.KindPrices() {
		e.kinds[kind] = price != 0
	}
	for p := range lattice.Points(body.Intersect(e.floor)) {
		e.kinds[world.Row(p.Y)[p.X]] = true
	}
	e.seen.Reset(t.Cells())
	e.steps, e.exits = append(e.steps[:0], escapeStep{to: start, dir: lattice.None}), e.exits[:0]
	for first := 0; first < len(e.steps) && len(e.exits) == 0; {
		end := len(e.steps)
		slices.SortStableFunc(e.steps[first:], func(a, b escapeStep) int { return cmp.Compare(a.to, b.to) })
		for _, step := range e.steps[first:] {
			e.seen.Add(step.to)
		}
		if !meter.Scan((end - first) * min(t.Size, max(t.Width, t.Height))) {
			return nil
		}
		for last := first; first < end; first = last {
			for last < end && e.steps[last].to == e.steps[first].to {
				last++
			}
			e.stepFrom(job, first, last)
		}
	}
	return e.exits
}

// stepFrom takes each step from the position where steps[first:last] end.
func (e *escaper) stepFrom(job *search.Job, first, last int) {
	t, c := job.Table, e.steps[first].to
	for sides := t.Layout.Sides(); sides != 0; sides = sides.Rest() {
		d := sides.First()
		next := escapeStep{cost: lattice.Infinite, to: c + t.Offset[d], dir: d}
		if e.seen.Has(next.to) || !e.allows(t, t.Point(c), d) || job.Local.At(next.to) < 0 {
			continue
		}
		for i, step := range e.steps[first:last] {
			if step.dir != d && (step.dir != lattice.None || job.Facing != 0 && !job.Facing.Has(d)) {
				step.cost += t.Turn
			}
			if step.cost < next.cost {
				next.cost, next.before = step.cost, int32(first+i)
			}
		}
		if !t.CanStand(next.to) {
			next.cost += lattice.Cost(t.Scale)
			e.steps = append(e.steps, next)
		} else if cost, legal := job.FullStepCost(c, d, 0); legal {
			next.cost += cost
			e.exits = append(e.exits, next)
		}
	}
}

// allows reports whether a straight step from p stays on the floor, and its front
// meets no wall and no new kind of blocked cell.
func (e *escaper) allows(t *moves.Table, p image.Point, d lattice.Dir) bool {
	v := t.Layout.Neighbour(p, d).Sub(p)
	if !p.Add(v).In(e.floor) {
		return false
	}
	front := lattice.Square(p.Add(v), t.Size) // the cells that it newly covers
	switch d {
	case lattice.N:
		front.Max.Y = front.Min.Y + 1
	case lattice.E:
		front.Min.X = front.Max.X - 1
	case lattice.S:
		front.Min.Y = front.Max.Y - 1
	default:
		front.Max.X = front.Min.X + 1
	}
	for cell := range lattice.Points(front.Intersect(e.floor)) {
		if !e.kinds[e.world.Row(cell.Y)[cell.X]] || moves.Faced(e.world, cell.Sub(v)).Has(d) {
			return false
		}
	}
	return e.outside || front.In(e.floor)
}

// join returns, in the memory of line, the way out that ends with exit, and then the rest.
func (e *escaper) join(line lattice.Line, t *moves.Table, exit escapeStep, rest lattice.Line) lattice.Line {
	line = append(line[:0], t.Axial(exit.to))
	for step := exit; step.dir != lattice.None; {
		step = e.steps[step.before]
		line = line.To(t.Axial(step.to))
	}
	slices.Reverse(line)
	for _, p := range rest {
		line = line.To(p)
	}
	return line
}
