package answer

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/internal/testkit/tabletest"
)

// A hunt is a random request with in_sight.
type hunt struct {
	*Session
	unit   reference.Unit
	from   image.Point
	goals  []image.Point // those of areas too
	within float64
	keys   string
}

func huntingGround(rng *rand.Rand, layout grid.Layout) *grid.Map {
	fog := grid.Terrain{Name: "fog", Char: 'f', Cost: 2, Opaque: true}
	m := maptest.Must(maptest.Must(grid.New(4+rng.IntN(10), 4+rng.IntN(10))).WithLayout(layout))
	for range m.Width() * m.Height() / tabletest.Pick(rng, 2, 4, 10) {
		maptest.Check(m.Set(maptest.Point(rng, m), tabletest.Pick(rng, grid.Rock, fog, mud, water)))
	}
	for range tabletest.Pick(rng, 0, 6, 25) {
		wall := tabletest.Pick(rng, grid.Wall{}, grid.Wall{}, grid.Fence, grid.Ledge, grid.Curtain)
		maptest.Check(m.SetWall(maptest.Point(rng, m), maptest.Side(rng, m), wall))
	}
	return m
}

func randomHunt(rng *rand.Rand) *hunt {
	layout := tabletest.Pick(rng, grid.Square, grid.Square, tabletest.Pick(rng, maptest.Hexes...))
	m := huntingGround(rng, layout)
	if rng.IntN(3) == 0 {
		m = maptest.Join(m, huntingGround(rng, layout))
		for range 4 {
			if from, to := maptest.Point(rng, m), maptest.Point(rng, m); from != to {
				maptest.Check(m.SetLink(grid.Link{From: from, To: to}))
			}
		}
	}
	h := &hunt{Session: NewSession(m, &Request{}), within: tabletest.Pick(rng, math.Inf(1), math.Inf(1), 0, 1, 1.5, 2.3, 4, 5)}
	h.unit = reference.Unit{Map: m, Corners: "strict", Size: 1}
	if !layout.Hex() {
		moves := tabletest.Pick(rng, 4, 8)
		h.unit.Diagonals, h.unit.Size = moves == 8, tabletest.Pick(rng, 1, 1, 2, 3)
		h.keys = fmt.Sprintf(`"moves":%d,"size":%d,`, moves, h.unit.Size)
	}
	for range 100 {
		if h.from = maptest.Point(rng, m); h.unit.Stands(h.from) {
			break
		}
	}
	h.keys += fmt.Sprintf(`"in_sight":true,"from":[%d,%d],%s`, h.from.X, h.from.Y, h.addGoals(rng))
	if !math.IsInf(h.within, 1) {
		h.keys += `,"within":` + exact(h.within)
	}
	return h
}

// addGoals returns their keys.
func (h *hunt) addGoals(rng *rand.Rand) string {
	var points, areas []string
	for range tabletest.Pick(rng, 1, 1, 2, 3, 20) {
		p := maptest.Point(rng, h.m)
		if rng.IntN(3) == 0 && !p.In(lattice.Square(h.from, h.unit.Size)) {
			maptest.Check(h.m.Set(p, grid.Rock))
		}
		area := lattice.Square(p, 1)
		if rng.IntN(5) == 0 {
			area.Max = area.Max.Add(image.Pt(rng.IntN(3), rng.IntN(3)))
			areas = append(areas, fmt.Sprintf("[%d,%d,%d,%d]", p.X, p.Y, area.Dx(), area.Dy()))
		} else {
			points = append(points, fmt.Sprintf("[%d,%d]", p.X, p.Y))
		}
		h.goals = slices.AppendSeq(h.goals, lattice.Points(area.Intersect(h.m.Bounds())))
	}
	return fmt.Sprintf(`"to":[%s],"to_area":[%s]`, strings.Join(points, ","), strings.Join(areas, ","))
}

// mayEndAt puts the view's question for each cell of the unit and each goal.
func (h *hunt) mayEndAt(t *testing.T, at image.Point) bool {
	var scratch Scratch
	for p := range lattice.Points(lattice.Square(at, h.unit.Size)) {
		for _, goal := range h.goals {
			if squared, ok := h.unit.SquaredDistance(p, goal); ok && math.Sqrt(float64(squared)) <= h.within &&
				ask(t, h.Session, &scratch, fmt.Sprintf(`{"op":"view","from":[%d,%d],"to":[%d,%d]}`, p.X, p.Y, goal.X, goal.Y)) == `{"visible":true}` {
				return true
			}
		}
	}
	return false
}

func TestInSightEndsAtTheCheapestPlaceThatSeesAGoal(t *testing.T) {
	var scratch Scratch // shared, as in a stream of requests
	walked, failed := 0, 0
	tabletest.Seeds(t, 2400, func(t *testing.T, rng *rand.Rand) {
		h := randomHunt(rng)
		if !h.unit.Stands(h.from) {
			return
		}
		want := math.Inf(1)
		for at, cost := range h.unit.CostsFrom(h.from) {
			if cost < want && h.mayEndAt(t, at) {
				want = cost
			}
		}
		var got struct {
			Status Status
			Cost   float64
			Cells  [][2]int
		}
		text := ask(t, h.Session, &scratch, "{"+h.keys+"}")
		maptest.Check(json.Unmarshal([]byte(text), &got))
		right := got.Status == NoPath && math.IsInf(want, 1)
		if got.Status == Found {
			end := got.Cells[len(got.Cells)-1]
			right = math.Abs(got.Cost-want) < 1e-5 && h.mayEndAt(t, image.Pt(end[0], end[1]))
		}
		switch {
		case !right:
			t.Errorf("{%s} on %s gives %s, want the cost %v", h.keys, maptest.Draw(h.m), text, want)
		case got.Status == NoPath:
			failed++
		case want > 0:
			walked++
		}
	})
	if walked < 200 || failed < 50 {
		t.Errorf("only %d paths had a step, and %d requests had no path", walked, failed)
	}
}

func TestOneCellAndOneGoalMustBeBothNearAndInSight(t *testing.T) {
	// The start is near one goal, and sees the other.
	converse(t, sessionOf(".#....", "......"), `
		{"from":[2,0],"to":[[0,0],[5,0]],"within":2} → "cost":0,
		{"from":[2,0],"to":[[0,0],[5,0]],"in_sight":true} → "cost":0,
		{"from":[2,0],"to":[[0,0],[5,0]],"within":2,"in_sight":true} → "cells":[[2,0],[3,0]],`)
	// The unit's upper right cell is near the goal, and its lower cells see it.
	converse(t, sessionOf("..#..", ".....", "....."), `
		{"from":[0,0],"size":2,"to":[4,0],"within":3} → "cost":0,
		{"from":[0,0],"size":2,"to":[4,0],"in_sight":true} → "cost":0,
		{"from":[0,0],"size":2,"to":[4,0],"within":3,"in_sight":true} → "cells":[[0,0],[0,1],[1,1]],`)
}

func TestInSightOfWhatCannotBeSeen(t *testing.T) {
	converse(t, sessionOf("S..##G"), `
		{"in_sight":true} → "no_path"
		{"in_sight":true,"to":[4,0]} → "no_path"
		{"in_sight":true,"to":[3,0]} → "found","cost":0,
		{"in_sight":true,"nearest":true} → "nearest","cost":2,
		{"in_sight":true,"to":[[0,0],[6,0]]} → goal 6,0 is outside…"off_map"
		{"in_sight":true,"to_area":[6,0,2,2]} → "off_map"
		{"in_sight":true,"to":[]} → has no goal`)
}

func TestInSightStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := NewSession(maptest.Must(grid.New(2048, 2048)), &Request{})
	r := parsed(t, `{"from":[0,0],"to_area":[0,0,2048,2048],"in_sight":true}`, &Request{})
	if err := s.Answer(ctx, r, new(Scratch), func(Answer) error { return nil }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkInSight asks the same on maps of two sizes, among the same pillars.
func BenchmarkInSight(b *testing.B) {
	for _, side := range []int{512, 4096} {
		m := maptest.Must(grid.New(side, side))
		rng := rand.New(rand.NewPCG(1, 1))
		for range 512 * 512 / 10 {
			if p := image.Pt(rng.IntN(512), rng.IntN(512)); p.X%10 != 0 || p.Y%10 != 0 {
				maptest.Check(m.Set(p, grid.Rock))
			}
		}
		benchmarkLines(b, NewSession(m, &Request{}), `"from":[200,200],"in_sight":true,`, map[string]string{
			"one":      `"to":[220,210],"within":6`,
			"three":    `"to":[[220,210],[180,230],[210,170]],"within":6`,
			"area":     `"to_area":[220,210,4,4],"within":6`,
			"anywhere": `"to":[[300,300],[320,280]]`,
		})
	}
}
