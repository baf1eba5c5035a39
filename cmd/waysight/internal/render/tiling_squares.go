package render

import (
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
)

type squares struct{ scale }

func (s squares) extent(cells image.Point) image.Point {
	return image.Pt(ceilDiv(cells.X, s.block), ceilDiv(cells.Y, s.block)).Mul(s.blockSize)
}

func (s squares) corner(origin vec, cell image.Point) vec {
	return vecOf(cell).times(s.cell).plus(origin)
}

func (s squares) centre(origin vec, cell image.Point) vec {
	return s.corner(origin, cell).plus(vec{s.cell / 2, s.cell / 2})
}

func (s squares) edge(centre vec, side grid.Dir) edge {
	out := vecOf(side.Step()).times(s.cell / 2)
	middle := centre.plus(out)
	return edge{middle.minus(out.turned()), middle.plus(out.turned())}
}

func (squares) sideLength() float64 { return 1 }

func (s squares) outline(origin vec, cells image.Rectangle) [][]vec {
	inset := vec{s.cell, s.cell}.times(0.2)
	return [][]vec{closed(box(s.corner(origin, cells.Min).plus(inset), vecOf(cells.Size()).times(s.cell).minus(inset.times(2))))}
}

func (s squares) paintGround(c canvas, origin vec, g ground, area image.Rectangle) {
	c.polygons([][]vec{box(origin.minus(vec{1, 1}), vecOf(s.extent(area.Size())).plus(vec{2, 2}))}, rimColor())
	c.cells(g.blockColors(area, s.block), origin, s.blockSize)
	if s.cell < cellForGrid {
		return
	}
	var rules layer // each open cell's are a darker shade of its own colour
	for at := range lattice.Points(area) {
		if corner := s.corner(origin, at.Sub(area.Min)); !g.Map.At(at).Blocked {
			rules.add(g.color(at).mix(ink, 7), box(corner, vec{s.cell, 1}), box(corner, vec{1, s.cell}))
		}
	}
	rules.paint(c)
}

func (squares) sample(centre vec, radius float64) []vec { return around(centre, vec{radius, radius}) }
