package grid

import (
	"cmp"
	"image"
	"math"

	"github.com/waysight/waysight/internal/lattice"
)

// honeycomb is a Frame of hexagons, flipped so that their tops are pointy, with its
// origin at the top left. Its conversions forbid a fused multiply-add.
type honeycomb struct {
	lattice.Layout
	width float64 // of a hexagon
	pitch float64 // from one row to the next
	tip   float64 // how far a hexagon reaches into the next row
}

func (f Frame) honeycomb(l Layout) honeycomb {
	h := honeycomb{Layout: l.geometry()}
	width, height := h.flip(f.CellWidth, f.CellHeight)
	h.width, h.tip = width, float64((height-cmp.Or(f.HexSide, float64(height/2)))/2)
	h.pitch = height - h.tip
	return h
}

func (h honeycomb) flip(x, y float64) (float64, float64) {
	if h.Flat() {
		return y, x
	}
	return x, y
}

// indent returns how far to the right a row lies, in cells.
func (h honeycomb) indent(row int) float64 {
	return float64(float64(h.Indent(row)) / 2)
}

// height returns that of a map with so many rows, as it is drawn.
func (h honeycomb) height(rows int) float64 {
	if h.Flat() {
		return float64((float64(rows) + 0.5) * h.width)
	}
	return float64(float64(rows)*h.pitch) + h.tip
}

func (h honeycomb) center(p image.Point) (x, y float64) {
	p = h.Flip(p)
	return h.flip(float64((float64(p.X)+0.5+h.indent(p.Y))*h.width), float64(float64(p.Y)*h.pitch)+float64((h.pitch+h.tip)/2))
}

func (h honeycomb) cellAt(x, y float64) image.Point {
	x, y = h.flip(x, y)
	row := cellIndex(y, 0, h.pitch)
	column := func() int { return cellIndex(x, float64(h.indent(row)*h.width), h.width) }
	// A row's band begins at the tips of its hexagons. Beside those is the row before.
	aside := math.Abs(x/h.width - h.indent(row) - float64(column()) - 0.5)
	if y-float64(float64(row)*h.pitch) < float64(2*aside*h.tip) {
		row--
	}
	return h.Flip(image.Pt(column(), row))
}
