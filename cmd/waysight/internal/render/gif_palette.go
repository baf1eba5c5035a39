package render

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// A gifPalette is the 256 colours of a GIF, of which the first is clear.
type gifPalette struct {
	colors  color.Palette
	indexes map[color.RGBA]uint8 // of the nearest, for each colour met so far
}

// newGIFPalette takes the agents' colours, with tints for their edges, and then
// the commonest of the still picture.
func newGIFPalette(still *image.RGBA, agents []rgb) *gifPalette {
	const size = 256
	p := &gifPalette{colors: color.Palette{color.RGBA{}}, indexes: map[color.RGBA]uint8{}}
	add := func(c color.RGBA) {
		if _, known := p.indexes[c]; !known && len(p.colors) < size {
			p.indexes[c], p.colors = uint8(len(p.colors)), append(p.colors, c)
		}
	}
	for _, c := range agents {
		for tint := 0; tint <= 100; tint += 25 {
			add(c.mix(white, tint).rgba())
		}
	}
	counts := map[rgb]int{}
	for at := range lattice.Points(still.Rect) {
		counts[rgbOf(still.RGBAAt(at.X, at.Y))]++
	}
	for _, c := range slices.SortedFunc(maps.Keys(counts), func(a, b rgb) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }) {
		add(c.rgba())
	}
	return p
}

func (p *gifPalette) index(c color.RGBA) uint8 {
	i, known := p.indexes[c]
	if !known {
		i = uint8(1 + p.colors[1:].Index(c))
		p.indexes[c] = i
	}
	return i
}

// over returns the colour of paint, which may be partly clear, on top of another.
func (p *gifPalette) over(paint color.RGBA, under uint8) uint8 {
	below := p.colors[under].(color.RGBA)
	blend := func(top, bottom uint8) uint8 { return top + uint8(int(bottom)*int(255-paint.A)/255) }
	return p.index(color.RGBA{blend(paint.R, below.R), blend(paint.G, below.G), blend(paint.B, below.B), 255})
}

func (p *gifPalette) blank(area image.Rectangle) *image.Paletted {
	return image.NewPaletted(area, p.colors)
}

func (p *gifPalette) convert(img *image.RGBA) *image.Paletted {
	out := p.blank(img.Rect)
	for at := range lattice.Points(img.Rect) {
		out.SetColorIndex(at.X, at.Y, p.index(img.RGBAAt(at.X, at.Y)))
	}
	return out
}
