package render

import (
	"image"
	"math"
	"strconv"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
)

// The characters that don't depend on the map.
const (
	rockGlyph      = '█'
	unlitRockGlyph = '░'
	floorGlyph     = '·'
	expandedGlyph  = 'o'
	waypointGlyph  = '*'
	linkGlyph      = '◊'
	strangeGlyph   = '?' // for a terrain's character that would not fill one column
)

func (d *drawing) blockChars(block image.Rectangle) []char {
	if d.inGoalArea(block) {
		return d.padded(areaMarker.char())
	}
	at := d.typical(block)
	bg := d.color(at)
	if cost, reached := d.cost(at); reached {
		return d.costChars(cost, bg)
	}
	t := d.Map.At(at)
	switch {
	case d.expanded(at):
		return d.padded(tinted(expandedGlyph, faintInk, bg))
	case d.unlit(at) && t.Blocked:
		return d.padded(tinted(unlitRockGlyph, bg.mix(ink, 30), bg))
	case d.unlit(at):
		return d.padded(tinted(' ', ink, bg))
	case d.grades != nil && isGrade(t):
		t.Char = '0' + rune(min(9, math.Round(t.Cost)))
	}
	return d.padded(terrainChar(t, bg))
}

// typical returns the cell that stands for a block: one of the commoner
// sort, open or blocked, and one that the answer touches if there is any.
func (d *drawing) typical(block image.Rectangle) image.Point {
	var open, blocked image.Point
	opens, blocks, touched := 0, 0, false
	for p := range lattice.Points(block) {
		if d.Map.At(p).Blocked {
			blocked, blocks = p, blocks+1
			continue
		}
		if opens++; !touched {
			open, touched = p, d.touches(p)
		}
	}
	if blocks > opens {
		return blocked
	}
	return open
}

func terrainChar(t grid.Terrain, bg rgb) char {
	glyph := t.Char
	switch {
	case t.Blocked && t.Opaque && t.Char == grid.Rock.Char:
		return tinted(rockGlyph, bg, bg)
	case t.Blocked && t.Opaque:
		return tinted('▓', bg, bg)
	case t.Char == grid.Floor.Char && !t.Blocked:
		glyph = floorGlyph
	case !fillsOneColumn(t.Char):
		glyph = strangeGlyph
	}
	return tinted(glyph, bg.mix(ink, 55), bg)
}

func isFill(c char) bool {
	return c.glyph == rockGlyph || c.glyph >= unlitRockGlyph && c.glyph <= '▓'
}

// padded returns c in the middle of a cell, or all across it if it is a fill.
func (d *drawing) padded(c char) []char {
	if isFill(c) {
		return repeat(c, d.cellWidth)
	}
	chars := repeat(tinted(' ', c.fg, c.bg), d.cellWidth)
	chars[(d.cellWidth-1)/2] = c
	return chars
}

// showsCosts reports whether a cell has room for its cost, with a gap before
// the next. If not, it shows a digit for the cost's tenth of the range.
func (d *drawing) showsCosts() bool {
	room := d.cellWidth - 1
	if d.walls {
		room++
	}
	return d.Heat.Max-d.Heat.Min >= 1 && max(len(wholeCost(d.Heat.Min)), len(wholeCost(d.Heat.Max))) <= room
}

func wholeCost(cost float64) string { return strconv.FormatInt(int64(math.Round(cost)), 10) }

func (d *drawing) costChars(cost float64, bg rgb) []char {
	text := strconv.Itoa(min(9, int(10*d.Heat.fraction(cost))))
	if d.showsCosts() {
		text = wholeCost(cost)
	}
	chars := repeat(tinted(' ', ink, bg), d.cellWidth)
	for i, digit := range text {
		chars[(d.cellWidth-len(text))/2+i].glyph = digit
	}
	return chars
}
