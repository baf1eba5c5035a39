package answer

import (
	"errors"
	"fmt"
	"image"
	"iter"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
)

// units reads a request's points and distances, and reports in kind.
type units struct {
	m       *grid.Map
	objects diag.Objects
	world   bool
}

// Map implements [Answer].
func (u units) Map() *grid.Map { return u.m }

var errNoFrame = errors.New("world: the map has no frame to give it pixels or metres")

func (u units) check() error {
	if _, ok := u.m.Frame(); u.world && !ok {
		return errNoFrame
	}
	return nil
}

const slack = 1e-9 // of a cell: 0.15/0.05 falls just short of 3

// radius returns a radius in cells.
func (u units) radius(given *float64) (*float64, error) {
	if given == nil || !u.world || *given < 0 {
		return given, nil
	}
	f, _ := u.m.Frame()
	if f.CellWidth != f.CellHeight {
		return nil, fmt.Errorf("a radius in world units needs square cells, and these are %v×%v", f.CellWidth, f.CellHeight)
	}
	return new(*given/f.CellWidth + slack), nil
}

// distance returns the length in the world of a line through cells.
func (u units) distance(cells []image.Point) (length float64) {
	f, _ := u.m.Frame()
	for i := 1; i < len(cells); i++ {
		step := cells[i].Sub(cells[i-1])
		length += math.Hypot(float64(step.X)*f.CellWidth, float64(step.Y)*f.CellHeight)
	}
	return length
}

// withUnit returns a measure of the world followed by the frame's unit.
func (u units) withUnit(measure string) string {
	if f, _ := u.m.Frame(); f.Unit != "" {
		return measure + " " + wording.Printable(f.Unit)
	}
	return measure
}

// length returns a distance that the user gave, with its unit if it has one.
func (u units) length(given float64) string {
	if u.world {
		return u.withUnit(exact(given))
	}
	return exact(given)
}

// name returns a cell as the user would write it.
func (u units) name(cell image.Point) string {
	if !u.world {
		return fmt.Sprintf("%d,%d", cell.X, cell.Y)
	}
	x, y := u.m.Center(cell)
	return fmt.Sprintf("%s (cell %d,%d)", u.withUnit(wording.Number(x)+","+wording.Number(y)), cell.X, cell.Y)
}

// names returns the names of the first few cells, and how many more there are.
func (u units) names(cells []image.Point) (names []string) {
	const most = 8
	for _, cell := range cells[:min(len(cells), most)] {
		names = append(names, u.name(cell))
	}
	if len(cells) > most {
		names = append(names, fmt.Sprintf("%d more", len(cells)-most))
	}
	return names
}

// encodePoints adds the centres of cells, if the request was in world units.
func (u units) encodePoints(e *Encoder, key string, cells iter.Seq[image.Point]) {
	if u.world {
		encodeSeq(e.key(key), cells, func(p image.Point) { e.pair(u.m.Center(p)) })
	}
}

// explain rewrites an error about a cell to give the point in the world too.
func (u units) explain(err error, r *Request) error {
	bad, ok := errors.AsType[*grid.PointError](err)
	if !ok || !u.world {
		return err
	}
	x, y := u.m.Center(bad.Point)
	place := wording.Number(x) + "," + wording.Number(y)
	given := slices.Concat(r.from, r.to, r.avoid, r.at, r.extra, r.free)
	if i := slices.IndexFunc(given, func(p point) bool { return p.name == "" && u.m.CellAt(p.x, p.y) == bad.Point }); i >= 0 {
		place = given[i].String()
	} else if i := slices.IndexFunc(r.areas, func(a area) bool { return u.hasCorner(a, bad.Point) }); i >= 0 {
		place = r.areas[i].String()
	}
	detail := bad.Detail
	if errors.Is(bad, grid.ErrOffMap) {
		detail = "it covers " + Extent(u.m)
	}
	return fmt.Errorf("%s %s (cell %d,%d) is %w (%s)", bad.Role, u.withUnit(place), bad.Point.X, bad.Point.Y, bad.Err, detail)
}

// Extent returns the part of the world that a map covers, in words.
func Extent(m *grid.Map) string {
	f, _ := m.Frame()
	n := wording.Number
	return units{m: m}.withUnit(fmt.Sprintf("x from %s to %s and y from %s to %s",
		n(f.OriginX), n(f.OriginX+f.CellWidth*float64(m.Width())), n(f.OriginY), n(f.OriginY+f.CellHeight*float64(m.Height()))))
}
