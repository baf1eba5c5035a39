// Package tabletest gives the tests of the path engine's parts a compiled map,
// drawn or random, and slow answers to compare theirs with.
package tabletest

import (
	"fmt"
	"image"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

// The plainest rules, with four ways, with eight, and on hexes.
var (
	Four  = moves.Rules{Lattice: lattice.Four, Size: 1}
	Eight = moves.Rules{Lattice: lattice.Eight, Size: 1}
	Six   = moves.Rules{Lattice: lattice.Six, Size: 1}
)

// Scene is a map and its table.
type Scene struct {
	*moves.Table
	Map *grid.Map

	style style // of random edits
}

// Compile returns the scene of m. The prices are the map's own.
func Compile(m *grid.Map, rules moves.Rules) *Scene {
	rules.Prices = func() (prices []moves.Price) {
		for _, terrain := range m.Terrains() {
			if terrain.Blocked {
				terrain.Cost = 0
			}
			prices = append(prices, moves.PriceOf(terrain.Cost))
		}
		return prices
	}
	return &Scene{Table: moves.Compile(store.Of(m), rules, nil), Map: m}
}

// Draw compiles a map that is drawn as for [grid.FromRows], but with a character
// between each two cells of a row: a space, '|' for a fence, or '>' for a ledge
// that can be crossed only eastward.
func Draw(rules moves.Rules, rows ...string) *Scene {
	cells := make([]string, len(rows))
	for y, row := range rows {
		cells[y] = strings.NewReplacer(" ", "", "|", "", ">", "").Replace(row)
	}
	m := maptest.Must(grid.FromRows(cells))
	for y, row := range rows {
		for i, char := range row {
			if wall, ok := map[rune]grid.Wall{'|': grid.Fence, '>': grid.Ledge}[char]; ok {
				maptest.Check(m.SetWall(image.Pt(i/2+1, y), grid.West, wall))
			}
		}
	}
	return Compile(m, rules)
}

// Fresh compiles s's map and rules anew.
func (s *Scene) Fresh() *Scene { return Compile(s.Map, s.Rules) }

// Edit runs edit, and then patches the table as a Router would. changed may be nil.
func (s *Scene) Edit(edit func(), changed func(c lattice.Cell, before lattice.Set)) {
	log := &store.Of(s.Map).Log
	first := log.Revision()
	edit()
	for i := first; i < log.Revision(); i++ {
		s.Patch(log.Edit(i), changed)
	}
	s.Finish()
}

// At returns the cell x,y.
func (s *Scene) At(x, y int) lattice.Cell { return s.Cell(image.Pt(x, y)) }

// All returns the cells of the map in reading order.
func (s *Scene) All() (cells []lattice.Cell) {
	for i := range s.Width * s.Height {
		cells = append(cells, s.At(i%s.Width, i/s.Width))
	}
	return cells
}

// Avoiding returns what a query has that avoids some positions.
func (s *Scene) Avoiding(cells ...lattice.Cell) *moves.Local {
	local := moves.NewLocal(s.Table)
	for _, c := range cells {
		local.Set(c, moves.Avoided)
		local.Features |= moves.Avoids
	}
	return local
}

// Points returns the points of some cells.
func (s *Scene) Points(cells []lattice.Cell) (points []image.Point) {
	for _, c := range cells {
		points = append(points, s.Point(c))
	}
	return points
}

// Picture returns a row for each of the map's, with 'x' for a marked cell and '.'
// for any other, and spaces between them.
func (s *Scene) Picture(marked func(lattice.Cell) bool) []string {
	rows := make([]string, s.Height)
	for i, c := range s.All() {
		rows[i/s.Width] += map[bool]string{true: " x", false: " ."}[marked(c)]
	}
	for y := range rows {
		rows[y] = rows[y][1:]
	}
	return rows
}

// String describes s for a failure's message.
func (s *Scene) String() string {
	return fmt.Sprintf("%d ways, corners %d, size %d, jumps %v at %d, turns at %d, %d walls\n%s", s.Ways(), s.Corners, s.Size,
		s.CanJump, s.JumpPrice, s.TurnPrice, s.Map.WallCount(), strings.ReplaceAll(maptest.Draw(s.Map), "/", "\n"))
}
