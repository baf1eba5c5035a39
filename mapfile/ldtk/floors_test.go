package ldtk_test

import (
	"errors"
	"fmt"
	"image"
	"log"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/ldtk"
)

// storey returns a level whose cells are 8 pixels wide, with rock in one of them.
func storey(depth int, cells image.Rectangle, rock int, entities string) string {
	return fmt.Sprintf(`{"identifier": "L", "worldDepth": %d, "worldX": %d, "worldY": %d, "layerInstances": [
		{"__type": "Entities", "__gridSize": 8, "entityInstances": [%s]},
		{"__type": "IntGrid", "__cWid": %d, "__cHei": %d, "__gridSize": 8, "intGrid": [{"coordId": %d, "v": 0}]}]}`,
		depth, 8*cells.Min.X, 8*cells.Min.Y, entities, cells.Dx(), cells.Dy(), rock)
}

func crate(cells image.Rectangle) string {
	return fmt.Sprintf(`{"__identifier": "Crate", "px": [%d, %d], "width": %d, "height": %d}`, 8*cells.Min.X, 8*cells.Min.Y, 8*cells.Dx(), 8*cells.Dy())
}

func loadStoreys(layout string, solidEntities []string, levels ...string) (*grid.Map, diag.Report, error) {
	project := fmt.Sprintf(`{"worldLayout": %q, "levels": [%s]}`, layout, strings.Join(levels, ","))
	return ldtk.Load(maptest.FS("p.ldtk", project), "p.ldtk", ldtk.Options{AllLevels: true, SolidEntities: solidEntities})
}

func TestDepthsAreFloors(t *testing.T) {
	m, report, err := loadTown(ldtk.Options{AllLevels: true, Layer: "Walls", Solid: list("wall")}, `24, "worldDepth": 0`, `24, "worldDepth": -1`)
	maptest.WantCells(t, m, err, "..##/#.##/####/#.##/....")
	maptest.WantMessage(t, report.Notes, `"depth-1", "depth0"`)
	gate, _ := m.Place(report.Objects[0].Cell)
	hero, _ := m.Place(report.Objects[1].Cell)
	if got := fmt.Sprint(gate, hero, report.Objects[0].Cells); got != "depth0:2,1 depth-1:1,0 (2,3)-(3,5)" {
		t.Errorf("got %s", got)
	}
}

func TestEachFloorIsItsDepthReadAlone(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for range 200 {
		layout, byDepth := list("Free", "LinearHorizontal", "LinearVertical")[rng.IntN(3)], map[int][]string{}
		var levels []string
		depths := []int{10, -2, 10, 9, -2, 10, 9}
		for i := range 2 + rng.IntN(6) {
			size, depth := image.Pt(1+rng.IntN(4), 1+rng.IntN(4)), depths[i]
			level := storey(depth, image.Rectangle{Max: size}.Add(image.Pt(rng.IntN(9)-4, rng.IntN(9)-4)), rng.IntN(size.X*size.Y),
				crate(image.Rect(0, 0, 1, 1).Add(image.Pt(rng.IntN(size.X), rng.IntN(size.Y)))))
			levels, byDepth[depth] = append(levels, level), append(byDepth[depth], level)
		}
		m, report, err := loadStoreys(layout, list("Crate"), levels...)
		maptest.Check(err)
		var plans []grid.Floorplan
		crates := map[grid.Place]int{}
		for _, depth := range []int{-2, 9, 10} {
			if name := fmt.Sprint("depth", depth); byDepth[depth] != nil {
				alone, report, _ := loadStoreys(layout, list("Crate"), byDepth[depth]...)
				plans = append(plans, grid.Floorplan{Name: name, Map: alone})
				for _, o := range report.Objects {
					crates[grid.Place{Floor: name, At: o.Cell}]++
				}
			}
		}
		if want := maptest.Must(grid.JoinFloors(plans...)); !m.Equal(want) || len(report.Objects) != len(levels) {
			t.Fatalf("got %s, want %s, from %s", maptest.Draw(m), maptest.Draw(want), levels)
		}
		for _, o := range report.Objects {
			at, _ := m.Place(o.Cell)
			if crates[at]--; crates[at] < 0 {
				t.Fatalf("a crate too many at %v, from %s", at, levels)
			}
		}
	}
}

func TestEntitiesStayOffOtherFloors(t *testing.T) {
	wide, narrow := image.Rect(0, 0, 5, 2), image.Rect(0, 0, 2, 2)
	for cells, want := range map[image.Rectangle]string{
		image.Rect(1, -2, 4, 9):  "(1,3) (1,3)-(2,5)",
		image.Rect(0, -3, 1, -1): "(0,-3) (0,-3)-(1,-1)",
		image.Rect(0, 3, 1, 4):   "(0,9) (0,9)-(1,10)",
		image.Rect(2, 0, 3, 1):   "(5,0) (5,0)-(6,1)",
	} {
		_, report, err := loadStoreys("Free", nil, storey(0, wide, 0, ""), storey(1, narrow, 0, crate(cells)), storey(2, wide, 0, ""))
		if maptest.Check(err); fmt.Sprint(report.Objects[0].Cell, report.Objects[0].Cells) != want {
			t.Errorf("%v: got %+v, want %s", cells, report.Objects[0], want)
		}
	}
}

func TestTheRoomBetweenFloorsIsNoRock(t *testing.T) {
	_, report, err := loadStoreys("Free", nil, storey(0, image.Rect(0, 0, 99, 1), 0, ""), storey(1, image.Rect(0, 0, 1, 99), 0, ""))
	if err != nil || report.Warnings != nil {
		t.Error(err, report.Warnings)
	}
}

func TestFloorsThatDoNotFitTakeNoMemory(t *testing.T) {
	var before, after runtime.MemStats
	huge := image.Rect(0, 0, 8192, 8192)
	runtime.ReadMemStats(&before)
	_, _, err := loadStoreys("Free", nil, storey(0, huge, 0, ""), storey(1, huge, 0, ""))
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, grid.ErrTooLarge) || taken > 1<<20 {
		t.Errorf("%v, after taking %d bytes", err, taken)
	}
	var levels []string
	for depth := range grid.MaxFloors + 1 {
		levels = append(levels, storey(depth, image.Rect(0, 0, 1, 1), 0, ""))
	}
	_, _, err = loadStoreys("Free", nil, levels...)
	maptest.WantError(t, err, "the set of depths is too large")
}

func ExampleLoad_allLevels() {
	const cells = `"layerInstances": [{"__type": "IntGrid", "__cWid": 2, "__cHei": 1, "__gridSize": 8, "intGridCsv": [0, 1]}]`
	files := fstest.MapFS{"game.ldtk": {Data: []byte(`{"worldLayout": "Free", "levels": [
		{"identifier": "Yard", "worldX": 0, "worldY": 0, "worldDepth": 0, ` + cells + `},
		{"identifier": "Hall", "worldX": 16, "worldY": 0, "worldDepth": 0, ` + cells + `},
		{"identifier": "Loft", "worldX": 16, "worldY": 0, "worldDepth": 1, ` + cells + `}]}`)}}
	m, _, err := ldtk.Load(files, "game.ldtk", ldtk.Options{AllLevels: true})
	if err != nil {
		log.Fatal(err)
	}
	for _, floor := range m.Floors() {
		cell, _ := floor.CellAt(20, 4) // in the world's pixels
		place, _ := m.Place(cell)
		fmt.Println(place)
	}
	// Output:
	// depth0:2,0
	// depth1:0,0
}
