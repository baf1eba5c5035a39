package answer

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/route"
)

// cells appends the cells of the points that were given for an option.
func (u units) cells(cells []image.Point, option string, given []point) ([]image.Point, error) {
	for _, p := range given {
		if x, y := int32(p.x), int32(p.y); !u.world && p.name == "" && p.floor == "" && float64(x) == p.x && float64(y) == p.y && min(x, y) >= 0 {
			cells = append(cells, image.Pt(int(x), int(y))) // most points, spared the work below
			continue
		}
		if u.isObject(p) {
			found, err := u.findObjects(option, p.name, "two numbers, X,Y", func(o diag.Object) bool { return store.Of(u.m).Holds(o.Cell) })
			if err != nil {
				return nil, err
			}
			for _, o := range found {
				cells = append(cells, o.Cell)
			}
			continue
		}
		cell, err := u.locate(p)
		if errors.Is(err, errFarOff) {
			return nil, fmt.Errorf("%s %g,%g %w", option, p.x, p.y, err)
		} else if err != nil {
			return nil, fmt.Errorf("%s %v %w", option, p.brief(), err)
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

var errFarOff = fmt.Errorf("is %w", grid.ErrOffMap)

// locate returns the cell of a point that was given by numbers. It may be off the
// map, but not off a floor that the point is measured in, for there lies another.
func (u units) locate(p point) (cell image.Point, err error) {
	f, err := u.floorOf(p)
	switch {
	case err != nil:
		return cell, err
	case u.world && f.name == "":
		return u.m.CellAt(p.x, p.y), nil
	case u.world:
		area, _ := u.m.FloorNamed(f.name)
		cell, _ = area.CellAt(p.x, p.y)
	case !isWhole(p.x) || !isWhole(p.y):
		return cell, errors.New("is not a cell: give whole numbers, or use --world for pixels and metres")
	case math.Abs(p.x) <= math.MaxInt32 && math.Abs(p.y) <= math.MaxInt32:
		cell = f.bounds.Min.Add(image.Pt(int(p.x), int(p.y)))
	case f.name == "":
		return cell, errFarOff
	default:
		return cell, u.offFloor(f)
	}
	if f.name != "" && !cell.In(f.bounds) {
		return cell, u.offFloor(f)
	}
	return cell, nil
}

// cellsOnMap is cells for an edit, which must check all before it changes any.
func (u units) cellsOnMap(option, role string, given []point) ([]image.Point, error) {
	cells, err := u.cells(nil, option, given)
	for _, p := range cells {
		if err := u.m.CheckPoint(role, p); err != nil {
			return nil, err
		}
	}
	return cells, err
}

// cell returns the cell of an option that takes exactly one point.
func (u units) cell(option string, given []point) (image.Point, error) {
	if len(given) != 1 {
		return image.Point{}, fmt.Errorf("%s takes one point here, not %d", option, len(given))
	}
	var room [1]image.Point
	cells, err := u.cells(room[:0], option, given)
	if err != nil {
		return image.Point{}, err
	}
	if len(cells) > 1 {
		return image.Point{}, fmt.Errorf("%s takes one point here, but there are %d objects %q: give %s", option, len(cells), excerpt(given[0].name), wording.OneOf(u.names(cells)))
	}
	return cells[0], nil
}

// start returns the one point given as from, or else the map's start.
func (u units) start(r *Request) (image.Point, error) {
	if r.from != nil {
		return u.cell("from", r.from)
	}
	start, ok := u.m.Start()
	if !ok {
		return start, fmt.Errorf("the map marks no start: give %s", r.askFor("from"))
	}
	return start, nil
}

// cellsWithCosts is cells, and calls add with each cell and its point's cost.
func (u units) cellsWithCosts(option string, given []point, add func(image.Point, float64)) error {
	var room [1]image.Point
	for i, p := range given {
		cells, err := u.cells(room[:0], option, given[i:i+1])
		if err != nil {
			return err
		}
		for _, cell := range cells {
			add(cell, p.cost)
		}
	}
	return nil
}

// extras appends the extra costs that were given.
func (u units) extras(list []route.Extra, given []point) ([]route.Extra, error) {
	err := u.cellsWithCosts("extra", given, func(at image.Point, cost float64) {
		list = append(list, route.Extra{At: at, Cost: cost})
	})
	return list, err
}
