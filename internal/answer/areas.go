package answer

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/waysight/waysight/mapfile/diag"
)

// An area is a rectangle as the user gave it, in cells or in the world, or the
// name of the objects that cover it.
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

var areas = value{
	Repeats: true,
	set: func(r *Request, text string) error {
		if text == "" {
			return errors.New("want four numbers, X,Y,W,H, or the name of an object")
		}
		a, ok := parseArea(text)
		if !ok {
			a = area{point: point{name: text}}
		}
		r.areas = append(r.areas, a)
		return nil
	},
	setJSON: func(r *Request, raw string) error {
		r.areas = []area{}
		if !oneOrList(raw, func(raw string) bool {
			a, ok := area{}, false
			if a.name, ok = jsonName(raw); !ok && raw[0] == '[' {
				a, ok = parseArea(raw[1 : len(raw)-1])
			}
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

// rectangles appends the cells of the areas that were given for an option.
// None is empty, but any may reach off the map.
func (u units) rectangles(list []image.Rectangle, option string, given []area) ([]image.Rectangle, error) {
	for _, a := range given {
		if a.name == "" {
			cells, err := u.rectangle(a)
			if err != nil {
				return nil, fmt.Errorf("%s %v %w", option, a, err)
			}
			list = append(list, cells)
			continue
		}
		found, err := u.findObjects(option, a.name, "four numbers, X,Y,W,H", func(o diag.Object) bool { return o.Cells.Overlaps(u.m.Bounds()) })
		if err != nil {
			return nil, err
		}
		for _, o := range found {
			list = append(list, o.Cells)
		}
	}
	return list, nil
}

func (u units) rectangle(a area) (cells image.Rectangle, err error) {
	left, top, right, bottom := a.x, a.y, a.x+a.w, a.y+a.h
	switch {
	case a.w <= 0 || a.h <= 0:
		return cells, errors.New("is empty: its width and height must be above 0")
	case u.world:
		f, _ := u.m.Frame()
		left, right = centresIn(left-f.OriginX, right-f.OriginX, f.CellWidth)
		top, bottom = centresIn(top-f.OriginY, bottom-f.OriginY, f.CellHeight)
		if height := float64(u.m.Height()); f.YUp {
			top, bottom = height-bottom, height-top
		}
	case !isWhole(a.x) || !isWhole(a.y) || !isWhole(a.w) || !isWhole(a.h):
		return cells, errors.New("is not a rectangle of cells: give whole numbers, or use --world for pixels and metres")
	}
	const far = 1 << 29 // off any map, and twice it is within any int
	first := func(v float64) int { return int(max(-far, min(far, v))) }
	cells = image.Rectangle{image.Pt(first(left), first(top)), image.Pt(first(right-1)+1, first(bottom-1)+1)}
	if cells.Empty() {
		return cells, errors.New("holds no cell's centre")
	}
	return cells, nil
}

// centresIn returns the first cell whose centre is from lo to hi, both included,
// and the one after the last.
func centresIn(lo, hi, cellSize float64) (first, end float64) {
	return math.Ceil(lo/cellSize - 0.5 - slack), math.Floor(hi/cellSize-0.5+slack) + 1
}

// hasCorner reports whether p is the first or the last cell of an area that was given by numbers.
func (u units) hasCorner(a area, p image.Point) bool {
	cells, err := u.rectangle(a)
	return a.name == "" && err == nil && (p == cells.Min || p == cells.Max.Sub(image.Pt(1, 1)))
}
