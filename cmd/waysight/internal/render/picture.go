package render

import (
	"image"
	"math"

	"golang.org/x/image/font"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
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

// A medium is what a kind of file asks of a picture.
type medium struct {
	usualSide, longestSide int
	oneFont                bool // no other stands in for what the picture's font lacks
}

var (
	inPNG = medium{usualSide, longestSide, true}
	inSVG = medium{usualSide, longestSide, false}
	inGIF = medium{720, 1280, true} // smaller, since all its frames are held at once
)

// A picture is the layout that PNG, SVG and GIF share.
type picture struct {
	ground
	medium
	scale
	tiling
	face font.Face

	panels  []placedPanel
	mapSize image.Point
	size    image.Point

	walls  [wallKinds][]edge
	legend []legendItem
}

func newPicture(s *Scene, in medium) (*picture, error) {
	face, err := newFace()
	if err != nil {
		return nil, err
	}
	p := &picture{ground: newGround(s), medium: in, face: face}
	p.arrange()
	p.tintsLinks = !p.marksLinks()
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
		kind := kindOf(w.Wall)
		p.walls[kind] = append(p.walls[kind], p.edge(p.centre(w.At), w.Side))
	}
}

func (p *picture) centre(cell image.Point) vec { return p.centreFrom(p.panelOf(cell), cell) }

// centreFrom also places a cell that lies just off a panel.
func (p *picture) centreFrom(f placedPanel, cell image.Point) vec {
	return p.tiling.centre(f.origin, cell.Sub(f.area.Min))
}

// paint paints all that does not move.
func (p *picture) paint(c canvas) {
	for _, f := range p.panels {
		p.paintGround(c, f.origin, p.ground, f.area)
	}
	if p.cell >= cellForGrid {
		p.paintPatterns(c)
	}
	p.paintAgentGoals(c)
	for kind, edges := range p.walls {
		paintWalls(c, wallKind(kind), edges, p.cell, p.sideLength())
	}
	p.paintLinks(c)
	p.paintAnswer(c)
	p.paintCaptions(c)
	for _, item := range p.legend {
		item.paint(c)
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
