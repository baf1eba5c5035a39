package route_test

import (
	"context"
	"errors"
	"image"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one that says %q", err, text)
	}
}

func pts(xy ...int) (points []image.Point) {
	for i := 0; i < len(xy); i += 2 {
		points = append(points, image.Pt(xy[i], xy[i+1]))
	}
	return points
}

func routerOn(rules route.Rules, rows ...string) *route.Router {
	return must(route.New(must(grid.FromRows(rows)), rules))
}

func flat(cost float64) func(_, _ image.Point) float64 {
	return func(_, _ image.Point) float64 { return cost }
}

func TestBadRules(t *testing.T) {
	for want, rules := range map[string]route.Rules{
		"8 is not a choice of moves":   {Moves: 8},
		"3 is not a choice of corners": {Corners: 3},
		"diagonal 0.9 is not between":  {Moves: route.EightWay, Diagonal: 0.9},
		"diagonal NaN":                 {Moves: route.EightWay, Diagonal: math.NaN()},
		"cannot go with 4 moves":       {Diagonal: 1},
		"size -1":                      {Size: -1},
		"jump cost -1":                 {JumpCost: new(-1.0)},
		"jump cost NaN":                {JumpCost: new(math.NaN())},
		"turn cost 1001":               {TurnCost: 1001},
		`unknown terrain "lava"`:       {Terrain: map[string]float64{"lava": 1}},
		`terrain "#": cost 0`:          {Terrain: map[string]float64{"#": 0}},
		`terrain "rock": cost -Inf`:    {Terrain: map[string]float64{"rock": math.Inf(-1)}},
		"another by character":         {Terrain: map[string]float64{"rock": 1, "#": 2}},
		"MinStepCost 0":                {StepCost: flat(1)},
		"but StepCost is not":          {MinStepCost: 1},
		`link "lift": cost -1`:         {Links: map[string]float64{"lift": -1}},
	} {
		_, err := route.New(must(grid.New(2, 2)), rules)
		if wantError(t, err, want); !errors.Is(err, route.ErrBadQuery) {
			t.Errorf("%v is no ErrBadQuery", err)
		}
	}
}

func TestOversizedUnitIsTooLarge(t *testing.T) {
	if _, err := route.New(must(grid.New(2, 2)), route.Rules{Size: grid.MaxSide + 1}); !errors.Is(err, grid.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestBadQueries(t *testing.T) {
	r := routerOn(route.Rules{}, ".2#", "...")
	for want, q := range map[string]route.Query{
		"no goal": {},
		"start 3,0 is outside the map (it is 3×2)":       {From: image.Pt(3, 0), To: pts(0, 0)},
		"goal 0,-1 is outside the map":                   {To: pts(0, 0, 0, -1), Nearest: true},
		"avoided cell 0,2 is outside the map":            {To: pts(0, 0), Avoid: pts(0, 2)},
		`start 2,0 is blocked (its terrain is "rock")`:   {From: image.Pt(2, 0), To: pts(0, 0), Nearest: true},
		"goal 2,0 is blocked":                            {To: pts(2, 0)},
		"expansions, -1, is negative":                    {To: pts(0, 0), MaxExpanded: new(-1)},
		"no path to smooth":                              {To: pts(0, 0), Smooth: true, CostOnly: true},
		"no line at any angle":                           {To: pts(0, 0), AnyAngle: true, CostOnly: true},
		"Smooth and AnyAngle give different":             {To: pts(0, 0), AnyAngle: true, Smooth: true},
		"not a choice of algorithm":                      {To: pts(0, 0), Algorithm: route.Indexed},
		"bfs is not exact here, because the terrains di": {To: pts(0, 0), Algorithm: route.BFS},
	} {
		wantError(t, r.Search(t.Context(), q, new(route.Path)), want)
	}
	jumping := route.Query{To: pts(0, 0), Algorithm: route.JPS}
	wantError(t, routerOn(route.Rules{TurnCost: 1}, ".").Search(t.Context(), jumping, new(route.Path)), "jps is not exact here, because turns have a cost")
	smooth := route.Query{To: pts(0, 0), Smooth: true}
	wantError(t, routerOn(route.Rules{TurnCost: 1}, ".").Search(t.Context(), smooth, new(route.Path)), "under a turn cost")
	line := route.Query{To: pts(0, 0), AnyAngle: true}
	wantError(t, routerOn(route.Rules{TurnCost: 1}, ".").Search(t.Context(), line, new(route.Path)), "cannot run at any angle under a turn cost")
	wantError(t, new(route.Router).Search(t.Context(), line, new(route.Path)), "did not come from route.New")

	_, err := routerOn(route.Rules{Size: 2}, "...", "...").Find(image.Pt(0, 0), image.Pt(2, 0))
	if e, ok := errors.AsType[*grid.PointError](err); !ok || e.Point != image.Pt(2, 0) || !errors.Is(err, grid.ErrBlocked) {
		t.Errorf("a goal where the unit does not fit gives %v", err)
	}
}

func TestBadOptionsAreBadQueries(t *testing.T) {
	r, goal := routerOn(route.Rules{Moves: route.EightWay, Diagonal: 1}, "..#", "..."), pts(1, 1)
	for want, q := range map[string]route.Query{
		"heading 2,0":                  {To: goal, Heading: image.Pt(2, 0)},
		"within, -1,":                  {To: goal, Within: new(-1.0)},
		"within, NaN,":                 {To: goal, Within: new(math.NaN())},
		"greatest cost, -1,":           {To: goal, MaxCost: new(-1.0)},
		"extra cost of 1,0, 1001,":     {To: goal, Extra: []route.Extra{{At: image.Pt(1, 0), Cost: 1001}}},
		"from 1,1 to 1,2 has no cells": {ToArea: []image.Rectangle{image.Rect(1, 1, 1, 2)}},
		"Where alone":                  {Where: goal[0].Eq, Nearest: true},
		"diagonal length other than":   {To: goal, Smooth: true},
		"any angle under a diagonal":   {To: goal, AnyAngle: true},
		"made for another map":         {To: goal, Overlay: must(route.NewOverlay(must(grid.New(3, 2))))},
	} {
		err := r.Search(t.Context(), q, new(route.Path))
		if wantError(t, err, want); !errors.Is(err, route.ErrBadQuery) {
			t.Errorf("%v is no ErrBadQuery", err)
		}
	}
}

func TestBadOverlayCellsChangeNothing(t *testing.T) {
	o, p := must(route.NewOverlay(must(grid.New(3, 2)))), image.Pt(1, 1)
	check(errors.Join(o.SetExtra(p, 2.5), o.SetAvoided(p, true)))
	wantError(t, o.SetExtra(p, -1), "extra cost of 1,1, -1,")
	wantError(t, o.SetExtra(p, math.NaN()), "extra cost of 1,1, NaN,")
	wantError(t, o.SetExtra(image.Pt(3, 0), 1), "3,0 is outside the map")
	wantError(t, o.SetAvoided(image.Pt(0, -1), true), "0,-1 is outside the map")
	if o.Extra(p) != 2.5 || !o.Avoided(p) || o.Extra(image.Pt(-9, 0)) != 0 {
		t.Errorf("%v has an extra of %v, and avoided is %v", p, o.Extra(p), o.Avoided(p))
	}
}

func TestBadFields(t *testing.T) {
	r := routerOn(route.Rules{}, "..#")
	for want, q := range map[string]route.FieldQuery{
		"either":                        {},
		"cells to start from or cells":  {From: pts(0, 0), To: pts(0, 0)},
		"cost, NaN":                     {From: pts(0, 0), MaxCost: new(math.NaN())},
		"2 seeds for 1 points":          {From: pts(0, 0), Seeds: []float64{1, 2}},
		"own cost of goal 0,0, NaN":     {To: pts(0, 0), Seeds: []float64{math.NaN()}},
		"own cost of start 0,0, -2e+06": {From: pts(0, 0), Seeds: []float64{-2e6}},
		"a heading cannot go with":      {To: pts(0, 0), Heading: image.Pt(1, 0)},
		"own cells cannot go with":      {To: pts(0, 0), IgnoreOwn: true},
		"cost, -1":                      {From: pts(0, 0), MaxCost: new(-1.0)},
		"start 2,0 is blocked":          {From: pts(0, 0, 2, 0)},
		"goal 2,0 is blocked":           {To: pts(2, 0)},
	} {
		wantError(t, r.Field(t.Context(), q, new(route.Field)), want)
	}
}

func TestStepCostIsHeldToItsMinimum(t *testing.T) {
	for _, cost := range []float64{0.5, -1, math.NaN(), 1001} {
		r := routerOn(route.Rules{StepCost: flat(cost), MinStepCost: 1}, "..")
		_, err := r.Find(image.Pt(0, 0), image.Pt(1, 0))
		wantError(t, err, "StepCost from 0,0 to 1,0")
		wantError(t, r.Field(t.Context(), route.FieldQuery{From: pts(0, 0)}, new(route.Field)), "StepCost from 0,0 to 1,0")
	}
}

func TestZeroValuesDoNotPanic(t *testing.T) {
	r, q := routerOn(route.Rules{}, ".."), route.Query{To: pts(1, 0)}
	_, noMap := route.New(nil, route.Rules{})
	_, emptyMap := route.New(new(grid.Map), route.Rules{})
	_, noRouter := new(route.Router).Find(image.Point{}, image.Point{})
	_, unwritten := new(route.Index).WriteTo(io.Discard)
	_, noOverlay := route.NewOverlay(nil)
	var noContext context.Context
	for i, err := range []error{
		noMap, emptyMap, noRouter, unwritten, r.UseIndex(new(route.Index)), r.Search(t.Context(), q, nil),
		r.Search(noContext, q, new(route.Path)), r.Field(t.Context(), route.FieldQuery{From: q.To}, nil),
		noOverlay, new(route.Overlay).SetAvoided(image.Point{}, true), new(route.Field).Path(image.Point{}, new(route.Path)),
		r.Search(t.Context(), route.Query{To: q.To, Overlay: new(route.Overlay)}, new(route.Path)),
	} {
		if err == nil {
			t.Errorf("call %d gives no error", i)
		}
	}
	if _, ok := new(route.Field).Cost(image.Point{}); ok || new(route.Path).Len() != 0 || new(route.Router).Indexed() {
		t.Error("a zero value is not empty")
	}
}
