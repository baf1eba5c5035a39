package answer

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waysight/waysight/grid"
)

// A point is as the user gave it: a cell, a place in the world, or the name of
// some of the map's objects.
type point struct {
	x, y float64
	name string

	hasCost bool
	cost    float64
}

// String leaves out the cost.
func (p point) String() string {
	if p.name != "" {
		return p.name
	}
	return exact(p.x) + "," + exact(p.y)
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

// parse reads a flag's value.
func (f pointForm) parse(text string) (point, error) {
	if i := strings.LastIndexByte(text, '='); i > 0 && f.parseCost != nil {
		place, cost := text[:i], strings.TrimSpace(text[i+1:])
		p, isPoint := parsePoint(place)
		if !isPoint {
			p = point{name: place}
		}
		if _, err := parseNumber(cost); isPoint || err == nil { // or else the = is part of a name
			return f.withCost(p, cost)
		}
	}
	if text == "" || f.needsCost {
		return point{}, errors.New("want " + f.inFlag)
	}
	if p, ok := parsePoint(text); ok {
		return p, nil
	}
	return point{name: text}, nil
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

// splitJSONPoint reads "name", [x,y], ["name",cost] or [x,y,cost].
func splitJSONPoint(raw string) (p point, cost string, ok bool) {
	if p.name, ok = jsonName(raw); ok || raw[0] != '[' {
		return p, "", ok
	}
	items := strings.TrimSpace(raw[1 : len(raw)-1])
	if p, ok = parsePoint(items); ok {
		return p, "", true
	}
	i := strings.LastIndexByte(items, ',')
	cost = strings.TrimSpace(items[i+1:])
	if _, err := parseNumber(cost); i < 0 || err != nil {
		return p, "", false
	}
	place := strings.TrimSpace(items[:i])
	if place[0] == '"' && json.Valid([]byte(place)) { // one string, not several
		name, ok := jsonName(place)
		return point{name: name}, cost, ok
	}
	p, ok = parsePoint(place)
	return p, cost, ok
}
