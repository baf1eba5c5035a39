package answer

import (
	"errors"
	"fmt"
	"image"
	"iter"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/route"
)

// units reads a request's points and distances, and reports in kind.
type units struct {
	m       *grid.Map
	objects diag.Objects
	world   bool
}

// Map implements [Answer].
func (u units) Map() *grid.Map { return u.m }

func (u units) layout() lattice.Layout { return lattice.Layout(u.m.Layout()) }

var errNoFrame = errors.New("world: the map has no frame to give it pixels or metres")

func (u units) check() error {
	if u.world && !HasFrame(u.m) {
		return errNoFrame
	}
	return nil
}

const slack = 1e-9 // of a cell: 0.15/0.05 falls just short of 3

// radius returns in cells a radius that holds round each of centres.
func (u units) radius(given *float64, centres ...image.Point) (*float64, error) {
	if given == nil || !u.world || *given < 0 || len(centres) == 0 {
		return given, nil
	}
	first := u.floorAt(centres[0])
	for _, centre := range centres {
		switch f := u.floorAt(centre); {
		case !f.hasFrame && f.name != "":
			return nil, fmt.Errorf("a radius in world units needs a frame, and the floor %q has none", excerpt(f.name))
		case !u.layout().Hex() && f.frame.CellWidth != f.frame.CellHeight:
			return nil, fmt.Errorf("a radius in world units needs square cells, and these are %v×%v", f.frame.CellWidth, f.frame.CellHeight)
		case f.name != "" && first.name != "" && (u.stride(f) != u.stride(first) || f.frame.Unit != first.frame.Unit):
			return nil, fmt.Errorf("a radius in world units needs cells of one size, and those of the floors %q and %q differ", excerpt(first.name), excerpt(f.name))
		}
	}
	return new(*given/u.stride(first) + slack), nil
}

// stride returns the length in the world of a step along a row or, where
// hexagons have flat tops, along a column.
func (u units) stride(f floor) float64 {
	if u.layout().Flat() {
		return f.frame.CellHeight
	}
	return f.frame.CellWidth
}

// distance returns the length in the world of a line through cells, on which the
// given links have none. It reports false if the cells' floors differ in unit.
func (u units) distance(cells []image.Point, links []route.Step) (length float64, ok bool) {
	if len(cells) == 0 {
		return 0, false
	}
	first := u.floorAt(cells[0])
	f := first
	for i, to := range cells[1:] {
		switch from := cells[i]; {
		case len(links) > 0 && links[0].From == from && links[0].To == to:
			if f, links = u.floorAt(to), links[1:]; f.hasFrame != first.hasFrame || f.frame.Unit != first.frame.Unit {
				return 0, false
			}
		case !to.In(f.bounds):
			return 0, false
		case u.layout().Hex():
			x0, y0 := u.m.Center(from)
			x1, y1 := u.m.Center(to)
			length += math.Hypot(x1-x0, y1-y0)
		default:
			length += math.Hypot(float64(to.X-from.X)*f.frame.CellWidth, float64(to.Y-from.Y)*f.frame.CellHeight)
		}
	}
	return length, true
}

// withUnit returns a measure of the world followed by the frame's unit.
func (f floor) withUnit(measure string) string {
	if f.frame.Unit != "" {
		return measure + " " + wording.Printable(f.frame.Unit)
	}
	return measure
}

// encodePoints adds the centres of cells, if the request was in world units.
func (u units) encodePoints(e *Encoder, key string, cells iter.Seq[image.Point]) {
	if u.world {
		u.points(e.key(key), cells)
	}
}

func (u units) points(e *Encoder, cells iter.Seq[image.Point]) {
	encodeSeq(e, cells, func(p image.Point) { e.pair(u.m.Center(p)) })
}

// Extent returns, in words, the part of the world that a map covers or, if it has
// floors, the one that holds a cell.
func Extent(m *grid.Map, cell image.Point) string {
	u := units{m: m}
	return u.extent(u.floorAt(cell))
}

func (u units) extent(f floor) string {
	left, bottom := f.frame.OriginX, f.frame.OriginY
	right, top := left+f.frame.CellWidth*float64(f.bounds.Dx()), bottom+f.frame.CellHeight*float64(f.bounds.Dy())
	if u.layout().Hex() {
		// The furthest hexagons are among the two by two at the first or the last corner.
		right, top = left, bottom
		for _, corner := range []image.Point{f.bounds.Min, f.bounds.Max.Sub(image.Pt(2, 2))} {
			for p := range lattice.Points(lattice.Square(corner, 2).Intersect(f.bounds)) {
				x, y := u.m.Center(p)
				right, top = max(right, x+f.frame.CellWidth/2), max(top, y+f.frame.CellHeight/2)
			}
		}
	}
	n := wording.Number
	return f.withUnit(fmt.Sprintf("x from %s to %s and y from %s to %s", n(left), n(right), n(bottom), n(top)))
}
