package mapfile

import (
	"fmt"
	"image"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/output"
)

// losses lists what m has and back lacks. A terrain's character doesn't count:
// each format has its own spelling.
func losses(m, back *grid.Map) []string {
	var lost []string
	note := func(differs bool, format string, args ...any) {
		if differs {
			lost = append(lost, fmt.Sprintf(format, args...))
		}
	}
	floors, links := len(m.Floors()), m.LinkCount()
	note(m.Layout() != back.Layout(), "the layout %v", m.Layout())
	note(floors > 0, "%d %s", floors, plural(floors, "floor"))
	note(links > 0, "%d %s", links, plural(links, "link"))

	terrains := lostTerrains(m, back)
	note(len(terrains) > 0, "the %s %s", plural(len(terrains), "terrain"), input.List(terrains))

	missing, altered := lostWalls(m, back)
	note(missing > 0, "%d %s", missing, plural(missing, "wall"))
	note(altered > 0, "the height or flags of %d %s", altered, plural(altered, "wall"))

	start, marked := m.Start()
	startBack, markedBack := back.Start()
	note(marked && (!markedBack || start != startBack), "the start")

	goals := lostGoals(m, back)
	note(goals > 0, "%d %s", goals, plural(goals, "goal"))
	note(goals == 0 && len(m.Goals()) > 0 && !slices.Equal(m.Goals(), back.Goals()), "the order of the goals")

	frames := output.Frames(m)
	note(len(frames) > 0 && !slices.Equal(frames, output.Frames(back)), "the %s", plural(len(frames), "frame"))
	note(len(m.Meta()) > 0, "the meta")
	return lost
}

// lostTerrains names those that a cell has lost, and those that no cell has
// and back does not know.
func lostTerrains(m, back *grid.Map) (names []string) {
	var becomes [grid.MaxTerrains][grid.MaxTerrains]bool
	after := store.Of(back).Cells
	for i, kind := range store.Of(m).Cells {
		becomes[kind][after[i]] = true
	}
	others := back.Terrains()
	for kind, t := range m.Terrains() {
		namesake, known := back.Terrain(t.Name)
		kept := known && sameTerrain(t, namesake)
		for i, other := range others {
			kept = kept && (!becomes[kind][i] || sameTerrain(t, other))
		}
		if !kept && !store.Of(m).IsGap(uint8(kind)) {
			names = append(names, t.Name)
		}
	}
	return names
}

func sameTerrain(a, b grid.Terrain) bool {
	a.Char = b.Char
	return a == b
}

func lostWalls(m, back *grid.Map) (missing, altered int) {
	for w := range m.Walls() {
		if other, ok := back.Wall(w.At, w.Side); !ok {
			missing++
		} else if other != w {
			altered++
		}
	}
	return missing, altered
}

func lostGoals(m, back *grid.Map) (lost int) {
	kept := map[image.Point]bool{}
	for _, p := range back.Goals() {
		kept[p] = true
	}
	for _, p := range m.Goals() {
		if !kept[p] {
			lost++
		}
	}
	return lost
}

func plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}
