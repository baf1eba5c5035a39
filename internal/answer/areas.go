package answer

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
)

// An area is a rectangle as the user gave it, in cells or in the world and perhaps
// on a floor, or the name of the objects that cover it.
type area struct {
	point
	w, h float64
}

func (a area) String() string {
	if a.name != "" {
		return a.name
	}
	return a.point.String() + "," + exact(a.w) + "," + exact(a.h)
}

func (a area) brief() area { return area{a.point.brief(), a.w, a.h} }

var areas = value{
	Repeats: true,
	set: func(r *Request, text string) error {
		if text == "" {
			return errors.New("want four numbers, X,Y,W,H, or the name of an object")
		}
		a, ok := parseArea(text)
		if !ok {
			a = namedArea(text)
		}
		r.areas = append(r.areas, a)
		return nil
	},
	setJSON: func(r *Request, raw string) error {
		r.areas = []area{}
		if !oneOrList(raw, func(raw string) bool {
			a, ok := parseJSONArea(raw)
			if ok {
				r.areas = append(r.areas, a)
			}
			return ok
		}) {
			return errors.New("want [x,y,w,h] or [[x,y,w,h],…], where the name of an object may stand for a rectangle")
		}
		return nil
	},
	texts: func(r *Request) []string { return textsOf(r.areas) },
}

func parseArea(text string) (area, bool) {
	x, rest, _ := strings.Cut(text, ",")
	y, rest, _ := strings.Cut(rest, ",")
	corner, ok := parsePoint(x + "," + y)
	size, sizeOK := parsePoint(rest)
	return area{corner, size.x, size.y}, ok && sizeOK
}

// namedArea is as [namedPoint].
func namedArea(text string) area {
	if floor, numbers, ok := cutFloor(text); ok {
		if a, ok := parseArea(numbers); ok {
			a.floor, a.name = floor, text
			return a
		}
	}
	return area{point: point{name: text}}
}

// parseJSONArea reads "name", [x,y,w,h] or ["floor",x,y,w,h].
func parseJSONArea(raw string) (area, bool) {
	if name, ok := jsonName(raw); ok {
		return namedArea(name), true
	}
	floor, numbers, isList := splitJSONList(raw)
	a, ok := parseArea(numbers)
	a.floor = floor
	return a, isList && ok
}

// rectangles appends the cells of the areas that were given for an option. None is
// empty. An area of one floor is cut to it, and any other may reach off the map.
func (u units) rectangles(list []image.Rectangle, option string, given []area) (_ []image.Rectangle, err error) {
	for _, a := range given {
		if !u.isObject(a.point) {
			if list, err = u.appendArea(list, a); err != nil {
				return nil, fmt.Errorf("%s %v %w", option, a.brief(), err)
			}
			continue
		}
		found, err := u.findObjects(option, a.name, "four numbers, X,Y,W,H", func(o diag.Object) bool { return o.Cells.Overlaps(u.m.Bounds()) })
		if err != nil {
			return nil, err
		}
		for _, o := range found {
			list = u.floorAt(o.Cell).appendCut(list, o.Cells)
		}
	}
	return list, nil
}

// appendArea appends the cells of an area that was given by numbers.
func (u units) appendArea(list []image.Rectangle, a area) ([]image.Rectangle, error) {
	var parts []image.Rectangle
	f, err := u.floorOf(a.point)
	switch {
	case err != nil:
		return nil, err
	case a.w <= 0 || a.h <= 0:
		return nil, errors.New("is empty: its width and height must be above 0")
	case u.world && u.layout().Hex():
		parts = u.hexagonsIn(f, a)
	case u.world:
		parts = []image.Rectangle{f.squaresIn(a)}
	case !isWhole(a.x) || !isWhole(a.y) || !isWhole(a.w) || !isWhole(a.h):
		return nil, errors.New("is not a rectangle of cells: give whole numbers, or use --world for pixels and metres")
	default:
		parts = []image.Rectangle{rectangleOf(span{a.x, a.x + a.w}, span{a.y, a.y + a.h})}
	}
	if len(parts) == 0 || parts[0].Empty() {
		return nil, errors.New("holds no cell's centre")
	}
	for _, part := range parts {
		list = f.appendCut(list, part.Add(f.bounds.Min))
	}
	return list, nil
}

// appendCut appends what a floor holds of r. The whole map leaves r as it is.
func (f floor) appendCut(list []image.Rectangle, r image.Rectangle) []image.Rectangle {
	if f.name != "" {
		r = r.Intersect(f.bounds)
	}
	if r.Empty() {
		return list
	}
	return append(list, r)
}

// missed returns the error for an area that has no cell on any floor.
func (u units) missed(option string, a area) error {
	if f, err := u.floorOf(a.point); err == nil && f.name != "" {
		return fmt.Errorf("%s %v %w", option, a, u.offFloor(f))
	}
	return fmt.Errorf("%s %v is %w (it is on no floor)", option, a, grid.ErrOffMap)
}

// hasCorner reports whether p is the first or the last cell of an area that was given by numbers.
func (u units) hasCorner(a area, p image.Point) bool {
	parts, _ := u.appendArea(nil, a)
	return !u.isObject(a.point) && slices.ContainsFunc(parts, func(r image.Rectangle) bool { return p == r.Min || p == lastCell(r) })
}

func lastCell(r image.Rectangle) image.Point { return r.Max.Sub(image.Pt(1, 1)) }
