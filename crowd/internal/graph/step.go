package graph

import (
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Step is a legal step from some node. With a fifth field, the compiler would keep it out of registers.
type Step struct {
	To  Node
	Dir lattice.Dir // or [lattice.ByLink]
	// Nearer is set by [Goal.Steps] if To is nearer to the goal.
	Nearer bool
	// Cost is that of the step. [Goal.Steps] gives its detour instead: how much more the
	// way to the goal costs by this step than by the best.
	Cost lattice.Cost
}

// Stay returns the step by which an agent waits at n, at no cost.
func Stay(n Node) Step { return Step{To: n, Dir: lattice.None} }

// Steps appends the steps from n. Of two to one node, it gives the cheaper.
func (g *Graph) Steps(n Node, steps []Step) []Step { return g.appendSteps(n, false, steps) }

// Inbound is the same for the steps to n, each with the node that it comes from.
func (g *Graph) Inbound(n Node, steps []Step) []Step { return g.appendSteps(n, true, steps) }

func (g *Graph) appendSteps(n Node, inbound bool, steps []Step) []Step {
	t, offsets, dirs, first := g.table, &g.offsets[n&63], g.steps[n], len(steps)
	if inbound && t.Has(moves.Ledges) {
		dirs = g.withoutClosed(n, t.Inbound(g.cell(n))&t.Dirs)
	}
	for ; dirs != 0; dirs = dirs.Rest() {
		d := dirs.First()
		far := n + offsets[d]
		entered := far
		if inbound {
			entered = n
		}
		steps = append(steps, Step{To: far, Dir: d, Cost: t.Enter[g.kinds[entered]][d]})
	}
	if g.special {
		return g.addSpecial(n, inbound, steps, first)
	}
	return steps
}

// addSpecial applies jumps and the step-cost function to the walks from steps[first] on, and adds links.
func (g *Graph) addSpecial(n Node, inbound bool, steps []Step, first int) []Step {
	t, c := g.table, g.cell(n)
	if heights := t.Heights(c, inbound); heights != 0 || g.unit.StepPrice != nil {
		walks := steps[first:]
		steps = steps[:first]
		for _, s := range walks {
			if price := g.price(n, s.To, inbound); price != 0 {
				s.Cost = lattice.Cost(price)*t.Length(s.Dir) + t.JumpCost(s.Dir, heights)
				steps = append(steps, s)
			}
		}
	}
	for _, end := range t.EndsAt(c) {
		link := Step{To: g.Node(t.Point(end.Far)), Dir: lattice.ByLink}
		if end.Price(inbound) == moves.Closed || g.isClosed(n) || g.isClosed(link.To) {
			continue
		}
		price := g.price(n, link.To, inbound)
		link.Cost = lattice.Cost(price)*t.Straight() + t.LinkToll(end.Price(inbound))
		walks := steps[first:min(len(steps), first+8)]
		switch i := slices.IndexFunc(walks, func(s Step) bool { return s.To == link.To }); {
		case price == 0:
		case i < 0:
			steps = append(steps, link)
		case link.Cost < walks[i].Cost:
			walks[i] = link
		}
	}
	return steps
}

// price returns what a step pays for its length, or 0 if the step-cost function forbids it.
func (g *Graph) price(from, to Node, reversed bool) moves.Price {
	if reversed {
		from, to = to, from
	}
	if g.unit.StepPrice == nil {
		return g.table.KindPrices()[g.kinds[to]]
	}
	price, err := g.unit.StepPrice(g.Point(from), g.Point(to))
	if g.Fault == nil {
		g.Fault = err
	}
	return price
}

// Step returns the step between two nodes, if there is one.
func (g *Graph) Step(from, to Node) (Step, bool) {
	var room [8]Step
	for _, s := range g.Steps(from, room[:0]) {
		if s.To == to {
			return s, true
		}
	}
	return Step{}, false
}

// IsDiagonal reports whether a step passes through a corner of the cell, where another could cross it.
func (g *Graph) IsDiagonal(s Step) bool { return g.diagonals>>(s.Dir&31)&1 != 0 }

// Flanks returns the two nodes that a diagonal step passes between.
func (g *Graph) Flanks(from Node, s Step) (left, right Node) {
	offsets := &g.offsets[from&63]
	return from + offsets[s.Dir.Turn(-1)], from + offsets[s.Dir.Turn(1)]
}

// Crosses reports whether a move between the flanks of a diagonal step crosses it, as
// it does unless it takes a link.
func (g *Graph) Crosses(from, to Node) bool {
	if !g.table.Has(moves.Links) {
		return true
	}
	s, _ := g.Step(from, to)
	return g.IsDiagonal(s)
}

// Roomy reports whether n is surely no part of a corridor.
func (g *Graph) Roomy(n Node) bool {
	dirs := g.steps[n]
	if ways := dirs.Len(); ways != 3 {
		return ways > 3
	}
	for ; dirs != 0; dirs = dirs.Rest() {
		if g.steps[n+g.offsets[n&63][dirs.First()]].Rest() == 0 {
			return false // that may be a niche with somebody in it
		}
	}
	return true
}

// IsNiche reports whether one step at most leads from n.
func (g *Graph) IsNiche(n Node) bool {
	return g.steps[n].Rest() == 0 && (!g.special || !g.table.IsLinked(g.cell(n)))
}
