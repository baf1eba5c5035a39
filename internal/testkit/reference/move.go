package reference

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
)

// Unit is a map and the rules of moving on it.
type Unit struct {
	Map       *grid.Map
	Diagonals bool
	Diagonal  float64 // their length, or 0 for √2
	Corners   string  // "strict", "cut" or "squeeze"
	JumpCost  *float64
	TurnCost  float64
	Size      int
	Terrain   map[string]float64 // by name; +Inf blocks
	Links     map[string]float64 // likewise
	StepCost  func(from, to image.Point) float64
	Avoid     []image.Point
	Extra     map[image.Point]float64
	Heading   image.Point // at the start
	Escapes   bool        // from a blocked start
}

// Headings lists the directions of a step on the compass, in the order of [grid.Dir].
var Headings = []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}

// Next returns where a step from p leads, or p if hexes have no such step.
func (u *Unit) Next(p, heading image.Point) image.Point {
	if l := u.Map.Layout(); l.Hex() {
		return l.Neighbor(p, grid.Dir(slices.Index(Headings, heading)))
	}
	return p.Add(heading)
}

// Toward returns the heading of a step, or 0,0 if the cells are no neighbours.
func (u *Unit) Toward(from, to image.Point) image.Point {
	for _, h := range Headings {
		if from != to && u.Next(from, h) == to {
			return h
		}
	}
	return image.Point{}
}

// crossesSide reports whether a step is a straight one.
func (u *Unit) crossesSide(from, to image.Point) bool { return u.Map.Layout().Distance(from, to) == 1 }

func (u *Unit) body(p image.Point) image.Rectangle {
	return image.Rect(p.X, p.Y, p.X+u.Size, p.Y+u.Size)
}

// CostAt returns the cost of the position p, or +Inf if the unit cannot stand there.
func (u *Unit) CostAt(p image.Point) float64 {
	body, dearest := u.body(p), 0.0
	if !body.In(u.floor(p)) {
		return math.Inf(1)
	}
	for y := body.Min.Y; y < body.Max.Y; y++ {
		for x := body.Min.X; x < body.Max.X; x++ {
			cell := image.Pt(x, y)
			for _, h := range Headings[:4] {
				if _, faced := wallFacing(u.Map, cell, h); faced && u.Size > 1 && cell.Add(h).In(body) {
					return math.Inf(1)
				}
			}
			dearest = max(dearest, u.terrainCost(cell))
		}
	}
	return dearest
}

func (u *Unit) terrainCost(cell image.Point) float64 {
	terrain := u.Map.At(cell)
	if cost, own := u.Terrain[terrain.Name]; own {
		return cost
	}
	if terrain.Blocked {
		return math.Inf(1)
	}
	return terrain.Cost
}

// Covers returns the cells of the unit at p, those off the map too.
func (u *Unit) Covers(p image.Point) (cells []image.Point) {
	for i := range u.Size * u.Size {
		cells = append(cells, p.Add(image.Pt(i%u.Size, i/u.Size)))
	}
	return cells
}

func (u *Unit) extraAt(p image.Point) (highest float64) {
	if len(u.Extra) > 0 {
		for _, cell := range u.Covers(p) {
			highest = max(highest, u.Extra[cell])
		}
	}
	return highest
}

// entryCost returns what a step of length 1 costs, walls aside.
func (u *Unit) entryCost(from, to image.Point) float64 {
	if u.StepCost != nil {
		return u.StepCost(from, to) + u.extraAt(to)
	}
	return u.CostAt(to) + u.extraAt(to)
}

// Stands reports whether the unit can be at p.
func (u *Unit) Stands(p image.Point) bool { return !math.IsInf(u.CostAt(p), 1) }

func (u *Unit) avoids(p image.Point) bool {
	return slices.ContainsFunc(u.Avoid, func(a image.Point) bool { return a.In(u.body(p)) })
}

func wallFacing(m *grid.Map, from, heading image.Point) (grid.Wall, bool) {
	placed, ok := m.Wall(from, grid.Dir(slices.Index(Headings, heading)))
	w := placed.Wall
	return w, ok && (w.Solid() || w.Height() > 0) && (!w.OneWay() || placed.At == from)
}

// Faced reports whether a wall faces a straight step between two positions.
func (u *Unit) Faced(from, to image.Point) bool {
	_, faced := wallFacing(u.Map, from, u.Toward(from, to))
	return faced && u.Size == 1
}

func (u *Unit) roundsCorner(from, to image.Point) bool {
	open := 0
	for _, middle := range []image.Point{{from.X, to.Y}, {to.X, from.Y}} {
		if !u.Faced(from, middle) && !u.Faced(middle, to) && (u.Stands(middle) || u.Corners == "squeeze") {
			open++
		}
	}
	return open == 2 || open == 1 && u.Corners != "strict"
}

// Step returns the cost of one step to a neighbour, turning aside, or +Inf if it is illegal.
func (u *Unit) Step(from, to image.Point) float64 {
	if u.Toward(from, to) == (image.Point{}) || !u.Stands(from) || !u.Stands(to) || u.avoids(to) {
		return math.Inf(1)
	}
	cost := u.entryCost(from, to)
	switch {
	case !u.crossesSide(from, to) && u.Diagonals && u.roundsCorner(from, to):
		return cost * cmp.Or(u.Diagonal, math.Sqrt2)
	case !u.crossesSide(from, to):
		return math.Inf(1)
	case !u.Faced(from, to):
		return cost
	}
	if wall, _ := wallFacing(u.Map, from, u.Toward(from, to)); u.JumpCost != nil && !wall.Solid() {
		return cost + *u.JumpCost*float64(wall.Height())
	}
	return math.Inf(1)
}

func (u *Unit) turn(from, to image.Point) float64 {
	if from == to || from == (image.Point{}) {
		return 0
	}
	return u.TurnCost
}

// PathCost returns the least cost of going through cells, by steps or by links, or
// +Inf if that is illegal.
func (u *Unit) PathCost(cells []image.Point) float64 {
	stepped, linked, heading := 0.0, math.Inf(1), u.Heading // by how the last cell was entered
	for i := 1; i < len(cells); i++ {
		from, to := cells[i-1], cells[i]
		step := u.Step(from, to)
		if u.Escapes && !u.Stands(from) {
			step = u.escapeStep(cells[0], from, to)
		}
		stepped, linked = step+min(stepped+u.turn(heading, u.Toward(from, to)), linked), u.LinkStep(from, to)+min(stepped, linked)
		heading = u.Toward(from, to)
	}
	return min(stepped, linked)
}

// SegmentCost returns the cost of walking straight between the centres of two
// cells, or +Inf if the unit cannot. It samples the segment so finely that
// every grid line falls between two samples.
func (u *Unit) SegmentCost(a, b image.Point) float64 {
	v := b.Sub(a)
	samples := 2 * max(v.X, -v.X, 1) * max(v.Y, -v.Y, 1)
	at, sum := a, 0.0
	for i := range samples {
		t := (float64(i) + 0.5) / float64(samples)
		cell := a.Add(image.Pt(int(math.Round(t*float64(v.X))), int(math.Round(t*float64(v.Y)))))
		if cell != at {
			diagonal := cell.X != at.X && cell.Y != at.Y
			if u.avoids(cell) || diagonal && !u.roundsCorner(at, cell) || !diagonal && u.Faced(at, cell) {
				return math.Inf(1)
			}
		}
		at, sum = cell, sum+u.CostAt(cell)+u.extraAt(cell)
	}
	return sum / float64(samples) * math.Hypot(float64(v.X), float64(v.Y))
}
