package render

import (
	"image"

	"github.com/waysight/waysight/grid"
)

// walledLines draws the cells apart, with the edges between them.
func (d *drawing) walledLines(area image.Rectangle) (lines [][]char) {
	var above [][]char
	for y := range area.Dy() + 1 {
		row := make([][]char, area.Dx())
		for x := range row {
			if y < area.Dy() {
				row[x] = d.place(area, image.Pt(x, y))
			}
		}
		first := area.Min.Add(image.Pt(0, y))
		lines = append(lines, d.edgeLine(first, above, row))
		if y < area.Dy() {
			lines = append(lines, d.cellLine(first, row))
		}
		above = row
	}
	return lines
}

func (d *drawing) cellLine(first image.Point, row [][]char) (line []char) {
	for x := range len(row) + 1 {
		gap := between(firstChar(row, x-1), firstChar(row, x))
		line = append(line, d.edgeChar(first.Add(image.Pt(x, 0)), grid.West, gap))
		if x < len(row) {
			line = append(line, row[x]...)
		}
	}
	return line
}

func (d *drawing) edgeLine(first image.Point, above, below [][]char) (line []char) {
	gap := func(x int) char { return between(firstChar(above, x), firstChar(below, x)) }
	for x := range len(below) + 1 {
		at := first.Add(image.Pt(x, 0))
		line = append(line, d.postChar(at, between(gap(x-1), gap(x))))
		if x < len(below) {
			line = append(line, repeat(d.edgeChar(at, grid.North, gap(x)), d.cellWidth)...)
		}
	}
	return line
}

// firstChar returns the zero char for a cell that is not drawn.
func firstChar(row [][]char, x int) char {
	if x < 0 || x >= len(row) || row[x] == nil {
		return char{}
	}
	return row[x][0]
}

// between returns what fills the gap between two places where no wall does:
// rock joins rock and the map's rim, and otherwise the lighter ground goes on.
func between(a, b char) char {
	switch {
	case !a.tinted:
		a = b
	case !b.tinted:
		b = a
	}
	if b.bg > a.bg && b.fg != white || a.fg == white || isFill(a) && !isFill(b) {
		a, b = b, a
	}
	if !isFill(a) || !isFill(b) {
		a.glyph = ' '
	}
	return a
}

// wallAt returns the wall to the west or north of a point, which may lie just
// past the last column or row of the map or a floor.
func (d *drawing) wallAt(at image.Point, side grid.Dir) (grid.PlacedWall, bool) {
	if d.world().Holds(at) {
		return d.Map.Wall(at, side)
	}
	return d.Map.Wall(at.Add(side.Step()), side.Opposite())
}

// edgeChar returns what is on one side of a cell, or gap if nothing is.
func (d *drawing) edgeChar(at image.Point, side grid.Dir, gap char) char {
	w, ok := d.wallAt(at, side)
	kind := kindOf(w.Wall)
	d.wallsSeen[kind] = d.wallsSeen[kind] || ok
	switch l := d.Map.Layout(); {
	case d.Hit.is(at, l.Neighbor(at, side)):
		return hitMarker.char()
	case !ok:
		return gap
	case l.Hex():
		return onGap(hexWallGlyph(w, l), wallStyles[kind].color, gap)
	}
	return onGap(wallGlyph(w), wallStyles[kind].color, gap)
}

// postChar returns the joint of the walls that meet at a cell's top left corner.
func (d *drawing) postChar(at image.Point, gap char) char {
	var last wallKind
	arms, glyphs := 0, make([]rune, 0, 4)
	for bit, arm := range [...]struct {
		at   image.Point
		side grid.Dir
	}{{at.Add(grid.North.Step()), grid.West}, {at, grid.North}, {at, grid.West}, {at.Add(grid.West.Step()), grid.North}} {
		if w, ok := d.wallAt(arm.at, arm.side); ok {
			arms, glyphs, last = arms|1<<bit, append(glyphs, wallGlyph(w)), kindOf(w.Wall)
		}
	}
	switch {
	case arms == 0:
		return gap
	case len(glyphs) == 2 && glyphs[0] == glyphs[1] && last != ledge: // one wall goes straight on
		return onGap(glyphs[0], wallStyles[last].color, gap)
	}
	return onGap(joints[arms], ink, gap)
}

// joints is indexed by the arms: north 1, east 2, south 4, west 8.
var joints = []rune(" ╵╶└╷│┌├╴┘─┴┐┤┬┼")

func onGap(glyph rune, color rgb, gap char) char {
	if isFill(gap) {
		color = white
	}
	return tinted(glyph, color, gap.bg)
}

// wallGlyph returns a wall's character. A one-way wall points the way that
// is free.
func wallGlyph(w grid.PlacedWall) rune {
	kind := kindOf(w.Wall)
	switch {
	case kind == ledge:
		return [...]rune{grid.North: 'v', grid.East: '<', grid.South: '^', grid.West: '>'}[w.Side]
	case w.Side == grid.East || w.Side == grid.West:
		return wallStyles[kind].upright
	}
	return wallStyles[kind].level
}
