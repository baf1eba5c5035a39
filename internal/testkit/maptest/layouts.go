package maptest

import (
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
)

// Hexes lists the layouts of hexagons, and Layouts lists all.
var (
	Hexes   = []grid.Layout{grid.HexOddR, grid.HexEvenR, grid.HexOddQ, grid.HexEvenQ}
	Layouts = append([]grid.Layout{grid.Square}, Hexes...)
)

// Rows returns the map drawn in rows, in a layout.
func Rows(l grid.Layout, rows ...string) *grid.Map {
	return Must(Must(grid.FromRows(rows)).WithLayout(l))
}

// Join makes floors of maps, named "0", "1" and so on.
func Join(maps ...*grid.Map) *grid.Map {
	var floors []grid.Floorplan
	for i, m := range maps {
		floors = append(floors, grid.Floorplan{Name: fmt.Sprint(i), Map: m})
	}
	return Must(grid.JoinFloors(floors...))
}

// Alone returns a copy of one of m's floors, with the links that stay on it.
func Alone(m *grid.Map, floor grid.FloorArea) *grid.Map {
	r := floor.Bounds
	part := Must(Must(grid.New(r.Dx(), r.Dy())).WithLayout(m.Layout()))
	for p := range lattice.Points(r) {
		Check(part.Define(m.At(p)))
		Check(part.Set(p.Sub(r.Min), m.At(p)))
	}
	for w := range m.Walls() {
		if w.At.In(r) {
			Check(part.SetWall(w.At.Sub(r.Min), w.Side, w.Wall))
		}
	}
	for l := range m.Links() {
		if l.From.In(r) && l.To.In(r) {
			l.From, l.To = l.From.Sub(r.Min), l.To.Sub(r.Min)
			Check(part.AddLink(l))
		}
	}
	if start, ok := m.Start(); ok && start.In(r) {
		Check(part.SetStart(start.Sub(r.Min)))
	}
	for _, goal := range m.Goals() {
		if goal.In(r) {
			Check(part.SetGoals(append(part.Goals(), goal.Sub(r.Min))...))
		}
	}
	if frame, ok := floor.Frame(); ok {
		Check(part.SetFrame(frame))
	}
	return part
}

// Point returns a random cell of m, on one of its floors if it has any.
func Point(rng *rand.Rand, m *grid.Map) image.Point {
	for {
		if p := image.Pt(rng.IntN(m.Width()), rng.IntN(m.Height())); m.CheckPoint("", p) == nil {
			return p
		}
	}
}

// Side returns a random side of m's cells.
func Side(rng *rand.Rand, m *grid.Map) grid.Dir {
	sides := m.Layout().Sides()
	return sides[rng.IntN(len(sides))]
}
