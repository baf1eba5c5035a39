// Package worldtest makes random maps and rules, for tests of the public API. Recorded answers
// depend on what each seed gives, so no function here may change the numbers that it draws.
package worldtest

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/internal/testkit/testenv"
	"github.com/waysight/waysight/route"
)

// World is a random map and unit. Each feature is absent from most worlds, so
// that every fast path gets its share.
type World struct {
	*rand.Rand
	Map   *grid.Map
	Rules route.Rules

	Rock, Walls float64 // densities
	Terrains    []grid.Terrain
	Ledges      bool
	Links       float64 // density
	PlainLinks  bool    // whether all are free and go both ways
}

// Water is blocked, but some rules open it.
var Water = grid.Terrain{Name: "water", Char: '~', Blocked: true}

// Pick returns one of the choices.
func Pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// OneIn is true once in n times.
func (w *World) OneIn(n int) bool { return w.IntN(n) == 0 }

// ForEachSeed runs check on as many of n seeds as [testenv.Rounds] says.
func ForEachSeed(t *testing.T, n int, check func(t *testing.T, r *rand.Rand)) {
	t.Parallel()
	for seed := range uint64(testenv.Rounds(n, 10)) {
		if !t.Run(fmt.Sprint(seed), func(t *testing.T) { check(t, rand.New(rand.NewPCG(seed, 1))) }) {
			return
		}
	}
}

// Cells returns those of a rectangle that are on the map and its floors.
func (w *World) Cells(r image.Rectangle) []image.Point { return CellsOn(w.Map, r) }

// CellsOn is [World.Cells] for any map.
func CellsOn(m *grid.Map, r image.Rectangle) []image.Point {
	return slices.DeleteFunc(slices.Collect(lattice.Points(r.Intersect(m.Bounds()))), func(p image.Point) bool { return m.CheckPoint("", p) != nil })
}

// Point returns a random cell.
func (w *World) Point() image.Point { return maptest.Point(w.Rand, w.Map) }

// Points returns n random cells, which may repeat.
func (w *World) Points(n int) []image.Point {
	points := make([]image.Point, n)
	for i := range points {
		points[i] = w.Point()
	}
	return points
}

// Foothold returns a point where the unit can stand, if one is easy to find.
func (w *World) Foothold() image.Point {
	p := w.Point()
	for i := 0; i < 10 && !w.Unit(nil).Stands(p); i++ {
		p = w.Point()
	}
	return p
}

// OpenCells returns all points where the unit can stand, in a random order.
func (w *World) OpenCells() []image.Point {
	u := w.Unit(nil)
	cells := slices.DeleteFunc(w.Cells(w.Map.Bounds()), func(p image.Point) bool { return !u.Stands(p) })
	w.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return cells
}

// Unit returns the map and the rules for the reference.
func (w *World) Unit(avoid []image.Point) *reference.Unit {
	r := w.Rules
	return &reference.Unit{
		Map: w.Map, Diagonals: r.Moves == route.EightWay, Corners: r.Corners.String(), JumpCost: r.JumpCost,
		TurnCost: r.TurnCost, Size: max(r.Size, 1), Terrain: r.Terrain, Links: r.Links, StepCost: r.StepCost, Avoid: avoid, Diagonal: r.Diagonal,
	}
}

// Router returns a new Router for the map and the rules.
func (w *World) Router() *route.Router { return maptest.Must(route.New(w.Map, w.Rules)) }

func (w *World) String() string {
	var s strings.Builder
	for y := range w.Map.Height() {
		for x := range w.Map.Width() {
			s.WriteRune(w.Map.At(image.Pt(x, y)).Char)
		}
		s.WriteByte('\n')
	}
	for wall := range w.Map.Walls() {
		fmt.Fprint(&s, wall)
	}
	fmt.Fprint(&s, w.Map.Layout(), slices.Collect(w.Map.Links()))
	return fmt.Sprintf("%s\n%v\n%+v", &s, w.Map.Terrains(), w.Rules)
}
