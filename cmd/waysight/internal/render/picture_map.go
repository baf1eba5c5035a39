package render

import (
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
)

func (p *picture) collectWalls() {
	if p.cell < cellForWalls {
		return
	}
	for w := range p.Map.Walls() {
		kind := kindOf(w.Wall)
		p.walls[kind] = append(p.walls[kind], p.edge(p.centre(w.At), w.Side))
	}
}

// paintPatterns tells terrains apart by more than colour, and adds a field's arrows.
func (p *picture) paintPatterns(c canvas) {
	var patterns, arrows [][]vec
	for _, f := range p.panels {
		for at := range lattice.Points(f.area) {
			centre := p.centre(at)
			if next, ok := p.Heat.next(at); !ok {
				patterns = append(patterns, pattern(p.Map.At(at), centre, p.cell)...)
			} else if !p.Heat.leavesByLink(at) {
				arrows = append(arrows, arrow(centre, p.centre(next).minus(centre).unit().times(p.cell*0.2))...)
			}
		}
	}
	c.lines(patterns, max(1, p.cell*0.04), white)
	c.lines(arrows, max(1, p.cell*0.045), ink.mix(faintInk, 50))
}

// pattern returns a wave for terrain that only blocks, and hatching for
// terrain that only hides.
func pattern(t grid.Terrain, centre vec, cell float64) [][]vec {
	at := func(x, y float64) vec { return centre.plus(vec{x, y}.times(cell)) }
	switch {
	case t.Blocked && !t.Opaque:
		return [][]vec{{at(-0.2, 0.04), at(-0.07, -0.04), at(0.07, 0.04), at(0.2, -0.04)}}
	case t.Opaque && !t.Blocked:
		return [][]vec{{at(-0.22, 0.06), at(0.06, -0.22)}, {at(-0.06, 0.22), at(0.22, -0.06)}}
	}
	return nil
}

func arrow(centre, reach vec) [][]vec {
	tip, barb := centre.plus(reach), reach.turned().times(0.6)
	neck := centre.plus(reach.times(0.3))
	return [][]vec{{centre.minus(reach), tip}, {neck.plus(barb), tip, neck.minus(barb)}}
}

// paintWalls paints edges that are some fraction of a cell long.
func paintWalls(c canvas, kind wallKind, edges []edge, cell, length float64) {
	style := wallStyles[kind]
	width := max(1, cell*0.11) * style.weight
	dashes := math.Round(float64(style.dashes) * length)
	headsAt := []float64{0.27, 0.73}
	if length < 1 {
		headsAt = []float64{0.5}
	}
	var strokes, heads [][]vec
	for _, e := range edges {
		if style.dashes == 0 {
			strokes = append(strokes, []vec{e.from, e.to})
		}
		for i := range int(dashes) {
			middle, half := (float64(i)+0.5)/dashes, max(0, 0.5/dashes-0.11/length)
			strokes = append(strokes, []vec{e.from.toward(e.to, middle-half), e.from.toward(e.to, middle+half)})
		}
		if kind == ledge {
			free := e.to.minus(e.from).unit().turned().times(cell * 0.22)
			for _, at := range headsAt {
				heads = append(heads, arrowhead(e.from.toward(e.to, at), free))
			}
		}
	}
	c.lines(strokes, width, style.color)
	c.polygons(heads, style.color)
	if kind == solidWall {
		c.lines(strokes, width*0.3, white)
	}
}
