package inflate

import (
	"fmt"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// plan defines the terrains that are called for where kinds occur at levels, all
// or none, and returns what each kind becomes at each level.
func plan(m *grid.Map, occurs *[grid.MaxTerrains][withinRadius + 1]bool) (*[grid.MaxTerrains][withinRadius + 1]uint8, error) {
	var changes [grid.MaxTerrains][withinRadius + 1]uint8
	old := m.Terrains()
	all := palette.Palette(slices.Clone(old))
	for kind, t := range old {
		changes[kind][0] = uint8(kind)
		for level := 1; level <= withinRadius; level++ {
			if !occurs[kind][level] {
				continue
			}
			var err error
			if changes[kind][level], err = indexByName(&all, nearRock(t, level)); err != nil {
				return nil, err
			}
		}
	}
	for _, t := range all[len(old):] {
		if err := m.Define(t); err != nil {
			return nil, err
		}
	}
	return &changes, nil
}

func nearRock(t grid.Terrain, level int) grid.Terrain {
	if level == withinRadius {
		return grid.Terrain{Name: store.InflatedName, Cost: 1, Blocked: true}
	}
	dear := palette.OfCost(1 + float64(level)*(peakCost-1)/costSteps)
	if t.Blocked || t.Cost >= dear.Cost {
		return t
	}
	dear.Name, dear.Opaque = store.ClearanceName(dear.Name, t.Opaque), t.Opaque
	return dear
}

func indexByName(all *palette.Palette, t grid.Terrain) (uint8, error) {
	if i := slices.IndexFunc(*all, func(other grid.Terrain) bool { return other.Name == t.Name }); i >= 0 {
		if t.Char = (*all)[i].Char; t != (*all)[i] {
			return 0, fmt.Errorf("the map already has a terrain %q, with another cost or other flags", t.Name)
		}
	}
	return all.Index(t)
}
