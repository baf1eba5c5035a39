package render

import (
	"image"

	"golang.org/x/image/font"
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
