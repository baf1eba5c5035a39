package answer

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
)

// A point is as the user gave it: a cell, a place in the world, or the name of
// some of the map's objects.
type point struct {
	x, y float64
	name string
}

func (p point) String() string {
	if p.name != "" {
		return p.name
	}
	return exact(p.x) + "," + exact(p.y)
}

func points(field func(*Request) *[]point) value {
	return value{
		Repeats: true,
		set: func(r *Request, text string) error {
			p, ok := parsePoint(text)
			if !ok {
				p = point{name: text}
			}
			if text == "" {
				return errors.New("want two numbers, X,Y, or the name of an object")
			}
			*field(r) = append(*field(r), p)
			return nil
		},
		setJSON: func(r *Request, raw string) (err error) {
			start := len(r.points)
			if r.points, err = appendJSONPoints(r.points, raw); err == nil {
				*field(r) = slices.Clip(r.points[start:])
			}
			return err
		},
		texts: func(r *Request) []string { return textsOf(*field(r)) },
	}
}

func parsePoint(text string) (point, bool) {
	xText, yText, _ := strings.Cut(text, ",")
	x, errX := parseNumber(strings.TrimSpace(xText))
	y, errY := parseNumber(strings.TrimSpace(yText))
	return point{x: x, y: y}, errX == nil && errY == nil
}

// appendJSONPoints reads [x,y], a name, or a list of them.
func appendJSONPoints(list []point, raw string) ([]point, error) {
	if !oneOrList(raw, func(raw string) bool {
		p, ok := point{}, false
		if p.name, ok = jsonName(raw); !ok && raw[0] == '[' {
			p, ok = parsePoint(raw[1 : len(raw)-1])
		}
		if ok {
			list = append(list, p)
		}
		return ok
	}) {
		return nil, errPoints
	}
	return list, nil
}

var errPoints = errors.New("want [x,y] or [[x,y],…], where the name of an object may stand for a point")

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
