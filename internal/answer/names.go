package answer

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/wording"
)

// name returns a cell as the user would write it.
func (u units) name(cell image.Point) string {
	f := u.floorAt(cell)
	if !u.world || !f.hasFrame {
		return CellName(u.m, cell)
	}
	x, y := u.m.Center(cell)
	return u.bothWays(f.prefix()+wording.Number(x)+","+wording.Number(y), cell)
}

// bothWays returns a point of the world, and its cell.
func (u units) bothWays(inWorld string, cell image.Point) string {
	return fmt.Sprintf("%s (cell %s)", u.floorAt(cell).withUnit(inWorld), CellName(u.m, cell))
}

// mostNamed is how many cells or links a summary tells one by one.
const mostNamed = 8

// names returns the names of the first few cells, and how many more there are.
func (u units) names(cells []image.Point) (names []string) {
	for _, cell := range cells[:min(len(cells), mostNamed)] {
		names = append(names, u.name(cell))
	}
	if len(cells) > mostNamed {
		names = append(names, fmt.Sprintf("%d more", len(cells)-mostNamed))
	}
	return names
}

// explain rewrites an error about a cell to give it as the user did: on its
// floor, or in the world.
func (u units) explain(err error, r *Request) error {
	bad, ok := errors.AsType[*grid.PointError](err)
	if !ok || !u.world && !u.hasFloors() {
		return err
	}
	name, detail := u.name(bad.Point), bad.Detail
	given := slices.Concat(r.from, r.to, r.avoid, r.at, r.extra, r.free)
	if i := slices.IndexFunc(given, func(p point) bool {
		cell, err := u.locate(p)
		return !u.isObject(p) && err == nil && cell == bad.Point
	}); i >= 0 {
		name = u.asGiven(given[i], bad.Point)
	} else if i := slices.IndexFunc(r.areas, func(a area) bool { return u.hasCorner(a, bad.Point) }); i >= 0 && u.world {
		name = u.asGiven(r.areas[i], bad.Point)
	}
	if errors.Is(bad, grid.ErrOffMap) && !u.hasFloors() {
		detail = "it covers " + Extent(u.m, bad.Point)
	}
	return fmt.Errorf("%s %s is %w (%s)", bad.Role, name, bad.Err, detail)
}

// asGiven returns the point or area that led to a cell.
func (u units) asGiven(given fmt.Stringer, cell image.Point) string {
	if u.world {
		return u.bothWays(given.String(), cell)
	}
	return given.String()
}
