package render

import (
	"image"
	"math"
)

// paintAnswer paints the path and the markers. They keep a size that can be
// seen however small the cells are.
func (p *picture) paintAnswer(c canvas) {
	size := max(p.cell, 26)
	for _, area := range p.GoalAreas {
		for _, f := range p.panels {
			if cells := area.Intersect(f.area); !cells.Empty() {
				paintArea(c, p.outline(f.origin, cells.Sub(f.area.Min)), size)
			}
		}
	}
	if len(p.Path) > 0 && p.UnitSize > 1 {
		for _, at := range [...]image.Point{p.Path[0], p.Path[len(p.Path)-1]} {
			f := p.panelOf(at)
			corner := squares{p.scale}.corner(f.origin, at.Sub(f.area.Min))
			c.lines([][]vec{closed(box(corner, vec{p.cell, p.cell}.times(float64(p.UnitSize))))}, size*0.06, vermilion)
		}
	}
	walks, jumps := p.pathLines()
	paintPath(c, walks, jumps, size)
	c.lines(p.straightLines(), size*0.07, blue)
	paintCrossings(c, p.curves(p.crossings(), size*0.4), size)
	for _, m := range p.markers() {
		paintMarkers(c, m, p.centres(m.points), size)
	}
	if p.Hit != nil {
		beyond := p.centreFrom(p.panelOf(p.Hit.Cell), p.Hit.Beyond)
		paintMarkers(c, hitMarker, []vec{p.centre(p.Hit.Cell).toward(beyond, 0.5)}, size*1.2)
	}
}

func paintArea(c canvas, outline [][]vec, size float64) {
	paintStrand(c, outline, size*0.09, areaMarker.color)
}

func (p *picture) centres(cells []image.Point) []vec {
	centres := make([]vec, len(cells))
	for i, cell := range cells {
		centres[i] = p.centre(cell)
	}
	return centres
}

// pathLines returns the stretches of the path between its jumps and links, with
// only their turning points, and the jumps.
func (p *picture) pathLines() (walks [][]vec, jumps []edge) {
	var walk []vec
	axial := p.Map.Layout().ToAxial
	step := func(i int) image.Point { return axial(p.Path[i+1]).Sub(axial(p.Path[i])) }
	for i, at := range p.Path {
		last, leaps := i == len(p.Path)-1 || p.isLink(i), p.isJump(i)
		if len(walk) == 0 || last || leaps || step(i-1) != step(i) {
			walk = append(walk, p.centre(at))
		}
		if last || leaps {
			walks, walk = append(walks, walk), nil
		}
		if leaps && !last {
			jumps = append(jumps, edge{p.centre(at), p.centre(p.Path[i+1])})
		}
	}
	return walks, jumps
}

// paintPath paints walking as a line, and a jump as an arc of dots.
func paintPath(c canvas, walks [][]vec, jumps []edge, size float64) {
	const hops = 6
	for _, jump := range jumps {
		rise := jump.to.minus(jump.from).turned().times(0.36)
		if rise.y > 0 {
			rise = rise.times(-1)
		}
		for i := 1; i < hops; i++ {
			t := float64(i) / hops
			walks = append(walks, []vec{jump.from.toward(jump.to, t).plus(rise.times(math.Sqrt(4 * t * (1 - t))))})
		}
	}
	paintStrand(c, walks, size*0.16, vermilion)
}

// paintStrand paints lines with a white edge, which sets them off from any ground.
func paintStrand(c canvas, lines [][]vec, width float64, color rgb) {
	c.lines(lines, width*1.3+1.5, white)
	c.lines(lines, width, color)
}

func paintMarkers(c canvas, m marker, centres []vec, size float64) {
	each := func(shape func(centre vec) []vec) [][]vec {
		shapes := make([][]vec, len(centres))
		for i, centre := range centres {
			shapes[i] = shape(centre)
		}
		return shapes
	}
	dots := each(func(v vec) []vec { return []vec{v} })
	squares := func(spoke vec) {
		c.polygons(each(func(v vec) []vec { return around(v, spoke.times(size*1.25)) }), white)
		c.polygons(each(func(v vec) []vec { return around(v, spoke.times(size)) }), m.color)
	}
	arms := func(arm vec) {
		arm = arm.times(size)
		paintStrand(c, each(func(v vec) []vec {
			return []vec{v.minus(arm), v.plus(arm), v, v.minus(arm.turned()), v.plus(arm.turned())}
		}), size*0.1, m.color)
	}
	switch m.shape {
	case disc:
		c.lines(dots, size*0.76, white)
		c.lines(dots, size*0.62, m.color)
	case ring:
		c.lines(dots, size*0.6, white)
		c.lines(dots, size*0.5, m.color)
		c.lines(dots, size*0.2, white)
	case diamond:
		squares(vec{0.38, 0})
	case square:
		squares(vec{0.26, 0.26})
	case cross:
		arms(vec{0.2, 0.2})
	case plus:
		arms(vec{0.2, 0})
	}
}
