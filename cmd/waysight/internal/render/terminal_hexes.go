package render

import (
	"image"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
)

// A stencil is the shape of a hexagon in characters.
type stencil struct {
	// rows draws it. Its text goes on the *s and its ground on the #s. A digit is
	// on the side with that place in [grid.Layout.Sides].
	rows    []string
	pitch   image.Point // to the next column and the next row
	stagger image.Point // how far every other row or column is moved
}

// The stencils of each kind, the widest first.
var (
	pointyOutlines = []stencil{
		{[]string{" 5#0 ", "4***1", " 3#2 "}, image.Pt(4, 2), image.Pt(2, 0)},
		{[]string{"50 ", "4*1", "32 "}, image.Pt(2, 2), image.Pt(1, 0)},
	}
	flatOutlines = []stencil{
		{[]string{" 000 ", "5***1", "43332"}, image.Pt(4, 2), image.Pt(0, 1)},
		{[]string{" 00 ", "5**1", "4332"}, image.Pt(3, 2), image.Pt(0, 1)},
		{[]string{" 0 ", "5*1", "432"}, image.Pt(2, 2), image.Pt(0, 1)},
	}
	pointyBare = []stencil{
		{[]string{"****"}, image.Pt(4, 1), image.Pt(2, 0)}, // has room for costs
		{[]string{"**"}, image.Pt(2, 1), image.Pt(1, 0)},
	}
	flatBare = []stencil{
		{[]string{"***", "###"}, image.Pt(3, 2), image.Pt(0, 1)},
		{[]string{"**", "##"}, image.Pt(2, 2), image.Pt(0, 1)},
	}
)

func stylesOf(stencils []stencil, walls bool) (styles []style) {
	for _, s := range stencils {
		styles = append(styles, style{strings.Count(strings.Join(s.rows, ""), "*"), walls, &s})
	}
	return styles
}

// hexStyles is styles for hexes. Those of a small map have outlines even without walls.
func hexStyles(s *Scene) (full, poor []style) {
	const smallMap = 32 * 24
	outlined, bare := stylesOf(pointyOutlines, true), stylesOf(pointyBare, false)
	if s.world().Layout.Flat() {
		outlined, bare = stylesOf(flatOutlines, true), stylesOf(flatBare, false)
	} else if s.Heat == nil {
		bare = bare[1:]
	}
	switch {
	case s.Map.WallCount() > 0:
		return outlined, bare
	case s.Map.Width()*s.Map.Height() <= smallMap:
		return append(outlined[:1], bare...), nil
	}
	return bare, nil
}

func (s *stencil) size(cells image.Point) image.Point {
	last := image.Pt((cells.X-1)*s.pitch.X, (cells.Y-1)*s.pitch.Y).Add(s.stagger)
	return last.Add(image.Pt(len(s.rows[0]), len(s.rows)))
}

// corner returns where the stencil goes for a cell of an area.
func (s *stencil) corner(l lattice.Layout, area image.Rectangle, at image.Point) image.Point {
	row, place := l.Flip(at).Y, at.Sub(area.Min)
	return image.Pt(place.X*s.pitch.X, place.Y*s.pitch.Y).Add(s.stagger.Mul(l.Indent(row)))
}

func (d *drawing) hexLines(area image.Rectangle) [][]char {
	size := d.stencil.size(area.Size())
	lines := make([][]char, size.Y)
	for y := range lines {
		lines[y] = repeat(char{glyph: ' '}, size.X)
	}
	texts, grounds := map[image.Point][]char{}, map[image.Point]char{}
	for at := range lattice.Points(area) {
		texts[at] = d.place(area, at.Sub(area.Min))
		if grounds[at] = texts[at][0]; !isFill(grounds[at]) {
			grounds[at] = tinted(' ', ink, d.color(at))
		}
	}
	sides := d.Map.Layout().Sides()
	for at := range lattice.Points(area) {
		corner, text := d.stencil.corner(d.world().Layout, area, at), texts[at]
		for y, row := range d.stencil.rows {
			for x, role := range row {
				switch c := &lines[corner.Y+y][corner.X+x]; role {
				case ' ':
				case '*':
					*c, text = text[0], text[1:]
				case '#':
					*c = grounds[at]
				default:
					side := sides[role-'0']
					*c = d.edgeChar(at, side, d.openSide(side, grounds[at], grounds[d.Map.Layout().Neighbor(at, side)]))
				}
			}
		}
	}
	return lines
}

// What is on each side of a hexagon that has no wall there, and of one of rock.
var (
	dottedSides = []rune(".:.:⋱⋰⋱⋰")
	rockSides   = []rune(" ▌ ▐▙▛▜▟")
)

// openSide returns a side with no wall, between two grounds. The one beyond is the
// zero char if it is not drawn.
func (d *drawing) openSide(side grid.Dir, own, beyond char) char {
	if !beyond.tinted {
		if beyond = own; isFill(own) {
			beyond = tinted(' ', ink, paper)
		}
	}
	gap := between(own, beyond)
	isRock := func(c char) bool { return isFill(c) && c.glyph != unlitRockGlyph }
	switch {
	case side == grid.South: // a level side lies at the foot of the upper cell
		gap = own
	case side == grid.North:
		gap = beyond
	case isFill(gap):
	case isRock(own):
		return tinted(rockSides[side], own.bg, gap.bg)
	case isRock(beyond):
		return tinted(rockSides[side.Opposite()], beyond.bg, gap.bg)
	}
	if isFill(gap) || d.cellWidth == 1 { // so close together, dots would hide the walls
		return gap
	}
	return tinted(dottedSides[side], gap.bg.mix(ink, 35), gap.bg)
}

// hexWallGlyph is wallGlyph for hexes. Only a plain wall has characters that slant:
// the others are upright or level, whichever is nearer.
func hexWallGlyph(w grid.PlacedWall, l grid.Layout) rune {
	step := w.Side.Step()
	switch plain := kindOf(w.Wall) == plainWall; {
	case plain && step.X == 0:
		return '_'
	case step.X == 0 || step.Y == 0:
	case plain && step.X == step.Y:
		return '╱'
	case plain:
		return '╲'
	case lattice.Layout(l).Flat():
		w.Side = [...]grid.Dir{grid.West, grid.East}[(step.X+1)/2]
	default:
		w.Side = [...]grid.Dir{grid.North, grid.South}[(step.Y+1)/2]
	}
	return wallGlyph(w)
}
