package render

import (
	"image"

	"golang.org/x/image/font"

	"github.com/waysight/waysight/grid"
)

// Sizes in a picture, in pixels.
const (
	margin       = 20
	largestCell  = 44
	usualSide    = 1100 // a map is enlarged until it is about this long
	longestSide  = 4096 // and shrunk if it is longer than this
	narrowest    = 420  // leaves room for the legend
	cellForWalls = 4    // the least that shows thin walls
	cellForGrid  = 10   // the least that shows grid lines, patterns and arrows
)

// A picture is the layout that PNG and SVG share.
type picture struct {
	ground
	face font.Face

	block     int // cells along a side of one coloured square
	blockSize int // that square's side
	cell      float64
	mapSize   image.Point
	size      image.Point

	walls  [wallKinds][]edge
	legend []legendItem
}

// An edge runs so that a one-way wall's free direction is a quarter turn on.
type edge struct{ from, to vec }

func newPicture(s *Scene) (*picture, error) {
	face, err := newFace()
	if err != nil {
		return nil, err
	}
	p := &picture{ground: newGround(s), face: face}
	side := max(s.Map.Width(), s.Map.Height())
	p.block = ceilDiv(side, longestSide)
	p.blockSize = min(ceilDiv(usualSide, side), largestCell)
	if s.Map.WallCount() > 0 && side*cellForWalls <= longestSide {
		p.blockSize = max(p.blockSize, cellForWalls)
	}
	p.cell = float64(p.blockSize) / float64(p.block)
	p.mapSize = image.Pt(ceilDiv(s.Map.Width(), p.block), ceilDiv(s.Map.Height(), p.block)).Mul(p.blockSize)
	p.collectWalls()
	p.size.X = max(p.mapSize.X, narrowest) + 2*margin
	p.size.Y = p.layOutLegend(margin + p.mapSize.Y)
	return p, nil
}

func (p *picture) collectWalls() {
	if p.cell < cellForWalls {
		return
	}
	for w := range p.Map.Walls() {
		out := vecOf(w.Side.Step()).times(p.cell / 2)
		middle := p.centre(w.At).plus(out)
		kind := kindOf(w.Wall)
		p.walls[kind] = append(p.walls[kind], edge{middle.minus(out.turned()), middle.plus(out.turned())})
	}
}

func (p *picture) corner(cell image.Point) vec {
	return vecOf(cell).times(p.cell).plus(vec{margin, margin})
}

func (p *picture) centre(cell image.Point) vec {
	return p.corner(cell).plus(vec{p.cell / 2, p.cell / 2})
}

func (p *picture) paint(c canvas) {
	c.polygons([][]vec{box(vec{margin - 1, margin - 1}, vecOf(p.mapSize).plus(vec{2, 2}))}, rule.mix(ink, 15))
	c.cells(p.groundImage(), vec{margin, margin}, p.blockSize)
	if p.cell >= cellForGrid {
		p.paintGrid(c)
		p.paintPatterns(c)
	}
	for kind, edges := range p.walls {
		paintWalls(c, wallKind(kind), edges, p.cell)
	}
	p.paintAnswer(c)
	for _, item := range p.legend {
		item.paint(c)
	}
}

func (p *picture) groundImage() *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: p.mapSize.Div(p.blockSize)})
	for at := range cellsOf(img.Rect) {
		block := image.Rect(at.X, at.Y, at.X+1, at.Y+1)
		block.Min, block.Max = block.Min.Mul(p.block), block.Max.Mul(p.block)
		img.SetRGBA(at.X, at.Y, p.meanColor(block.Intersect(p.Map.Bounds())).rgba())
	}
	return img
}

// paintGrid rules each open cell in a darker shade of its own colour.
func (p *picture) paintGrid(c canvas) {
	var shades []rgb
	rules := map[rgb][][]vec{}
	for at := range cellsOf(p.Map.Bounds()) {
		if p.Map.At(at).Blocked {
			continue
		}
		shade := p.color(at).mix(ink, 7)
		if rules[shade] == nil {
			shades = append(shades, shade)
		}
		rules[shade] = append(rules[shade], box(p.corner(at), vec{p.cell, 1}), box(p.corner(at), vec{1, p.cell}))
	}
	for _, shade := range shades {
		c.polygons(rules[shade], shade)
	}
}

// paintPatterns tells terrains apart by more than colour, and adds a field's arrows.
func (p *picture) paintPatterns(c canvas) {
	var patterns, arrows [][]vec
	for at := range cellsOf(p.Map.Bounds()) {
		if p.Heat != nil && p.Heat.Next != nil {
			if next, ok := p.Heat.Next(at); ok {
				arrows = append(arrows, arrow(p.centre(at), vecOf(next.Sub(at)).unit().times(p.cell*0.2))...)
				continue
			}
		}
		patterns = append(patterns, pattern(p.Map.At(at), p.centre(at), p.cell)...)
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

func paintWalls(c canvas, kind wallKind, edges []edge, cell float64) {
	style := wallStyles[kind]
	width := max(1, cell*0.11) * style.weight
	var strokes, heads [][]vec
	for _, e := range edges {
		if style.dashes == 0 {
			strokes = append(strokes, []vec{e.from, e.to})
		}
		for i := range style.dashes {
			middle, half := (float64(i)+0.5)/float64(style.dashes), max(0, 0.5/float64(style.dashes)-0.11)
			strokes = append(strokes, []vec{e.from.toward(e.to, middle-half), e.from.toward(e.to, middle+half)})
		}
		if kind == ledge {
			free := e.to.minus(e.from).unit().turned().times(cell * 0.22)
			heads = append(heads, arrowhead(e.from.toward(e.to, 0.27), free), arrowhead(e.from.toward(e.to, 0.73), free))
		}
	}
	c.lines(strokes, width, style.color)
	c.polygons(heads, style.color)
	if kind == solidWall {
		c.lines(strokes, width*0.3, white)
	}
}
