// Package palette gathers the terrains of a map that is being imported, and
// spells those of one that is being written.
package palette

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
)

// Palette is a list of distinct terrains.
type Palette []grid.Terrain

// Index returns where t is, adding it if it is new.
func (p *Palette) Index(t grid.Terrain) (uint8, error) {
	if i := slices.Index(*p, t); i >= 0 {
		return uint8(i), nil
	}
	if len(*p) == grid.MaxTerrains {
		return 0, fmt.Errorf("the set of terrains is %w: a map holds at most %d, and each cost is one", grid.ErrTooLarge, grid.MaxTerrains)
	}
	*p = append(*p, t)
	return uint8(len(*p) - 1), nil
}

// CheckCost returns an error if no terrain can have this cost.
func CheckCost(cost float64) error {
	if !(cost >= grid.MinCost && cost <= grid.MaxCost) {
		return fmt.Errorf("cost %v is not between %v and %v", cost, grid.MinCost, grid.MaxCost)
	}
	return nil
}

// OfCost returns floor of a cost. Unless that is 1, the cost is its name.
func OfCost(cost float64) grid.Terrain {
	if cost = math.Round(cost*1000) / 1000; cost == 1 {
		return grid.Floor
	}
	return grid.Terrain{Name: strconv.FormatFloat(cost, 'f', -1, 64), Cost: cost}
}

// CheckMap returns an error for a map that cannot be written.
func CheckMap(m *grid.Map) error {
	if m == nil || m.Width() == 0 {
		return errors.New("the map is nil or has no cells")
	}
	return nil
}

// Speller writes each cell of a map as one byte.
type Speller struct {
	world *store.World
	bytes [grid.MaxTerrains]byte
}

// NewSpeller asks spell for the byte of each of m's terrains.
func NewSpeller(m *grid.Map, spell func(grid.Terrain) byte) *Speller {
	s := &Speller{world: store.Of(m)}
	for i, t := range m.Terrains() {
		s.bytes[i] = spell(t)
	}
	return s
}

// Row fills the start of row with the cells of row y.
func (s *Speller) Row(row []byte, y int) {
	for x, kind := range s.world.Row(y) {
		row[x] = s.bytes[kind]
	}
}
