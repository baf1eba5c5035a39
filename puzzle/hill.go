package puzzle

import (
	"cmp"
	"context"
	"image"
	"io"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

var altitudes = alphabet{"123456789", "an altitude from 1 to 9"}

// ReadHill reads the list of rows for [Hill].
func ReadHill(r io.Reader) ([]string, error) { return altitudes.read(r) }

// HillAnswer is how much of a hill A* looks at.
type HillAnswer struct {
	// Count is the number of cells expanded.
	Count int

	Map  *grid.Map   // with a terrain for each altitude
	Path *route.Path // a cheapest one

	fromStart route.Field
}

// Expanded reports whether p is among the cells counted.
func (a *HillAnswer) Expanded(p image.Point) bool {
	if a == nil || a.Path == nil {
		return false
	}
	cost, reached := a.fromStart.Cost(p)
	return reached && a.expands(p, cost)
}

// expands compares whole numbers, so a half absorbs any rounding.
func (a *HillAnswer) expands(p image.Point, cost float64) bool {
	d := p.Sub(a.Path.End())
	return cost+float64(max(d.X, -d.X)+max(d.Y, -d.Y)) < a.Path.Cost()+0.5
}

// Hill counts the cells that A* expands between two cells, with the Manhattan
// distance as its estimate and every tie with the goal expanded first. rows
// holds altitudes from '1' to '9'. A step goes in one of four directions, and
// costs 1 downhill, 2 on the level and 3 uphill.
func Hill(ctx context.Context, rows []string, from, to image.Point) (*HillAnswer, error) {
	if err := altitudes.check(rows); err != nil {
		return nil, err
	}
	var terrains []grid.Terrain
	for _, digit := range altitudes.chars {
		terrains = append(terrains, grid.Terrain{Name: "altitude " + string(digit), Char: digit})
	}
	m, err := grid.FromRows(rows, terrains...)
	if err != nil {
		return nil, err
	}
	router, err := route.New(m, route.Rules{
		MinStepCost: 1,
		StepCost: func(a, b image.Point) float64 {
			return float64(2 + cmp.Compare(rows[b.Y][b.X], rows[a.Y][a.X]))
		},
	})
	if err != nil {
		return nil, err
	}
	a := &HillAnswer{Map: m, Path: new(route.Path)}
	if err := router.Search(ctx, route.Query{From: from, To: []image.Point{to}, Algorithm: route.AStar}, a.Path); err != nil {
		return nil, err
	}
	if err := router.Field(ctx, route.FieldQuery{From: []image.Point{from}, MaxCost: new(a.Path.Cost())}, &a.fromStart); err != nil {
		return nil, err
	}
	for p, cost := range a.fromStart.All() {
		if a.expands(p, cost) {
			a.Count++
		}
	}
	return a, nil
}
