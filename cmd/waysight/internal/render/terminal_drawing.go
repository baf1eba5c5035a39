package render

import "image"

// Arrows by the signs of dy and dx, from north-west to south-east.
var (
	walkArrows = []rune("↖↑↗←•→↙↓↘")
	jumpArrows = []rune("⇖⇑⇗⇐•⇒⇙⇓⇘")
)

// arrowFor returns the arrow that points from a cell to the next.
func (d *drawing) arrowFor(arrows []rune, from, to image.Point) rune {
	step := to.Sub(from)
	for side, neighbour := range d.Map.Layout().Neighbors(from) {
		if neighbour == to {
			step = side.Step()
		}
	}
	sign := func(v int) int { return max(-1, min(1, v)) }
	return arrows[3*(sign(step.Y)+1)+sign(step.X)+1]
}

// A drawing is a scene laid out in characters.
type drawing struct {
	ground
	layout
	signs     map[image.Point]char   // the path and the markers, by the first cell of their block
	letters   map[image.Point][]rune // of the links taken, likewise
	linkEnds  map[image.Point]bool   // likewise
	goalSigns map[image.Point]char   // of the agents, likewise
	alphabet  []rune                 // the letter of each link taken, while they last
	wallsSeen [wallKinds]bool
}

func newDrawing(s *Scene, l layout) *drawing {
	d := &drawing{ground: newGround(s), layout: l, signs: map[image.Point]char{}}
	for i, at := range s.Path {
		next := s.Path[min(i+1, len(s.Path)-1)]
		switch {
		case s.isLink(i):
			d.sign(at, pathChar(linkGlyph))
		case s.isJump(i):
			d.sign(at, pathChar(d.arrowFor(jumpArrows, at, next)))
		default:
			d.sign(at, pathChar(d.arrowFor(walkArrows, at, next)))
		}
	}
	for _, m := range s.markers() {
		for _, at := range m.points {
			d.sign(at, m.char())
		}
	}
	switch {
	case s.Hit == nil:
	case l.walls && s.Map.Layout().Distance(s.Hit.Cell, s.Hit.Beyond) == 1: // drawn with the edges
	case s.world().Holds(s.Hit.Beyond):
		d.sign(s.Hit.Beyond, hitMarker.char())
	default:
		d.sign(s.Hit.Cell, hitMarker.char())
	}
	d.signAgents()
	d.findLinks()
	return d
}

func pathChar(arrow rune) char { return tinted(arrow, white, vermilion) }

func (m marker) char() char { return tinted(m.glyph, white, m.color) }

func (d *drawing) sign(at image.Point, c char) {
	if first, ok := d.blockOf(at); ok {
		d.signs[first] = c
	}
}

// place returns the characters of the cell, or block of cells, at a place in an area.
func (d *drawing) place(area image.Rectangle, place image.Point) []char {
	first := area.Min.Add(image.Pt(place.X*d.block.X, place.Y*d.block.Y))
	if chars := d.agentChars(first); chars != nil {
		return chars
	}
	if sign, ok := d.signs[first]; ok {
		return d.lettered(sign, d.letters[first])
	}
	chars := d.blockChars(image.Rectangle{first, first.Add(d.block)}.Intersect(area))
	if d.linkEnds[first] {
		markLinkEnd(chars)
	}
	return chars
}

// lines draws the panels, each under its name.
func (d *drawing) lines() [][]char {
	corners, size := d.shelved()
	lines := make([][]char, size.Y)
	for i, f := range d.panels {
		var part [][]char
		if f.name != "" {
			part = append(part, plain(d.caption(f)))
		}
		for y, line := range append(part, d.areaLines(f.area)...) {
			y += corners[i].Y
			lines[y] = append(lines[y], repeat(char{glyph: ' '}, corners[i].X-columnsOf(lines[y]))...)
			lines[y] = append(lines[y], line...)
		}
	}
	return lines
}

func (d *drawing) areaLines(area image.Rectangle) (lines [][]char) {
	switch {
	case d.stencil != nil:
		return d.hexLines(area)
	case d.walls:
		return d.walledLines(area)
	}
	for y := range ceilDiv(area.Dy(), d.block.Y) {
		var line []char
		for x := range ceilDiv(area.Dx(), d.block.X) {
			line = append(line, d.place(area, image.Pt(x, y))...)
		}
		lines = append(lines, line)
	}
	return lines
}
