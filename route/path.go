package route

import (
	"image"
	"iter"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/store"
)

// Path is the answer to a query. It does not change when the map does, only
// when it is given to [Router.Search] or [Field.Path] again. The zero Path has no cells.
type Path struct {
	way
	start       image.Point
	scale       moves.Scale
	jumps       []int       // the numbers of the steps that are jumps
	links       []grid.Link // in the order in which they are taken
	layout      lattice.Layout
	waypoints   []image.Point
	length      float64 // of the line through those
	exact       bool
	whyNotExact string
	expanded    int
	algorithm   Algorithm
	home        int // its slot in a Router's pool
}

// way is what a search makes of a Path.
type way struct {
	turns   lattice.Line
	end     image.Point
	cost    lattice.Cost
	reached bool
}

// Step is one move along a Path.
type Step struct {
	From, To image.Point
	Kind     StepKind
	Link     grid.Link // if Kind is Link, the one taken, as the map has it: its From may be the step's To
}

// StepKind says how a step is made. More kinds may come.
type StepKind uint8

// The kinds of step.
const (
	Walk StepKind = iota
	Jump          // over a wall
	Link          // along a link, so perhaps not to a neighbour
)

var stepKindNames = names[StepKind]{"kind", []string{"walk", "jump", "link"}}

func (k StepKind) String() string { return stepKindNames.of(k) }

func (p *Path) reset() {
	p.turns, p.jumps, p.links, p.waypoints = p.turns[:0], p.jumps[:0], p.links[:0], p.waypoints[:0]
	p.start, p.end, p.cost, p.reached = image.Point{}, image.Point{}, 0, false
	p.length, p.exact, p.whyNotExact, p.expanded, p.algorithm = 0, false, "", 0, Auto
}

// Cost returns the cost of the whole path.
func (p *Path) Cost() float64 { return p.scale.Float(p.cost) }

// Start returns the first cell.
func (p *Path) Start() image.Point { return p.start }

// End returns the last cell: the goal that was taken, or where the path stops short of one.
func (p *Path) End() image.Point { return p.end }

// Reached reports whether the path ends where its query asked: on a goal, or as
// Within and Where allow. It is false where Nearest or Partial settled for less.
func (p *Path) Reached() bool { return p.reached }

// Jumps returns the number of steps that are jumps.
func (p *Path) Jumps() int { return len(p.jumps) }

// Expanded returns the number of expansions that the search made.
func (p *Path) Expanded() int { return p.expanded }

// Algorithm returns the algorithm that ran.
func (p *Path) Algorithm() Algorithm { return p.algorithm }

// Len returns the number of cells, start and end included.
func (p *Path) Len() int {
	n := min(len(p.turns), 1)
	for i := 1; i < len(p.turns); i++ {
		if p.turns[i] == lattice.Hop {
			n, i = n+1, i+1
		} else {
			n += lattice.Span(p.turns[i-1], p.turns[i])
		}
	}
	return n
}

// Cells returns every cell from start to end, in a new slice. The ends of a link
// follow one another.
func (p *Path) Cells() []image.Point { return p.AppendCells(nil) }

// AppendCells appends every cell from start to end to cells.
func (p *Path) AppendCells(cells []image.Point) []image.Point {
	if len(p.turns) == 0 {
		return cells
	}
	first := len(cells)
	if first == cap(cells) {
		cells = slices.Grow(cells, p.Len())
	}
	cells = append(cells, p.turns[0])
	for i := 1; i < len(p.turns); i++ {
		at, turn := p.turns[i-1], p.turns[i]
		if turn == lattice.Hop {
			i++
			cells = append(cells, p.turns[i])
			continue
		}
		for delta := lattice.Toward(turn.Sub(at)).Delta(); at != turn; {
			at = at.Add(delta)
			cells = append(cells, at)
		}
	}
	for i := first; p.layout.Hex() && i < len(cells); i++ {
		cells[i] = p.layout.FromAxial(cells[i])
	}
	return cells
}

// Turns yields the start, each cell where the direction changes, both ends of each
// link, and the end.
func (p *Path) Turns() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for _, turn := range p.turns {
			if turn != lattice.Hop && !yield(p.layout.FromAxial(turn)) {
				return
			}
		}
	}
}

// Steps yields each step in order.
func (p *Path) Steps() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		n, jumps, links := 0, p.jumps, p.links
		for leg := range p.turns.Legs() {
			for at, delta := leg.From, leg.Delta(); at != leg.To; at, n = at.Add(delta), n+1 {
				step := Step{From: p.layout.FromAxial(at), To: p.layout.FromAxial(at.Add(delta))}
				if leg.Dir == lattice.ByLink {
					step.Kind, step.Link, links = Link, links[0], links[1:]
				} else if len(jumps) > 0 && jumps[0] == n {
					step.Kind, jumps = Jump, jumps[1:]
				}
				if !yield(step) {
					return
				}
			}
		}
	}
}

// Waypoints yields, after a query with Smooth or AnyAngle, some of the cells from start to
// end, such that the unit can go straight from each to the next for no more
// than the steps between them cost. A jump or link keeps both its cells.
func (p *Path) Waypoints() iter.Seq[image.Point] { return slices.Values(p.waypoints) }

// WaypointLength returns the length, in cells, of the line through the waypoints.
// A link counts as 1.
func (p *Path) WaypointLength() float64 { return p.length }

// Exact reports whether the waypoints of a query with AnyAngle are the shortest line to
// the path's end. It is false for a partial path.
func (p *Path) Exact() bool { return p.exact }

// WhyNotExact says, in words for people, what kept a query with AnyAngle from looking for
// the shortest line, such as "the terrains differ in cost". It is empty if nothing did, or
// there is no path.
func (p *Path) WhyNotExact() string { return p.whyNotExact }

// classifySteps notes the steps that cross a wall of w, and the links that are taken.
func (p *Path) classifySteps(w *store.World, features moves.Features) {
	if !features.Has(moves.Jumps | moves.Links) {
		return
	}
	n := 0
	for leg := range p.turns.Legs() {
		if leg.Dir == lattice.ByLink {
			taken := grid.Link{From: p.layout.FromAxial(leg.From), To: p.layout.FromAxial(leg.To)}
			if l := w.Links.Between(taken.From, taken.To); l != nil { // a Field may outlive it
				taken = grid.Link(*l)
			}
			p.links = append(p.links, taken)
		} else if features.Has(moves.Jumps) {
			for i := range leg.Steps() {
				if moves.Faced(w, p.layout.FromAxial(leg.From.Add(leg.Delta().Mul(i)))).Has(leg.Dir) {
					p.jumps = append(p.jumps, n+i)
				}
			}
		}
		n += leg.Steps()
	}
}
