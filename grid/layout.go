package grid

import (
	"errors"
	"fmt"
	"image"
	"iter"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/wording"
)

// Layout is the shape of a map's cells, and how they fit together. In every
// layout a point is column,row. In text it is "square", "hex-odd-r",
// "hex-even-r", "hex-odd-q" or "hex-even-q".
//
// Its methods know no map, so the points that they give may be off one.
type Layout uint8

// The layouts.
const (
	Square   Layout = iota
	HexOddR         // pointy tops; the odd rows lie half a cell to the right
	HexEvenR        // pointy tops; the even rows do
	HexOddQ         // flat tops; the odd columns lie half a cell lower
	HexEvenQ        // flat tops; the even columns do
)

var layoutNames = [...]string{"square", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"}

func (l Layout) geometry() lattice.Layout { return lattice.Layout(l) }

// Hex reports whether the cells are hexagons.
func (l Layout) Hex() bool { return l.geometry().Hex() }

// Sides returns the four or six sides of a cell, clockwise from the top.
func (l Layout) Sides() []Dir { return slices.Clone(l.sides()) }

var (
	squareSides = []Dir{North, East, South, West}
	pointySides = []Dir{NorthEast, East, SouthEast, SouthWest, West, NorthWest}
	flatSides   = []Dir{North, NorthEast, SouthEast, South, SouthWest, NorthWest}
)

func (l Layout) sides() []Dir {
	switch {
	case l.geometry().Flat():
		return flatSides
	case l.Hex():
		return pointySides
	}
	return squareSides
}

// step returns the step through one of l's sides.
func (l Layout) step(side Dir) lattice.Dir { return l.geometry().Heading(side.compass()) }

func (l Layout) hasSide(side Dir) bool { return slices.Contains(l.sides(), side) }

func (l Layout) checkSide(side Dir) error {
	if l.hasSide(side) {
		return nil
	}
	var names []string
	for _, d := range l.sides() {
		names = append(names, d.String())
	}
	if side > NorthWest {
		return fmt.Errorf("side %d is not %s", uint8(side), wording.OneOf(names))
	}
	return fmt.Errorf("side %q is not %s, which are the sides of a %v cell", side, wording.OneOf(names), l)
}

// Neighbor returns the cell on one side of p, or p if cells have no such side.
func (l Layout) Neighbor(p image.Point, side Dir) image.Point {
	if !l.hasSide(side) {
		return p
	}
	return l.geometry().Neighbour(p, l.step(side))
}

// Neighbors yields each of the [Layout.Sides] of p, with the cell that is there.
func (l Layout) Neighbors(p image.Point) iter.Seq2[Dir, image.Point] {
	return func(yield func(Dir, image.Point) bool) {
		for _, side := range l.sides() {
			if !yield(side, l.geometry().Neighbour(p, l.step(side))) {
				return
			}
		}
	}
}

// Distance returns the number of steps from a to b over open ground, each
// through a side.
func (l Layout) Distance(a, b image.Point) int { return l.geometry().Steps(a, b) }

// Ring yields, clockwise, the cells whose [Layout.Distance] from center is radius.
func (l Layout) Ring(center image.Point, radius int) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		if radius == 0 {
			yield(center)
		}
		sides, middle := l.sides(), l.geometry().ToAxial(center)
		for i, side := range sides {
			corner, next := l.step(side).Delta(), l.step(sides[(i+1)%len(sides)]).Delta()
			for j := range radius {
				if !yield(l.geometry().FromAxial(middle.Add(corner.Mul(radius - j)).Add(next.Mul(j)))) {
					return
				}
			}
		}
	}
}

// ToAxial returns the axial coordinates q,r of a hexagon, in which a step through
// one side always adds the same. The third cube coordinate is -q-r. A square keeps its own.
func (l Layout) ToAxial(p image.Point) image.Point {
	return l.geometry().Flip(l.geometry().ToAxial(p))
}

// FromAxial returns the column and row of the hexagon at q,r.
func (l Layout) FromAxial(qr image.Point) image.Point {
	return l.geometry().FromAxial(l.geometry().Flip(qr))
}

func (l Layout) String() string {
	if l > HexEvenQ {
		return fmt.Sprintf("Layout(%d)", uint8(l))
	}
	return layoutNames[l]
}

// MarshalText implements [encoding.TextMarshaler].
func (l Layout) MarshalText() ([]byte, error) { return []byte(l.String()), l.check() }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (l *Layout) UnmarshalText(text []byte) error {
	i := slices.Index(layoutNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("layout %q is not %s", text, wording.OneOf(layoutNames[:]))
	}
	*l = Layout(i)
	return nil
}

func (l Layout) check() error {
	if l > HexEvenQ {
		return fmt.Errorf("layout %d is not %s", uint8(l), wording.OneOf(layoutNames[:]))
	}
	return nil
}

// Layout returns the map's layout, which never changes.
func (m *Map) Layout() Layout { return Layout(m.world().Layout) }

// WithLayout returns a copy of m whose columns and rows are put together in
// another way. Do that first: a map with walls or floors is refused.
func (m *Map) WithLayout(l Layout) (*Map, error) {
	switch err := l.check(); {
	case err != nil:
		return nil, err
	case l == m.Layout():
		return m.Clone(), nil
	case m.WallCount() > 0:
		return nil, fmt.Errorf("the walls of a %v map do not fit the layout %v", m.Layout(), l)
	case len(m.floors) > 0:
		return nil, errors.New("a map with floors cannot be given another layout: give it to each floor")
	}
	c := m.Clone()
	c.world().SetLayout(l.geometry())
	if f, ok := m.Frame(); ok {
		f.HexSide = 0
		return c, c.SetFrame(f)
	}
	return c, nil
}
