package route

import (
	"image"
	"iter"
	"math"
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
	start     image.Point
	scale     moves.Scale
	jumps     []int // the numbers of the steps that are jumps
	waypoints []image.Point
	expanded  int
	algorithm Algorithm
	home      int // its slot in a Router's pool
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
	Link     grid.Link // the one that it takes, if it is of that kind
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
	*p = Path{way: way{turns: p.turns[:0]}, jumps: p.jumps[:0], waypoints: p.waypoints[:0], home: p.home}
}

// Cost returns the cost of the whole path.
func (p *Path) Cost() float64 { return p.scale.Float(p.cost) }

// Start returns the first cell.
func (p *Path) Start() image.Point { return p.start }

// End returns the last cell: the goal that was taken, or the nearest cell.
func (p *Path) End() image.Point { return p.end }

// Reached reports whether the path ends on a goal, not merely near one.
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
		n += lattice.Span(p.turns[i-1], p.turns[i])
	}
	return n
}

// Cells returns every cell from start to end, in a new slice.
func (p *Path) Cells() []image.Point { return p.AppendCells(nil) }

// AppendCells appends every cell from start to end to cells.
func (p *Path) AppendCells(cells []image.Point) []image.Point {
	if len(p.turns) == 0 {
		return cells
	}
	at := p.turns[0]
	cells = append(slices.Grow(cells, p.Len()), at)
	for _, turn := range p.turns[1:] {
		for delta := lattice.Toward(turn.Sub(at)).Delta(); at != turn; {
			at = at.Add(delta)
			cells = append(cells, at)
		}
	}
	return cells
}

// Turns yields the start, each cell where the direction changes, and the end.
func (p *Path) Turns() iter.Seq[image.Point] { return slices.Values(p.turns) }

// Steps yields each step in order.
func (p *Path) Steps() iter.Seq[Step] {
	return func(yield func(Step) bool) {
		n, jumps := 0, p.jumps
		for i := 1; i < len(p.turns); i++ {
			at, turn := p.turns[i-1], p.turns[i]
			for delta := lattice.Toward(turn.Sub(at)).Delta(); at != turn; at, n = at.Add(delta), n+1 {
				step := Step{From: at, To: at.Add(delta)}
				if len(jumps) > 0 && jumps[0] == n {
					step.Kind, jumps = Jump, jumps[1:]
				}
				if !yield(step) {
					return
				}
			}
		}
	}
}

// Waypoints yields, after a query with Smooth, some of the cells from start to
// end, such that the unit can go straight from each to the next for no more
// than the steps between them cost. A jump keeps both its cells.
func (p *Path) Waypoints() iter.Seq[image.Point] { return slices.Values(p.waypoints) }

// WaypointLength returns the length, in cells, of the line through the waypoints.
func (p *Path) WaypointLength() float64 {
	length := 0.0
	for i := 1; i < len(p.waypoints); i++ {
		length += math.Sqrt(float64(squaredDistance(p.waypoints[i-1], p.waypoints[i])))
	}
	return length
}

// findJumps notes the steps that cross a wall of w, for a unit that can jump.
func (p *Path) findJumps(w *store.World) {
	n, jumps := 0, p.jumps
	for step := range p.Steps() {
		if moves.Faced(w, step.From).Has(lattice.Toward(step.To.Sub(step.From))) {
			jumps = append(jumps, n)
		}
		n++
	}
	p.jumps = jumps
}

func squaredDistance(a, b image.Point) int64 {
	dx, dy := int64(a.X-b.X), int64(a.Y-b.Y)
	return dx*dx + dy*dy
}
