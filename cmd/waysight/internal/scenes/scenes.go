// Package scenes says what to draw for an answer.
package scenes

import (
	"image"
	"slices"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/route"
)

// Of returns the scene of an answer, which is valid for as long as the answer is.
func Of(a answer.Answer) *render.Scene {
	switch a := a.(type) {
	case *answer.PathAnswer:
		return ofPath(a)
	case *answer.FieldAnswer:
		return ofField(a)
	case *answer.ViewAnswer:
		return ofView(a)
	case *answer.GuardAnswer:
		return ofGuards(a)
	case *answer.PlanAnswer:
		return ofPlan(a)
	}
	return &render.Scene{Map: a.Map()}
}

func ofPath(a *answer.PathAnswer) *render.Scene {
	s := &render.Scene{
		Map: a.Map(), Starts: []image.Point{a.Query.From}, Goals: a.Query.To, GoalAreas: a.Query.ToArea,
		Avoid: a.Query.Avoid, Extras: cellsOf(a.Query.Extra),
		Path: a.Cells, Jumps: JumpSteps(&a.Path), Links: linkSteps(a),
		Waypoints: slices.Collect(a.Path.Waypoints()), UnitSize: a.UnitSize,
	}
	if a.Status() == answer.GaveUp {
		s.PathLabel = "partial path"
	}
	if a.Query.OnExpand != nil {
		width := s.Map.Width()
		expanded := make([]bool, width*s.Map.Height())
		for _, p := range a.Expansions {
			expanded[p.Y*width+p.X] = true
		}
		s.Expanded = func(p image.Point) bool { return expanded[p.Y*width+p.X] }
	}
	return s
}

func cellsOf(extras []route.Extra) (cells []image.Point) {
	for _, extra := range extras {
		cells = append(cells, extra.At)
	}
	return cells
}

// JumpSteps returns the numbers of p's steps that are jumps, as a scene has them.
func JumpSteps(p *route.Path) (jumps []int) {
	i := 0
	for step := range p.Steps() {
		if step.Kind == route.Jump {
			jumps = append(jumps, i)
		}
		i++
	}
	return jumps
}

func linkSteps(a *answer.PathAnswer) (links []render.LinkStep) {
	for i, step := range a.Links {
		links = append(links, render.LinkStep{Step: a.LinkSteps[i], Name: step.Link.Name})
	}
	return links
}

// nextIsLink reports whether a field's next step from p takes a link.
func nextIsLink(m *grid.Map, f *route.Field, p image.Point) bool {
	next, ok := f.Next(p)
	if _, linked := m.Link(p, next); !ok || !linked {
		return false
	}
	if m.Layout().Distance(p, next) > 2 { // further than a diagonal
		return true
	}
	var path route.Path // an ordinary step may join the same cells
	if f.Path(p, &path) == nil {
		for step := range path.Steps() {
			return step.Kind == route.Link
		}
	}
	return false
}

func ofField(a *answer.FieldAnswer) *render.Scene {
	heat := &render.Heat{Cost: a.Field.Cost}
	heat.Min, heat.Max = a.CostRange()
	if a.HasNext {
		heat.Next = a.Field.Next
	}
	if a.HasNext && a.Map().LinkCount() > 0 {
		heat.ByLink = func(p image.Point) bool { return nextIsLink(a.Map(), &a.Field, p) }
	}
	return &render.Scene{Map: a.Map(), Starts: a.Query.From, Goals: a.Query.To, Avoid: a.Query.Avoid, Extras: cellsOf(a.Query.Extra), Heat: heat}
}

func ofView(a *answer.ViewAnswer) *render.Scene {
	s := &render.Scene{Map: a.Map(), Viewers: []image.Point{a.Query.From}, Lit: a.View().Has}
	if a.Target != nil {
		s.Goals = []image.Point{*a.Target}
	}
	if a.Traced {
		s.Path, s.PathLabel = a.Line.Cells(), "shot"
		if cell, ok := a.Line.HitCell(); ok {
			s.Hit = &render.Hit{Cell: cell, Beyond: cell}
			if a.Map().CheckPoint("", cell) != nil { // the rim of a floor, or the jagged one of hexes
				s.Hit.Cell = s.Path[len(s.Path)-1]
			}
		} else if wall, ok := a.Line.HitWall(); ok {
			s.Hit = &render.Hit{Cell: wall.At, Beyond: a.Map().Layout().Neighbor(wall.At, wall.Side)}
		}
	}
	return s
}

func ofGuards(a *answer.GuardAnswer) *render.Scene {
	return &render.Scene{
		Map: a.Map(), Guards: a.Query.At, NewGuards: a.Placed, LitLabel: "covered", UnlitLabel: "safe",
		Lit: func(p image.Point) bool {
			t := a.Map().At(p)
			return a.Covered.Has(p) || t.Blocked || t.Opaque // only a post can be safe
		},
	}
}

// ofPlan leaves the agents on their starts if there is no plan.
func ofPlan(a *answer.PlanAnswer) *render.Scene {
	s := &render.Scene{Map: a.Map(), Agents: make([]render.Agent, len(a.Agents))}
	for i, agent := range a.Agents {
		s.Agents[i] = render.Agent{Path: []image.Point{agent.From}, Goal: agent.To}
		if a.Plan != nil {
			s.Agents[i].Path = a.Plan.Paths[i]
		}
	}
	return s
}
