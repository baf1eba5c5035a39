package render

import (
	"fmt"
	"image"
	"strings"

	"golang.org/x/image/font"
)

// Sizes around a floor, in pixels.
const (
	captionHeight  = 24
	widestCaption  = 260
	betweenFloors  = 28
	roomOfCaptions = 32 * longestSide // shared among very many floors
)

// A placedPanel is a panel and where it is in a picture.
type placedPanel struct {
	panel
	origin vec // the top left of its cells
}

// arrange chooses the scale, and puts the floors side by side.
func (p *picture) arrange() {
	panels := p.Scene.panels()
	sizes := make([]image.Point, len(panels))
	for i, f := range panels {
		sizes[i] = f.area.Size()
		panels[i].name = p.shorten(f.name, min(widestCaption, roomOfCaptions/len(panels)))
	}
	_, cells := shelveLikeScreen(sizes, image.Point{})
	for side := max(cells.X, cells.Y); ; side += side/16 + 1 {
		p.scale = p.scaleFor(side, p.Map.WallCount() > 0)
		p.tiling = p.tilingOf(p.Map.Layout())
		p.place(panels)
		if !p.hasFloors() || max(p.mapSize.X, p.mapSize.Y) <= p.longestSide || p.block > max(cells.X, cells.Y) {
			return
		}
	}
}

func (p *picture) place(panels []panel) {
	var caption image.Point
	if p.hasFloors() {
		caption.Y = captionHeight
	}
	sizes := make([]image.Point, len(panels))
	for i, f := range panels {
		sizes[i] = p.extent(f.area.Size()).Add(caption)
		sizes[i].X = max(sizes[i].X, p.widthOf(f.name))
	}
	var corners []image.Point
	corners, p.mapSize = shelveLikeScreen(sizes, image.Pt(betweenFloors, betweenFloors/2))
	p.panels = p.panels[:0]
	for i, f := range panels {
		p.panels = append(p.panels, placedPanel{f, vecOf(corners[i].Add(caption)).plus(vec{margin, margin})})
	}
}

func (p *picture) panelOf(cell image.Point) placedPanel { return p.panels[p.world().FloorOf(cell.Y)] }

func (p *picture) paintCaptions(c canvas) {
	if p.hasFloors() {
		for _, f := range p.panels {
			c.text(f.origin.minus(vec{0, captionHeight - fontSize}), f.name, ink)
		}
	}
}

// shorten returns a user's name for a floor or a link, cut to a width in pixels.
// If there is no other font, characters that this one lacks are spelled out.
func (p *picture) shorten(name string, width int) string {
	var pieces []string
	for _, r := range shortName(name) {
		piece := string(r)
		if _, ok := p.face.GlyphAdvance(r); !ok && p.oneFont {
			piece = strings.Trim(fmt.Sprintf("%+q", r), "'")
		}
		pieces = append(pieces, piece)
	}
	text := strings.Join(pieces, "")
	for n := len(pieces) - 1; n > 0 && p.widthOf(text) > width; n-- {
		text = strings.Join(pieces[:n], "") + "…"
	}
	return text
}

// widthOf measures text. What the font lacks is taken to be as wide as it is high.
func (p *picture) widthOf(text string) (width int) {
	for _, r := range text {
		if advance, ok := p.face.GlyphAdvance(r); !ok {
			width += fontSize - advance.Floor()
		}
	}
	return width + font.MeasureString(p.face, text).Ceil()
}
