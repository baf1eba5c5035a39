// Package render draws a map, and an answer on top of it, as text for a
// terminal, as PNG and as SVG, and in motion as SVG and GIF.
package render

import (
	"image"
	"slices"

	"github.com/waysight/waysight/grid"
)

// Scene is what to draw. Only Map is needed; every other field adds a layer.
type Scene struct {
	Map *grid.Map

	Starts, Goals, Avoid []image.Point
	GoalAreas            []image.Rectangle // they may reach off the map
	Extras               []image.Point     // cells with an extra cost

	Path      []image.Point // every cell, in order
	Jumps     []int         // step i, from Path[i] to Path[i+1], is a jump; ascending
	Links     []LinkStep    // ascending
	Waypoints []image.Point
	UnitSize  int    // above 1, the unit's outline is drawn at the ends of Path
	PathLabel string // in the legend: by default "path"
	Hit       *Hit

	Expanded func(image.Point) bool
	Heat     *Heat

	// Lit tells the cells that are seen or covered. The others are dimmed.
	Lit func(image.Point) bool
	// LitLabel and UnlitLabel name the two in the legend: by default "seen"
	// and "unseen".
	LitLabel, UnlitLabel string

	Viewers   []image.Point
	Guards    []image.Point // those that were there
	NewGuards []image.Point

	Agents []Agent
}

// Hit is what a shot hits: the edge between two cells, or a cell given twice. Only
// Beyond may be off the map.
type Hit struct{ Cell, Beyond image.Point }

// is reports whether h, which may be nil, is between these cells.
func (h *Hit) is(a, b image.Point) bool { return h != nil && (*h == Hit{a, b} || *h == Hit{b, a}) }

// Heat is a cost for each cell.
type Heat struct {
	Cost     func(image.Point) (cost float64, reached bool)
	Next     func(image.Point) (next image.Point, ok bool) // may be nil
	ByLink   func(image.Point) bool                        // whether that step takes a link; may be nil
	Min, Max float64                                       // the lowest cost and the highest
}

// next returns the cell after p, if h, which may be nil, has one.
func (h *Heat) next(p image.Point) (image.Point, bool) {
	if h == nil || h.Next == nil {
		return p, false
	}
	return h.Next(p)
}

// fraction returns where a cost lies between the lowest and the highest.
func (h *Heat) fraction(cost float64) float64 {
	if h.Max <= h.Min {
		return 0
	}
	return min((cost-h.Min)/(h.Max-h.Min), 1)
}

func (s *Scene) isJump(step int) bool {
	_, found := slices.BinarySearch(s.Jumps, step)
	return found
}

// touches reports whether one of the layers that tint cells includes p.
func (s *Scene) touches(p image.Point) bool {
	_, reached := s.cost(p)
	return reached || s.expanded(p) || s.Lit != nil && s.Lit(p)
}

func (s *Scene) expanded(p image.Point) bool { return s.Expanded != nil && s.Expanded(p) }

func (s *Scene) unlit(p image.Point) bool { return s.Lit != nil && !s.Lit(p) }

func (s *Scene) cost(p image.Point) (float64, bool) {
	if s.Heat == nil {
		return 0, false
	}
	return s.Heat.Cost(p)
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
