package render

import (
	"fmt"
	"image/color"
	"math"

	"github.com/waysight/waysight/grid"
)

// rgb is an opaque colour, 0xRRGGBB.
type rgb uint32

// The accents are from Okabe and Ito's palette for colour-blind readers, and
// no meaning rests on hue alone: each also has a shape or a lightness.
const (
	vermilion rgb = 0xd55e00
	green     rgb = 0x009e73
	blue      rgb = 0x0072b2
	purple    rgb = 0xa8508a
	violet    rgb = 0x5b34b0

	white     rgb = 0xffffff
	paper     rgb = 0xfaf7f0
	rule      rgb = 0xe4dfd3
	ink       rgb = 0x252c37
	faintInk  rgb = 0x6b7482
	timber    rgb = 0x7d5a2b
	lamplight rgb = 0xffe9a3
	ember     rgb = 0xf0b060
	shadow    rgb = 0x2b3550
	teal      rgb = 0x00a0a8
	searched  rgb = 0xb9a6e8
)

// Terrains of one class take its colours in turn.
var (
	rockColors  = []rgb{0x465061, 0x6a6057, 0x35524f, 0x6b7482}
	waterColors = []rgb{0x9fd0ee, 0xb7bfcc, 0x6fb0dc, 0xd9b8c8}
	fogColors   = []rgb{0xb5cdb4, 0xcfc9dc, 0x93b596}
	plainColors = []rgb{paper, 0xefe9f3, 0xe8f1e4, 0xf7e9e4}

	dearRamp  = []rgb{0xf3e6c0, 0xe3c788, 0xb98f55}
	cheapRamp = []rgb{0xe6e2dc, 0xc9c6c4}
	heatRamp  = []rgb{0xfff6b8, 0xfed98e, 0xfcae7c, 0xee8488, 0xc96b9c, 0x9463ae}
)

func (c rgb) channels() (r, g, b int) { return int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff) }

func fromChannels(r, g, b int) rgb { return rgb(r<<16 | g<<8 | b) }

func rgbOf(c color.RGBA) rgb { return fromChannels(int(c.R), int(c.G), int(c.B)) }

func (c rgb) rgba() color.RGBA { return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff} }

func (c rgb) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

// mix returns c moved toward other by the given percentage.
func (c rgb) mix(other rgb, percent int) rgb {
	r, g, b := c.channels()
	r2, g2, b2 := other.channels()
	return fromChannels(r+(r2-r)*percent/100, g+(g2-g)*percent/100, b+(b2-b)*percent/100)
}

// along returns the colour at a fraction of a ramp.
func along(ramp []rgb, fraction float64) rgb {
	at := int(max(0, min(1, fraction)) * float64(100*(len(ramp)-1)))
	return ramp[at/100].mix(ramp[min(at/100+1, len(ramp)-1)], at%100)
}

// TerrainColors returns the colour of each terrain in pictures, as "#rrggbb".
func TerrainColors(terrains []grid.Terrain) []string {
	var names []string
	for _, c := range terrainColors(terrains) {
		names = append(names, c.String())
	}
	return names
}

func terrainColors(terrains []grid.Terrain) []rgb {
	dearest := 9.0
	for _, t := range terrains {
		if !t.Blocked {
			dearest = max(dearest, t.Cost)
		}
	}
	var rocks, waters, fogs, plains int
	next := func(class []rgb, taken *int) rgb {
		*taken++
		return class[(*taken-1)%len(class)]
	}
	colors := make([]rgb, len(terrains))
	for i, t := range terrains {
		switch {
		case t.Blocked && t.Opaque:
			colors[i] = next(rockColors, &rocks)
		case t.Blocked:
			colors[i] = next(waterColors, &waters)
		case t.Opaque:
			colors[i] = next(fogColors, &fogs)
		case t.Cost > 1:
			colors[i] = along(dearRamp, math.Log(t.Cost)/math.Log(dearest))
		case t.Cost < 1:
			colors[i] = along(cheapRamp, 1-t.Cost)
		default:
			colors[i] = next(plainColors, &plains)
		}
	}
	return colors
}
