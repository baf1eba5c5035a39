package lookout_test

import (
	"context"
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lookout"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/internal/testkit/worldtest"
	"github.com/waysight/waysight/route"
	"github.com/waysight/waysight/sight"
)

// search answers q for a unit of some size that need only see a goal.
func search(ctx context.Context, l *lookout.Finder, m *grid.Map, size int, q route.Query) (*route.Path, error) {
	p := new(route.Path)
	if err := l.Restrict(ctx, maptest.Must(sight.New(m)), m, &q, size); err != nil {
		return p, err
	}
	return p, maptest.Must(route.New(m, route.Rules{Size: size})).Search(ctx, q, p)
}

func TestWhereAPathEnds(t *testing.T) {
	floor := maptest.Rows(grid.Square,
		".....",
		".###.",
		".#...")
	m := maptest.Join(floor, floor) // row 3 is between them
	across := []image.Rectangle{image.Rect(4, 2, 5, 5)}
	var l lookout.Finder
	for _, c := range []struct {
		name string
		q    route.Query
		want image.Point
	}{
		{"an area across the gap, from above", route.Query{From: image.Pt(0, 2), ToArea: across}, image.Pt(3, 0)}, // past the rock's cut corner
		{"from below", route.Query{From: image.Pt(0, 6), ToArea: across}, image.Pt(0, 4)},
		{"within a range", route.Query{From: image.Pt(0, 6), ToArea: across, Within: new(2.0)}, image.Pt(2, 4)},
		{"and a predicate", route.Query{From: image.Pt(0, 6), ToArea: across, Where: func(p image.Point) bool { return p.X > 0 }}, image.Pt(1, 4)},
		{"an opaque goal", route.Query{From: image.Pt(4, 0), To: []image.Point{{1, 2}}}, image.Pt(4, 1)},
	} {
		if p, err := search(t.Context(), &l, m, 1, c.q); err != nil || p.End() != c.want {
			t.Errorf("%s: the path ends at %v, not %v: %v", c.name, p.End(), c.want, err)
		}
	}
}

func TestALargeUnitLooksFromAnyOfItsCells(t *testing.T) {
	m := maptest.Rows(grid.Square,
		".....",
		".....",
		"####.",
		"####.",
		"####.")
	p, err := search(t.Context(), new(lookout.Finder), m, 2, route.Query{To: []image.Point{{4, 4}}})
	if err != nil || p.End() != image.Pt(2, 0) { // its 3,1 looks past the cut corner
		t.Errorf("the path ends at %v: %v", p.End(), err)
	}
}

func TestErrors(t *testing.T) {
	floor := maptest.Rows(grid.Square, "...")
	m := maptest.Join(floor, floor)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for name, c := range map[string]struct {
		ctx  context.Context
		q    route.Query
		want error
	}{
		"a goal in the gap":        {t.Context(), route.Query{To: []image.Point{{0, 1}}}, grid.ErrOffMap},
		"an area in the gap":       {t.Context(), route.Query{ToArea: []image.Rectangle{image.Rect(0, 1, 3, 2)}}, grid.ErrOffMap},
		"an area on another floor": {t.Context(), route.Query{ToArea: []image.Rectangle{image.Rect(0, 1, 3, 3)}}, route.ErrNoPath},
		"no goal":                  {t.Context(), route.Query{}, route.ErrBadQuery},
		"a context that has ended": {ended, route.Query{ToArea: []image.Rectangle{m.Bounds()}}, context.Canceled},
	} {
		if _, err := search(c.ctx, new(lookout.Finder), m, 1, c.q); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestThePathIsToTheCheapestCellThatSeesAGoal(t *testing.T) {
	worldtest.ForEachSeed(t, 200, func(t *testing.T, r *rand.Rand) {
		layout := worldtest.Pick(r, maptest.Layouts...)
		floor := func() *grid.Map {
			rows := make([]string, 2+r.IntN(4))
			for range 2 + r.IntN(6) {
				for y := range rows {
					rows[y] += worldtest.Pick(r, ".", ".", "3", "#")
				}
			}
			return maptest.Rows(layout, rows...)
		}
		m := maptest.Join(floor(), floor())
		from, stairs := maptest.Point(r, m), maptest.Point(r, m)
		maptest.Check(m.Set(from, grid.Floor))
		if stairs != from {
			maptest.Check(m.AddLink(grid.Link{From: from, To: stairs, Cost: 2}))
		}
		corner := maptest.Point(r, m)
		area := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(1+r.IntN(2), 1+r.IntN(5)))}
		q, radius := route.Query{From: from, ToArea: []image.Rectangle{area}}, math.Inf(1)
		if r.IntN(2) == 0 {
			radius = worldtest.Pick(r, 0, 1, 1.5, 3)
			q.Within = &radius
		}

		var costs route.Field
		maptest.Check(maptest.Must(route.New(m, route.Rules{})).Field(t.Context(), route.FieldQuery{From: []image.Point{from}}, &costs))
		var lookouts []image.Point
		slow, want := reference.NewSight(m), math.Inf(1)
		for _, goal := range worldtest.CellsOn(m, area) {
			lookouts = append(lookouts, slow.SeenFrom(goal, radius)...)
		}
		for _, cell := range lookouts {
			if cost, ok := costs.Cost(cell); ok {
				want = min(want, cost)
			}
		}

		p, err := search(t.Context(), new(lookout.Finder), m, 1, q)
		if math.IsInf(want, 1) && errors.Is(err, route.ErrNoPath) {
			return
		}
		if err != nil || p.Cost() != want || !slices.Contains(lookouts, p.End()) {
			t.Errorf("%v %s, from %v to %v within %v: got %v to %v, want %v: %v", layout, maptest.Draw(m), from, area, radius, p.Cost(), p.End(), want, err)
		}
	})
}
