// Package palette gathers the terrains of a map that is being imported.
package palette

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// Void is what lies between the parts of a world.
var Void = grid.Terrain{Name: "void", Cost: 1, Blocked: true}

// Unknown is what a robot has not mapped.
var Unknown = grid.Terrain{Name: "unknown", Char: '?', Cost: 1, Blocked: true}

// NearlyAllRock reports whether so much of a map is rock that what is solid was
// probably guessed wrong. Void is no part of the map here.
func NearlyAllRock(m *grid.Map) bool {
	rock, all := 0, 0
	for _, t := range m.Terrains() {
		if t.Blocked && t.Opaque {
			rock += m.Count(t.Name)
		}
		if t.Name != Void.Name || t.Opaque || !t.Blocked {
			all += m.Count(t.Name)
		}
	}
	return all-rock <= all/10
}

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

// CheckMap returns an error for a nil or zero map.
func CheckMap(m *grid.Map) error {
	if m == nil || m.Width() == 0 {
		return errors.New("the map is nil or has no cells")
	}
	return nil
}

// FromRows is grid.FromRows, held to the limit on goals.
func FromRows(rows []string, terrains []grid.Terrain) (*grid.Map, error) {
	goals := 0
	for _, row := range rows {
		goals += strings.Count(row, "G")
	}
	if goals > input.MaxGoals && !slices.ContainsFunc(terrains, func(t grid.Terrain) bool { return t.Char == 'G' }) {
		return nil, input.ErrGoals
	}
	// In a file that is no grid at all, a strange character says more than uneven rows do.
	if _, err := grid.FromRows(rows[:min(1, len(rows))], terrains...); err != nil {
		return nil, err
	}
	return grid.FromRows(rows, terrains...)
}
