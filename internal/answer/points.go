package answer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/internal/wording"
)

// A point is as the user gave it: a cell or a place in the world, perhaps of a
// floor, or the name of some of the map's objects. Text such as "a:1,2" could be
// either, so it has both a floor and a name, and the map decides: see isObject.
type point struct {
	x, y  float64
	floor string
	name  string

	hasCost bool
	cost    float64
}

// String leaves out the cost.
func (p point) String() string {
	if p.name != "" {
		return p.name
	}
	if p.floor != "" {
		return p.floor + ":" + exact(p.x) + "," + exact(p.y)
	}
	return exact(p.x) + "," + exact(p.y)
}

// brief returns a point that was given by numbers, fit to quote in an error.
func (p point) brief() point {
	return point{x: p.x, y: p.y, floor: wording.Printable(excerpt(p.floor))}
}

// A pointForm says whether an option's points have a cost, as in X,Y=C.
type pointForm struct {
	parseCost      numberParser // nil if they have none
	needsCost      bool
	inFlag, inJSON string // for errors
}

const largestSeed = 1e6

var (
	noCost    = pointForm{nil, false, "two numbers, X,Y, or the name of an object", "[x,y] or [[x,y],…]"}
	seedCost  = pointForm{parseBetween(-largestSeed, largestSeed), false, "X,Y or X,Y=C, or the name of an object", "[x,y], [x,y,cost] or a list of them"}
	extraCost = pointForm{parseBetween(0, grid.MaxCost), true, "X,Y=C, or the name of an object and =C", "[x,y,cost] or [[x,y,cost],…]"}
)

func points(field func(*Request) *[]point, form pointForm) value {
	return value{
		Repeats: true,
		set: func(r *Request, text string) error {
			p, err := form.parse(text)
			if err == nil {
				*field(r) = append(*field(r), p)
			}
			return err
		},
		setJSON: func(r *Request, raw string) (err error) {
			start := len(r.points)
			if r.points, err = form.appendJSON(r.points, raw); err == nil {
				*field(r) = slices.Clip(r.points[start:])
			}
			return err
		},
		texts: func(r *Request) []string {
			texts := textsOf(*field(r))
			for i, p := range *field(r) {
				if p.hasCost {
					texts[i] += "=" + exact(p.cost)
				}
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

// cutFloor splits FLOOR:NUMBERS. The floor's name may hold colons too.
func cutFloor(text string) (floor, numbers string, ok bool) {
	i := strings.LastIndexByte(text, ':')
	if i < 1 {
		return "", "", false
	}
	return text[:i], text[i+1:], true
}

// namedPoint reads text that is not X,Y: FLOOR:X,Y, or only a name.
func namedPoint(text string) point {
	if floor, numbers, ok := cutFloor(text); ok {
		if p, ok := parsePoint(numbers); ok {
			p.floor, p.name = floor, text
			return p
		}
	}
	return point{name: text}
}

// parse reads a flag's value.
func (f pointForm) parse(text string) (point, error) {
	if i := strings.LastIndexByte(text, '='); i > 0 && f.parseCost != nil {
		place, cost := text[:i], strings.TrimSpace(text[i+1:])
		p, isPoint := parsePoint(place)
		if !isPoint {
			p = namedPoint(place)
		}
		if _, err := parseNumber(cost); isPoint || p.floor != "" || err == nil { // or else the = is part of a name
			return f.withCost(p, cost)
		}
	}
	if text == "" || f.needsCost {
		return point{}, errors.New("want " + f.inFlag)
	}
	if p, ok := parsePoint(text); ok {
		return p, nil
	}
	return namedPoint(text), nil
}

func (f pointForm) withCost(p point, text string) (_ point, err error) {
	if p.cost, err = f.parseCost(text); err != nil {
		return p, fmt.Errorf("the cost %q at %s: %w", excerpt(text), excerpt(p.String()), err)
	}
	p.hasCost = true
	return p, nil
}

// appendJSON reads a point, or a list of them.
func (f pointForm) appendJSON(list []point, raw string) (_ []point, err error) {
	if !oneOrList(raw, func(raw string) bool {
		p, cost, ok := splitJSONPoint(raw)
		if !ok || cost == "" && f.needsCost || cost != "" && f.parseCost == nil {
			return false
		}
		if cost != "" && err == nil {
			p, err = f.withCost(p, cost)
		}
		list = append(list, p)
		return true
	}) {
		return nil, fmt.Errorf("want %s, where the name of an object may stand for a point", f.inJSON)
	}
	return list, err
}

// splitJSONPoint reads "name", [x,y] or ["floor",x,y], or with a cost, ["name",cost],
// [x,y,cost] or ["floor",x,y,cost].
func splitJSONPoint(raw string) (p point, cost string, ok bool) {
	if name, ok := jsonName(raw); ok {
		return namedPoint(name), "", true
	}
	name, numbers, ok := splitJSONList(raw)
	if !ok {
		return p, "", false
	}
	if p, ok = parsePoint(numbers); !ok {
		i := strings.LastIndexByte(numbers, ',')
		cost = strings.TrimSpace(numbers[i+1:])
		if _, err := parseNumber(cost); err != nil {
			return p, "", false
		}
		if i < 0 {
			return namedPoint(name), cost, name != ""
		}
		p, ok = parsePoint(numbers[:i])
	}
	p.floor = name
	return p, cost, ok
}

// splitJSONList returns the name that a list begins with, if any, and its other items as written.
func splitJSONList(raw string) (name, rest string, ok bool) {
	if raw[0] != '[' {
		return "", "", false
	}
	if rest = strings.TrimSpace(raw[1 : len(raw)-1]); !strings.HasPrefix(rest, `"`) {
		return "", rest, true
	}
	first := jsonscan.OfValid(rest).Skip().Text
	name, ok = jsonName(first)
	return name, strings.TrimPrefix(strings.TrimSpace(rest[len(first):]), ","), ok
}
