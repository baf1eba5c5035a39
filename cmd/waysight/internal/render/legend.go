package render

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/internal/wording"
)

const mostListed = 12

func (g ground) usedTerrains() (used []int) {
	for i, t := range g.terrains {
		if g.Map.Count(t.Name) > 0 && !g.world().IsGap(uint8(i)) {
			used = append(used, i)
		}
	}
	return used
}

// isGrade reports whether a terrain differs from floor only by being dearer.
func isGrade(t grid.Terrain) bool { return classOf(t) == 0 && t.Cost > 1 }

// gradient returns the grades in use, cheapest first, if they are too many to
// tell apart, as in a robot's cost map. They are then shown as one thing.
func (g ground) gradient() []int {
	grades := slices.DeleteFunc(g.usedTerrains(), func(i int) bool { return !isGrade(g.terrains[i]) })
	if len(grades) <= mostListed {
		return nil
	}
	slices.SortFunc(grades, func(a, b int) int { return cmp.Compare(g.terrains[a].Cost, g.terrains[b].Cost) })
	return grades
}

func (g ground) gradientLabel() string {
	return fmt.Sprintf("cost %s to %s", wording.Number(g.terrains[g.grades[0]].Cost), wording.Number(g.terrains[g.grades[len(g.grades)-1]].Cost))
}

// listedTerrains returns the terrains that a legend explains one by one: those
// in use, and of very many only the commonest.
func (g ground) listedTerrains() []int {
	used := slices.DeleteFunc(g.usedTerrains(), func(i int) bool { return slices.Contains(g.grades, i) })
	slices.SortStableFunc(used, func(a, b int) int {
		return g.Map.Count(g.terrains[b].Name) - g.Map.Count(g.terrains[a].Name)
	})
	used = used[:min(len(used), mostListed)]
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
	case t.Blocked, t.Name == store.ClearanceName(wording.Number(t.Cost), false): // a name that states the cost
		return name
	case t.Name == wording.Number(t.Cost):
		return "cost " + name
	case t.Cost != 1:
		return fmt.Sprintf("%s (cost %s)", name, wording.Number(t.Cost))
	}
	return name
}

func (s *Scene) litLabel() string   { return cmp.Or(s.LitLabel, "seen") }
func (s *Scene) unlitLabel() string { return cmp.Or(s.UnlitLabel, "unseen") }
func (s *Scene) pathLabel() string  { return cmp.Or(s.PathLabel, "path") }

// shortName returns a name from a user's file, fit for a legend.
func shortName(name string) string {
	const longest = 28
	runes := []rune(wording.Printable(name))
	if len(runes) > longest {
		return string(runes[:longest-1]) + "…"
	}
	return string(runes)
}
