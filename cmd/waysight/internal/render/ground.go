package render

import (
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
)

// ground is a scene with its terrains looked up once.
type ground struct {
	*Scene
	terrains []grid.Terrain
	colors   []rgb
	grades   []int // see gradient

	tintsLinks bool // the ends of links show by their colour
}

func newGround(s *Scene) ground {
	terrains := s.Map.Terrains()
	g := ground{Scene: s, terrains: terrains, colors: terrainColors(terrains)}
	g.grades = g.gradient()
	return g
}

func (g ground) color(p image.Point) rgb {
	if g.tintsLinks && g.isLinkEnd(p) {
		return linkTint(g.answerColor(p))
	}
	return g.answerColor(p)
}

// answerColor returns the colour of a cell's terrain, tinted by the answer.
func (g ground) answerColor(p image.Point) rgb {
	i := g.Map.TerrainIndex(p)
	c := g.colors[i]
	if cost, reached := g.cost(p); reached {
		c = along(heatRamp, g.Heat.fraction(cost))
	}
	switch {
	case g.expanded(p):
		return expandedTint(c)
	case g.unlit(p):
		return unlitTint(c)
	case g.Lit == nil:
		return c
	case !g.terrains[i].Blocked:
		return litTint(c)
	case g.terrains[i].Opaque:
		return c.mix(ember, 28)
	}
	return c // yellow light would turn water grey
}

func expandedTint(c rgb) rgb { return c.mix(searched, 40) }
func linkTint(c rgb) rgb     { return c.mix(teal, 35) }
func litTint(c rgb) rgb      { return c.mix(lamplight, 55) }
func unlitTint(c rgb) rgb    { return c.mix(shadow, 40) }

func rimColor() rgb { return rule.mix(ink, 15) }

// meanColor returns the colour of a block of cells, seen from afar.
func (g ground) meanColor(block image.Rectangle) rgb {
	var red, green, blue int
	for p := range lattice.Points(block) {
		r, g, b := g.color(p).channels()
		red, green, blue = red+r, green+g, blue+b
	}
	n := block.Dx() * block.Dy()
	return fromChannels(red/n, green/n, blue/n)
}

// blockColors returns an image with a pixel for each block of an area's cells.
func (g ground) blockColors(area image.Rectangle, block int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, ceilDiv(area.Dx(), block), ceilDiv(area.Dy(), block)))
	for at := range lattice.Points(img.Rect) {
		cells := image.Rect(0, 0, block, block).Add(area.Min.Add(at.Mul(block)))
		img.SetRGBA(at.X, at.Y, g.meanColor(cells.Intersect(area)).rgba())
	}
	return img
}
