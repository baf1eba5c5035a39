package render

import (
	"image"

	"github.com/waysight/waysight/grid"
)

// A tiling is the shape and size of a picture's cells. It measures in pixels, and
// counts cells from the top left of a panel.
type tiling interface {
	// extent returns the size of a panel with so many columns and rows.
	extent(cells image.Point) image.Point
	// centre returns the middle of a cell of the panel whose top left is at origin.
	centre(origin vec, cell image.Point) vec
	// edge returns one side of the cell around centre.
	edge(centre vec, side grid.Dir) edge
	// sideLength returns the length of an edge, in cells.
	sideLength() float64
	// outline returns lines that run a little inside the rim of some cells, so
	// that they neither hide a wall nor look like one.
	outline(origin vec, cells image.Rectangle) [][]vec
	// paintGround paints the cells of a panel.
	paintGround(c canvas, origin vec, g ground, area image.Rectangle)
	// sample returns the shape of a cell in a legend.
	sample(centre vec, radius float64) []vec
}

// An edge runs so that a one-way wall's free direction is a quarter turn on.
type edge struct{ from, to vec }

// A scale says how large cells are drawn.
type scale struct {
	block     int     // cells along a side of one coloured square
	blockSize int     // that square's side
	cell      float64 // from a cell's centre to its neighbour's
}

// scaleFor returns the scale of a map that is so many cells long.
func (m medium) scaleFor(side int, walls bool) scale {
	s := scale{block: ceilDiv(side, m.longestSide), blockSize: min(ceilDiv(m.usualSide, side), largestCell)}
	if walls && side*cellForWalls <= m.longestSide {
		s.blockSize = max(s.blockSize, cellForWalls)
	}
	s.cell = float64(s.blockSize) / float64(s.block)
	return s
}

func (s scale) tilingOf(l grid.Layout) tiling {
	if l.Hex() && s.blockSize > 1 { // one pixel has no shape
		return newHexagons(l, s.cell)
	}
	return squares{s}
}

// A layer collects polygons that don't overlap, to paint each colour in one pass.
type layer struct {
	colors   []rgb
	polygons map[rgb][][]vec
}

func (l *layer) add(color rgb, polygons ...[]vec) {
	if l.polygons == nil {
		l.polygons = map[rgb][][]vec{}
	}
	if l.polygons[color] == nil {
		l.colors = append(l.colors, color)
	}
	l.polygons[color] = append(l.polygons[color], polygons...)
}

func (l *layer) paint(c canvas) {
	for _, color := range l.colors {
		c.polygons(l.polygons[color], color)
	}
}
