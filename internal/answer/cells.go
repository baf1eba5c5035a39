package answer

import (
	"fmt"
	"image"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/route"
)

// cells appends the cells of the points that were given for an option.
func (u units) cells(cells []image.Point, option string, given []point) ([]image.Point, error) {
	for _, p := range given {
		if p.name != "" {
			found, err := u.findObjects(option, p.name, "two numbers, X,Y", func(o diag.Object) bool { return o.Cell.In(u.m.Bounds()) })
			if err != nil {
				return nil, err
			}
			for _, o := range found {
				cells = append(cells, o.Cell)
			}
			continue
		}
		if u.world {
			cells = append(cells, u.m.CellAt(p.x, p.y))
			continue
		}
		if !isWhole(p.x) || !isWhole(p.y) {
			return nil, fmt.Errorf("%s %v is not a cell: give whole numbers, or use --world for pixels and metres", option, p)
		}
		if math.Abs(p.x) > math.MaxInt32 || math.Abs(p.y) > math.MaxInt32 {
			return nil, fmt.Errorf("%s %g,%g is %w", option, p.x, p.y, grid.ErrOffMap)
		}
		cells = append(cells, image.Pt(int(p.x), int(p.y)))
	}
	return cells, nil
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
		return image.Point{}, fmt.Errorf("%s takes one point here, but there are %d objects %q: give %s", option, len(cells), excerpt(given[0].name), orList(u.names(cells)))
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
