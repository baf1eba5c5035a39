package maptest

import (
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/waysight/waysight/grid"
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
