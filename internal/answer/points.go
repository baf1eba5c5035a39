package answer

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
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
		texts: func(r *Request) (texts []string) {
			for _, p := range *field(r) {
				texts = append(texts, p.String())
			}
			return texts
		},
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
	one := func(raw string) bool {
		if raw[0] == '"' && raw != `""` {
			list = append(list, point{name: unquoted(raw)})
			return true
		}
		if raw[0] != '[' {
			return false
		}
		p, ok := parsePoint(raw[1 : len(raw)-1])
		if ok {
			list = append(list, p)
		}
		return ok
	}
	if one(raw) {
		return list, nil
	}
	if raw[0] != '[' {
		return nil, errPoints
	}
	s := jsonscan.OfValid(raw)
	for range s.Array() {
		if !one(s.Skip().Text) {
			return nil, errPoints
		}
	}
	return list, nil
}

var errPoints = errors.New("want [x,y] or [[x,y],…], where the name of an object may stand for a point")

// cells appends the cells of the points that were given for an option.
func (u units) cells(cells []image.Point, option string, given []point) ([]image.Point, error) {
	for _, p := range given {
		if p.name != "" {
			named, err := u.objectCells(option, p.name)
			if err != nil {
				return nil, err
			}
			cells = append(cells, named...)
			continue
		}
		if u.world {
			cells = append(cells, u.m.CellAt(p.x, p.y))
			continue
		}
		if p.x != math.Trunc(p.x) || p.y != math.Trunc(p.y) {
			return nil, fmt.Errorf("%s %v is not a cell: give whole numbers, or use --world for pixels and metres", option, p)
		}
		if math.Abs(p.x) > math.MaxInt32 || math.Abs(p.y) > math.MaxInt32 {
			return nil, fmt.Errorf("%s %g,%g is %w", option, p.x, p.y, grid.ErrOffMap)
		}
		cells = append(cells, image.Pt(int(p.x), int(p.y)))
	}
	return cells, nil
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

// objectCells returns the cells of the objects of a name or class. Those off
// the map count only if none is on it.
func (u units) objectCells(option, name string) ([]image.Point, error) {
	found := u.objects.Find(name)
	if found == nil {
		return nil, fmt.Errorf("%s %q: want two numbers, X,Y, %s", option, excerpt(name), u.objectChoices())
	}
	var cells []image.Point
	for _, o := range found {
		if o.Cell.In(u.m.Bounds()) {
			cells = append(cells, o.Cell)
		}
	}
	if cells == nil {
		return []image.Point{found[0].Cell}, nil
	}
	return cells, nil
}

func (u units) objectChoices() string {
	const most = 20
	words := map[string]bool{}
	for _, o := range u.objects {
		words[o.Name], words[o.Class] = true, true
	}
	delete(words, "")
	if len(words) == 0 {
		return "since the map has no named objects"
	}
	var quoted []string
	for _, word := range slices.Sorted(maps.Keys(words))[:min(len(words), most)] {
		quoted = append(quoted, strconv.Quote(excerpt(word)))
	}
	if len(words) > most {
		quoted = append(quoted, fmt.Sprintf("one of %d more", len(words)-most))
	}
	return "or an object's name or class: " + orList(quoted)
}

// start returns the one point given as from, or else the map's start.
func (u units) start(from []point) (image.Point, error) {
	if from != nil {
		return u.cell("from", from)
	}
	start, ok := u.m.Start()
	if !ok {
		return start, errors.New("the map marks no start: give --from X,Y")
	}
	return start, nil
}
