package render

import (
	"image"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
)

// hexagons are regular, whatever the frame of the map that is drawn.
type hexagons struct {
	layout grid.Layout
	cell   float64   // a whole number
	unit   *grid.Map // has no frame, so it puts centres 1 apart
	spokes []vec     // from a centre to the corners, 1 long, clockwise; side i begins at corner i
	sides  [8]int    // the place of each Dir in layout.Sides
}

// toCorner is the distance from a hexagon's centre to a corner, in cells.
var toCorner = 1 / math.Sqrt(3)

func newHexagons(l grid.Layout, cell float64) *hexagons {
	h := &hexagons{layout: l, cell: cell}
	h.unit, _ = grid.New(1, 1)
	h.unit, _ = h.unit.WithLayout(l)
	for i, side := range l.Sides() {
		out := h.centre(vec{}, l.Neighbor(image.Point{}, side)).minus(h.centre(vec{}, image.Point{})).unit()
		h.sides[side], h.spokes = i, append(h.spokes, out.minus(out.turned().times(toCorner)).unit())
	}
	return h
}

func (h *hexagons) extent(cells image.Point) image.Point {
	var far vec
	for at := range lattice.Points(image.Rectangle{cells.Sub(image.Pt(2, 2)), cells}.Intersect(image.Rectangle{Max: cells})) {
		for _, v := range h.hexagon(h.centre(vec{}, at), h.cell/2) {
			far = vec{max(far.x, v.x), max(far.y, v.y)}
		}
	}
	return image.Pt(int(math.Round(far.x)), int(math.Round(far.y)))
}

func (h *hexagons) centre(origin vec, cell image.Point) vec {
	x, y := h.unit.Center(cell)
	return vec{x, y}.times(h.cell).plus(origin)
}

// hexagon returns the corners of one whose sides are so far from its centre.
func (h *hexagons) hexagon(centre vec, toSide float64) []vec {
	corners := make([]vec, len(h.spokes))
	for i, spoke := range h.spokes {
		corners[i] = centre.plus(spoke.times(2 * toSide * toCorner))
	}
	return corners
}

func (h *hexagons) sample(centre vec, radius float64) []vec { return h.hexagon(centre, radius) }

func (h *hexagons) edge(centre vec, side grid.Dir) edge {
	i, radius := h.sides[side], h.cell*toCorner
	return edge{centre.plus(h.spokes[i].times(radius)), centre.plus(h.spokes[(i+1)%6].times(radius))}
}

func (*hexagons) sideLength() float64 { return toCorner }

func (h *hexagons) outline(origin vec, cells image.Rectangle) (lines [][]vec) {
	const inset = 0.3 // of the way from a corner to a centre
	sides, inner := h.layout.Sides(), cells.Inset(1)
	for at := range lattice.Points(cells) {
		if at.In(inner) {
			continue
		}
		for side, beyond := range h.layout.Neighbors(at) {
			if beyond.In(cells) {
				continue
			}
			// At a corner the rim either goes on round this cell, or turns to go round beyond.
			moved := func(corner vec, turn int) vec {
				if h.layout.Neighbor(at, sides[(h.sides[side]+turn+6)%6]).In(cells) {
					return corner.toward(h.centre(origin, beyond), -inset)
				}
				return corner.toward(h.centre(origin, at), inset)
			}
			e := h.edge(h.centre(origin, at), side)
			lines = append(lines, []vec{moved(e.from, -1), moved(e.to, 1)})
		}
	}
	return lines
}

func (h *hexagons) paintGround(c canvas, origin vec, g ground, area image.Rectangle) {
	if h.cell < cellForGrid {
		c.cells(h.mosaic(g.blockColors(area, 1)), origin, 1)
		return
	}
	var rim, rules, faces layer
	for at := range lattice.Points(area) {
		centre, color := h.centre(origin, at.Sub(area.Min)), g.color(at)
		if !at.In(area.Inset(1)) {
			rim.add(rimColor(), h.hexagon(centre, h.cell/2+1.2))
		}
		rules.add(color.mix(ink, 12), h.hexagon(centre, h.cell/2+0.4)) // overlapping, or a seam would show
		faces.add(color, h.hexagon(centre, h.cell/2-0.55))
	}
	rim.paint(c)
	rules.paint(c)
	faces.paint(c)
}

// mosaic returns the hexagons pixel by pixel, given a pixel for each. When they
// are small and many, that takes less time and room than their outlines.
func (h *hexagons) mosaic(colors *image.RGBA) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: h.extent(colors.Rect.Max)})
	flip, period := lattice.Layout(h.layout).Flip, int(h.cell)
	rim := rimColor().rgba()
	for first := range lattice.Points(image.Rect(0, 0, period, flip(img.Rect.Max).Y)) {
		pixel := flip(first)
		cell := h.unit.CellAt((float64(pixel.X)+0.5)/h.cell, (float64(pixel.Y)+0.5)/h.cell)
		for pixel.In(img.Rect) { // along a straight row or column of cells, the pattern repeats
			if cell.In(colors.Rect) {
				img.SetRGBA(pixel.X, pixel.Y, colors.RGBAAt(cell.X, cell.Y))
			} else {
				img.SetRGBA(pixel.X, pixel.Y, rim)
			}
			pixel, cell = pixel.Add(flip(image.Pt(period, 0))), cell.Add(flip(image.Pt(1, 0)))
		}
	}
	return img
}
