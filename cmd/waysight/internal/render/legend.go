package render

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/waysight/waysight/grid"
)

// listedTerrains returns the indexes of the terrains that a legend explains:
// those in use, and of very many only the commonest.
func (g ground) listedTerrains() []int {
	const most = 12
	var used []int
	for i, t := range g.terrains {
		if g.Map.Count(t.Name) > 0 {
			used = append(used, i)
		}
	}
	slices.SortStableFunc(used, func(a, b int) int {
		return g.Map.Count(g.terrains[b].Name) - g.Map.Count(g.terrains[a].Name)
	})
	used = used[:min(len(used), most)]
	slices.SortFunc(used, func(a, b int) int {
		s, t := g.terrains[a], g.terrains[b]
		return cmp.Or(classOf(s)-classOf(t), cmp.Compare(s.Cost, t.Cost), a-b)
	})
	return used
}

// classOf orders terrains from open ground to rock.
func classOf(t grid.Terrain) (class int) {
	if t.Opaque {
		class++
	}
	if t.Blocked {
		class += 2
	}
	return class
}

func terrainLabel(t grid.Terrain) string {
	name := shortName(t.Name)
	switch {
	case t.Blocked:
		return name
	case t.Name == Number(t.Cost):
		return "cost " + name
	case t.Cost != 1:
		return fmt.Sprintf("%s (cost %s)", name, Number(t.Cost))
	}
	return name
}

func (s *Scene) litLabel() string   { return cmp.Or(s.LitLabel, "seen") }
func (s *Scene) unlitLabel() string { return cmp.Or(s.UnlitLabel, "unseen") }
