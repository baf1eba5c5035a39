package route_test

import (
	"errors"
	"image"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/route"
)

func TestFiveStepsOnOpenHexesReach91Cells(t *testing.T) {
	for _, l := range maptest.Hexes {
		r, f := must(route.New(must(must(grid.New(20, 20)).WithLayout(l)), route.Rules{})), new(route.Field)
		for _, from := range pts(9, 9, 10, 10) {
			if check(r.Field(t.Context(), route.FieldQuery{From: []image.Point{from}, MaxCost: new(5.0)}, f)); f.Len() != 91 {
				t.Errorf("%v: %d cells from %v", l, f.Len(), from)
			}
		}
	}
}

func TestAStraightLineOnHexesHasNoTurn(t *testing.T) {
	for _, l := range maptest.Hexes {
		r := must(route.New(must(must(grid.New(20, 20)).WithLayout(l)), route.Rules{TurnCost: 7}))
		for _, side := range l.Sides() {
			from, to, p := image.Pt(9, 10), image.Pt(9, 10), new(route.Path)
			for range 6 {
				to = l.Neighbor(to, side)
			}
			check(r.Search(t.Context(), route.Query{From: from, Heading: side.Step(), To: []image.Point{to}}, p))
			if turns := slices.Collect(p.Turns()); p.Cost() != 6 || len(turns) != 2 {
				t.Errorf("%v, %v: cost %v, by %v", l, side, p.Cost(), turns)
			}
		}
	}
}

func TestWhatHexesRefuse(t *testing.T) {
	m := maptest.Rows(grid.HexOddQ, "..")
	for want, rules := range map[string]route.Rules{
		"8 moves": {Moves: route.EightWay}, "a corner rule": {Corners: route.Cut}, "a diagonal length": {Diagonal: 1}, "a size above 1": {Size: 2},
	} {
		_, err := route.New(m, rules)
		wantError(t, err, want+" cannot go with hexes")
	}
	for want, q := range map[string]route.Query{
		"cannot be smoothed on hexes":                        {Smooth: true},
		"cannot run at any angle on hexes":                   {AnyAngle: true},
		"heading 1,0 points at a corner of a hex-odd-q cell": {Heading: grid.East.Step()},
	} {
		q.To = pts(1, 0)
		wantError(t, must(route.New(m, route.Rules{})).Search(t.Context(), q, new(route.Path)), want)
	}
}

func TestAnIndexKnowsItsLayout(t *testing.T) {
	for _, built := range maptest.Layouts {
		ix := worldOf(nil, maptest.Rows(built, "...", "...", "..."), route.Rules{}).index()
		for _, used := range maptest.Layouts {
			err := must(route.New(maptest.Rows(used, "...", "...", "..."), route.Rules{})).UseIndex(ix)
			if errors.Is(err, route.ErrIndexMismatch) != (built != used) {
				t.Errorf("built on %v and used on %v: %v", built, used, err)
			}
		}
	}
}
