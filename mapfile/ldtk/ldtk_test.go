package ldtk_test

import (
	"errors"
	"fmt"
	"image"
	"log"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/ldtk"
)

const project = `{
"worldLayout": "Free",
"defs": {
  "layers": [{"uid": 1, "intGridValues": [{"value": 3, "identifier": "stone"}, {"value": 1, "identifier": "ladder"}, {"value": 2, "identifier": null}]}],
  "entities": [{"identifier": "Door", "width": 4, "height": 16, "pivotX": 0.5, "pivotY": 1}, {"identifier": "Chest"}]},
"levels": [
  {"identifier": "Cave", "worldX": 100, "worldY": -50, "externalRelPath": null, "layerInstances": [
    {"__identifier": "Things", "__type": "Entities", "__pxTotalOffsetX": 12, "entityInstances": [{"__identifier": "Door", "px": [15, 16]}]},
    {"__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 1, "__cWid": 4, "__cHei": 2, "__gridSize": 8, "__pxTotalOffsetX": 4,
     "intGridCsv": [3,1,0,2, 0,0,3,0]},
    {"__identifier": "Biome", "__type": "IntGrid", "__cWid": 1, "__cHei": 1, "__gridSize": 32, "intGridCsv": [0]}]},
  {"identifier": "Attic", "worldX": -1, "worldY": -1, "externalRelPath": "p/Attic.ldtkl", "layerInstances": null}]}`

const attic = `{"layerInstances": [{"__identifier": "A", "__type": "IntGrid", "layerDefUid": 1, "__cWid": 2, "__cHei": 1, "__gridSize": 8,
  "intGrid": [{"coordId": 1, "v": 2}]}]}`

// load reads the project after replacing, by turns, old text with new.
func load(opts ldtk.Options, edits ...string) (*grid.Map, diag.Report, error) {
	edit := strings.NewReplacer(edits...).Replace
	return ldtk.Load(maptest.FS("p.ldtk", edit(project), "p/Attic.ldtkl", edit(attic)), "p.ldtk", opts)
}

func wantNames(t *testing.T, m *grid.Map, want ...string) {
	t.Helper()
	for x, name := range want {
		if got := m.At(image.Pt(x, 0)).Name; got != name {
			t.Errorf("cell %d,0 is %q, want %q", x, got, name)
		}
	}
}

func TestDefaults(t *testing.T) {
	m, report, err := load(ldtk.Options{})
	maptest.WantCells(t, m, err, "##.#/..#.")
	wantNames(t, m, "stone", "ladder", "floor", "2")
	if f, _ := m.Frame(); f != (grid.Frame{OriginX: 104, OriginY: -50, CellWidth: 8, CellHeight: 8, Unit: "px"}) {
		t.Errorf("frame %+v", f)
	}
	maptest.WantMessage(t, report.Notes, "first of 2 levels")
	maptest.WantMessage(t, report.Notes, `rock: "stone", "ladder", "2"`)
	got := fmt.Sprint(report.Levels, report.Layers, report.Values, report.Entities)
	const want = "[{Cave true} {Attic false}] [{Things entities false} {Collisions intgrid true} {Biome intgrid false}] " +
		"[{0  4 false} {1 ladder 1 true} {2  1 true} {3 stone 2 true}] [{Door 1 false}]"
	if got != want {
		t.Errorf("got %s", got)
	}
}

func TestChoices(t *testing.T) {
	for want, opts := range map[string]ldtk.Options{
		"#..#/..#.": {Solid: []string{"Stone", "2"}},
		"..#./##.#": {Solid: []string{"0"}},
		"####/..#.": {SolidEntities: []string{"door", "Chest"}},
		".":         {Layer: "biome"},
		".#":        {Level: "Attic"},
	} {
		m, _, err := load(opts)
		maptest.WantCells(t, m, err, want)
	}
}

func TestEntities(t *testing.T) {
	opts := ldtk.Options{SolidEntities: []string{"Door"}}
	m, _, _ := load(opts)
	if m.Count("Door") != 1 || m.Count("stone") != 2 {
		t.Errorf("the door took %d cells, and left %d of stone", m.Count("Door"), m.Count("stone"))
	}
	m, _, err := load(opts, `[15, 16]`, `[-108, 8], "width": 116, "height": 900, "__pivot": [0, 0]`)
	maptest.WantCells(t, m, err, "##.#/###.")
}

func TestValuesByPositionOnlyWithoutTheKey(t *testing.T) {
	m, _, _ := load(ldtk.Options{}, `"value"`, `"color"`)
	wantNames(t, m, "3", "stone", "floor", "ladder")
}

func TestClashingNames(t *testing.T) {
	m, _, _ := load(ldtk.Options{}, "stone", "floor", "ladder", "2")
	wantNames(t, m, "floor 2", "2", "floor", "2 2")
}

func TestWorldsAndLinearLayouts(t *testing.T) {
	m, report, err := load(ldtk.Options{Level: "Up/Cave"}, `"Attic"`, `"Cave"`,
		`"levels": [`, `"levels": [], "worlds": [{"identifier": "Down", "levels": [`,
		`[0]}]},`, `[0]}]}]}, {"levels": [`, `"layerInstances": null}]`, `"layerInstances": null}], "worldLayout": "LinearVertical", "identifier": "Up"}]`)
	maptest.WantCells(t, m, err, ".#")
	if f, _ := m.Frame(); f.OriginX != 0 || f.OriginY != 0 || report.Levels[0].Name != "Down/Cave" {
		t.Errorf("frame %+v, levels %v", f, report.Levels)
	}
}

func TestRefusalsListTheChoices(t *testing.T) {
	for want, opts := range map[string]ldtk.Options{
		`choose with Options.Layer among "Ground", "Biome"`: {},
		`Options.Level is one of "Cave", "Attic"`:           {Level: "Roof"},
		`no IntGrid layer "Things"`:                         {Layer: "Things"},
		`no value "7"`:                                      {Layer: "Ground", Solid: []string{"7"}},
		`Options.SolidEntities takes "Chest", "Door"`:       {Layer: "Ground", SolidEntities: []string{"Gate"}},
	} {
		_, report, err := load(opts, "Collisions", "Ground")
		maptest.WantError(t, err, want)
		if !errors.Is(err, diag.ErrNeedsOption) || len(report.Levels) != 2 || opts.Level == "" && len(report.Layers) != 3 {
			t.Errorf("%v: the report is %+v", err, report)
		}
	}
}

func TestBadFiles(t *testing.T) {
	for _, c := range [][4]string{
		{"", "3,0]", "3]", "p.ldtk:10:20: the layer is 4×2, but has 7 values"},
		{"", "3,0]", "3,0,0]", "more than 8 values"},
		{"", "3,0]", "3,0.5]", "whole number"},
		{"", `"__cWid": 4`, `"__cWid": 99999999`, "too large"},
		{"", `"__gridSize": 8`, `"__gridSize": 0`, "not above 0"},
		{"", `"IntGrid"`, `"Tiles"`, "no IntGrid layer"},
		{"", `"worldX": 100`, `"worldX": null`, "p.ldtk:7:36: expected a number"},
		{"", `"__pxTotalOffsetX": 4`, `"__pxTotalOffsetX": null`, "expected a number"},
		{"", `"px": [15, 16]`, `"px": null`, "p.ldtk:8:"},
		{"", `"value": 3`, `"value": null`, "expected a whole number"},
		{"", "intGridCsv", "other", "neither"},
		{"", `"levels"`, `"other"`, "no levels"},
		{"Attic", "p/Attic", "p/Lost", `cannot open the level file "p/Lost.ldtkl"`},
		{"Attic", `"coordId": 1`, `"coordId": 2`, "p/Attic.ldtkl:2:15: expected a coordId from 0 to 1"},
	} {
		_, _, err := load(ldtk.Options{Level: c[0]}, c[1], c[2])
		maptest.WantError(t, err, c[3])
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(project, attic, "")
	f.Add(project, attic, "Attic")
	f.Add(town, "", "")
	f.Fuzz(func(t *testing.T, project, external, level string) {
		for _, opts := range []ldtk.Options{
			{Level: level, SolidEntities: []string{"Door"}},
			{Level: level, AllLevels: true, Layers: []string{"Walls", "Water"}, SolidTiles: []string{"Tree"}, OpenTiles: []string{"Art:3"}},
		} {
			m, report, err := ldtk.Load(maptest.FS("p.ldtk", project, "p/Attic.ldtkl", external), "p.ldtk", opts)
			maptest.WantOutcome(t, m, err)
			maptest.WantSoundObjects(t, report.Objects)
		}
	})
}

func ExampleLoad() {
	files := fstest.MapFS{"game.ldtk": {Data: []byte(project)}}
	m, _, err := ldtk.Load(files, "game.ldtk", ldtk.Options{Level: "Cave", Solid: []string{"stone"}})
	if err != nil {
		log.Fatal(err)
	}
	ladder := m.At(m.CellAt(115, -47))
	fmt.Println(ladder.Name, ladder.Blocked)
	// Output: ladder false
}
