package render

import (
	"image"
	"math"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

// hexCentre places a cell by the textbook's formulas, for centres that are cell apart.
func hexCentre(l grid.Layout, p image.Point, cell float64) vec {
	flat, odd := l == grid.HexOddQ || l == grid.HexEvenQ, l == grid.HexOddR || l == grid.HexOddQ
	if flat {
		p.X, p.Y = p.Y, p.X
	}
	v := vec{float64(p.X) + 0.5, (1 + 1.5*float64(p.Y)) / math.Sqrt(3)}
	if (p.Y%2 == 1) == odd {
		v.x += 0.5
	}
	if flat {
		v.x, v.y = v.y, v.x
	}
	return v.times(cell).plus(vec{margin, margin})
}

func hasColor(img image.Image, v vec, want rgb) bool {
	return img.At(int(v.x), int(v.y)) == want.rgba()
}

// A pixel belongs to the hexagon whose centre is nearest, both where hexagons are
// polygons and where they are a mosaic.
func TestPicturesAreMadeOfHexagons(t *testing.T) {
	for _, l := range maptest.Hexes {
		for width, cell := range map[int]float64{6: largestCell, 130: 9} {
			m := must(must(grid.New(width, 6)).WithLayout(l))
			for _, rock := range []image.Point{{1, 1}, {4, 4}} {
				must(0, m.Set(rock, grid.Rock))
			}
			img := decoded(&Scene{Map: m})
			for pixel := range lattice.Points(image.Rect(int(cell), int(cell), int(cell*4.9), int(cell*4.9)).Add(image.Pt(margin, margin))) {
				v, nearest := vecOf(pixel).plus(vec{0.5, 0.5}), map[bool]float64{false: math.Inf(1), true: math.Inf(1)}
				for at := range lattice.Points(image.Rect(0, 0, 6, 6)) {
					nearest[m.At(at).Blocked] = min(nearest[m.At(at).Blocked], hexCentre(l, at, cell).minus(v).length())
				}
				red, _, _, _ := img.At(pixel.X, pixel.Y).RGBA()
				if lead := nearest[false] - nearest[true]; math.Abs(lead) > cell/20 && lead > 0 != (red < 0x9000) {
					t.Fatalf("%v, %d wide: pixel %v is %v", l, width, pixel, img.At(pixel.X, pixel.Y))
				}
			}
		}
	}
}

func TestPNGPutsThingsOnHexes(t *testing.T) {
	for _, l := range maptest.Hexes {
		s := walledHexes(l)
		s.GoalAreas = []image.Rectangle{image.Rect(8, 4, 20, 20)}
		img, centre := decoded(s), func(p image.Point) vec { return hexCentre(l, p, largestCell) }
		check := func(what string, from, to image.Point, fraction float64, want rgb) {
			if !hasColor(img, centre(from).toward(centre(to), fraction), want) {
				t.Errorf("%v: no %s between %v and %v", l, what, from, to)
			}
		}
		check("start", s.Path[0], s.Path[0], 0, green)
		check("path", s.Path[1], s.Path[2], 0.5, vermilion)
		check("bend", s.Path[3], s.Path[3], 0, vermilion)
		check("goal area", image.Pt(8, 4), l.Neighbor(image.Pt(8, 4), grid.NorthWest), 0.35, blue)
		img = decoded(&Scene{Map: s.Map})
		for side, beyond := range l.Neighbors(image.Pt(1, 1)) {
			check("wall", image.Pt(1, 1), beyond, 0.5, ink)
			check("ledge's arrow", image.Pt(4, 1), l.Neighbor(image.Pt(4, 1), side), 0.38, timber)
		}
	}
}

func TestLargeHexMapsStayWithinLimits(t *testing.T) {
	for _, size := range []image.Point{{20000, 30}, {600, 300}} {
		s := &Scene{Map: must(must(grid.New(size.X, size.Y)).WithLayout(grid.HexOddR))}
		var svg strings.Builder
		must(0, SVG(&svg, s))
		if width := decoded(s).Bounds().Dx(); width > longestSide || svg.Len() > 50_000 {
			t.Errorf("%v: the PNG is %d wide, and the SVG has %d bytes", size, width, svg.Len())
		}
		if got := drawn(t, Terminal{}, s); !strings.Contains(got, "Scaled down") {
			t.Errorf("%v: got\n%s", size, got)
		}
	}
}
