package route

import (
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/taut"
)

// forAnyAngle returns the Router that answers such queries for r. They take 8 ways and
// strict corners, so under other rules it is a twin, which the first of them makes.
func (r *Router) forAnyAngle() *Router {
	if r == nil || r.m == nil {
		return r
	}
	rules := r.compiled.rules
	if r.ruleAgainstWaypoints() != "" || rules.HasDiagonals() && rules.Corners == moves.Strict {
		return r
	}
	r.twinOnce.Do(func() {
		rules.Lattice, rules.Corners = lattice.Eight, moves.Strict
		r.twin = newRouter(r.m, rules, nil, 0)
	})
	return r.twin
}

// ruleAgainstWaypoints names the one of r's, if any, that allows none.
func (r *Router) ruleAgainstWaypoints() string {
	switch rules := &r.compiled.rules; {
	case rules.TurnPrice != 0:
		return "under a turn cost"
	case r.stepCost != nil:
		return "under a step-cost function"
	case rules.Diagonal != 0:
		return "under a diagonal length other than √2"
	case rules.Hex():
		return "on hexes"
	}
	return ""
}

// chooseLine decides whether q's search is for the shortest line. If it is, the way of p is
// that line and its cost, until walkLine.
func (w *worker) chooseLine(q *Query, p *Path) {
	if q.AnyAngle {
		p.whyNotExact = w.features().WhyNot(moves.TautLines)
		w.exactLine = p.whyNotExact == ""
	}
}

// walkLine makes waypoints of p's line, and gives p the steps that follow it.
func (w *worker) walkLine(p *Path) {
	t := w.table
	p.waypoints = append(p.waypoints, p.turns...)
	exit := 0 // a way out of a blocked start has its steps' cost already, and keeps its end
	for at := p.start; at != p.end && !t.CanStand(t.Cell(at)); {
		next := p.waypoints[exit+1]
		for step := lattice.Toward(next.Sub(at)).Delta(); at != next && !t.CanStand(t.Cell(at)); {
			at = at.Add(step)
		}
		if exit++; at != next {
			p.waypoints = slices.Insert(p.waypoints, exit, at)
		}
	}
	p.cost -= taut.Cost(t, p.waypoints[exit:])
	p.turns = p.turns[:1]
	for i, to := range p.waypoints[1:] {
		from := p.waypoints[i]
		p.turns, p.length = p.turns.Along(to), p.length+distance(from, to)
		if i >= exit {
			p.cost += t.Metric(lattice.Cost(t.Cheapest)).Between(from, to)
		}
	}
}

func distance(a, b image.Point) float64 { return math.Sqrt(float64(lattice.Squared(a.Sub(b)))) }
