package tiled

import (
	"image"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/mapfile/internal/place"
)

// trace cuts each side where a shape's outline touches the segment between two
// cells' centres, if one of them is within clip. The inside needs no look: a
// segment that lies wholly in it has rock at both ends.
func (r *reader) trace(e *element, s shape, toCells affine, clip *region, on surface) {
	for _, a := range r.axes {
		t := tracer{
			clip:   a.around(clip.box()),
			afford: func(cells int) bool { return r.check(e, r.budget.Work(int64(cells))) },
			cut: func(x, y int) {
				if cell := a.step.Mul(x).Add(a.across.Mul(y)); clip.holds(cell) || clip.holds(cell.Add(a.step)) {
					on.cut(cell, a.side)
				}
			},
		}
		t.shape(s, toCells.then(a.toRows))
	}
}

// An axis is one of the two or three ways that cells line up. It makes rows of
// those lines: the cell x,y of its own has the axial coordinates x·step + y·across.
type axis struct {
	side         grid.Dir
	step, across image.Point
	toRows       affine // from axial coordinates, with centres staying centres
}

func newAxes(l lattice.Layout) (axes []axis) {
	sides, steps := grid.Layout(l).Sides(), axialSteps(l)
	for _, side := range sides[1:][:len(sides)/2] { // one of each two that are opposite
		a := axis{side: side, step: steps[side], across: image.Pt(0, 1)}
		if a.step.X == 0 {
			a.across = image.Pt(1, 0)
		}
		a.toRows = shift(-0.5, -0.5).then(affine{right: vectorOf(a.step), down: vectorOf(a.across)}.inverse()).then(shift(0.5, 0.5))
		axes = append(axes, a)
	}
	return axes
}

// around returns the axis's own cells around a box of axial ones.
func (a axis) around(box image.Rectangle) (cells image.Rectangle) {
	for _, x := range [...]int{box.Min.X, box.Max.X - 1} {
		for _, y := range [...]int{box.Min.Y, box.Max.Y - 1} {
			p := a.toRows.turn(vectorOf(image.Pt(x, y)))
			cells = place.Including(cells, image.Pt(int(p.x), int(p.y)))
		}
	}
	return cells
}

// A tracer finds where an outline touches the lines through the centres of rows.
type tracer struct {
	clip   image.Rectangle
	cut    func(x, y int) // between the cells x and x+1
	afford func(cells int) bool
}

func (t tracer) shape(s shape, toCells affine) {
	if s.radii != (vector{}) {
		// A capsule is an ellipse at each end and a box between them. In an ellipse they coincide.
		size, placed := s.corners[2], s.place.then(toCells)
		core := vector{size.x - 2*s.radii.x, size.y - 2*s.radii.y}
		end := scaling(s.radii.x, s.radii.y).then(shift(s.radii.x, s.radii.y))
		t.ellipse(end.then(placed))
		t.ellipse(end.then(shift(core.x, core.y)).then(placed))
		if core.x > core.y {
			t.shape(box(vector{core.x, size.y}), shift(s.radii.x, 0).then(placed))
		} else {
			t.shape(box(vector{size.x, core.y}), shift(0, s.radii.y).then(placed))
		}
		return
	}
	corners, _, _ := s.outline(toCells)
	if s.form == area {
		corners = append(corners, corners[0])
	}
	for i, b := range corners[1:] {
		t.edge(corners[i], b)
	}
}

func (t tracer) edge(a, b vector) {
	top, bottom := t.rows(min(a.y, b.y), max(a.y, b.y))
	for y := top; y < bottom; y++ {
		from, to := a.x, b.x
		if a.y != b.y {
			at := func(y float64) float64 { return a.x + (b.x-a.x)*max(0, min((y-a.y)/(b.y-a.y), 1)) }
			from, to = at(float64(y)+0.5-slack), at(float64(y)+0.5+slack)
		}
		t.touch(y, min(from, to), max(from, to))
	}
}

// ellipse traces what a map makes of the unit circle.
func (t tracer) ellipse(a affine) {
	// At the height h above its centre, as a fraction of its reach, the chord's
	// middle is at lean·h and its half length is width·√(1−h²).
	reach := math.Hypot(a.right.y, a.down.y)
	lean, width := (a.right.x*a.right.y+a.down.x*a.down.y)/reach, math.Abs(a.right.x*a.down.y-a.down.x*a.right.y)/reach
	top, bottom := t.rows(a.origin.y-reach, a.origin.y+reach)
	for y := top; y < bottom; y++ {
		h := max(-1, min((float64(y)+0.5-a.origin.y)/reach, 1))
		middle, half := a.origin.x+lean*h, width*math.Sqrt(1-h*h)
		t.touch(y, middle-half, middle-half)
		t.touch(y, middle+half, middle+half)
	}
}

func (t tracer) rows(low, high float64) (top, bottom int) {
	const rowCost = 16 // as many cells take as long
	if top, bottom = centresWithin(low, high, t.clip.Min.Y, t.clip.Max.Y); !t.afford(rowCost * (1 + bottom - top)) {
		return 0, 0
	}
	return top, bottom
}

func (t tracer) touch(y int, low, high float64) {
	from, to := centresWithin(low-1, high, t.clip.Min.X-1, t.clip.Max.X)
	if t.afford(to - from) {
		for x := from; x < to; x++ {
			t.cut(x, y)
		}
	}
}
