package ldtk_test

import (
	"errors"
	"image"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/ldtk"
)

const town = `{
"worldLayout": "GridVania",
"defs": {
  "layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "wall"}, {"value": 2, "identifier": "grass"}]},
    {"uid": 2, "intGridValues": [{"value": 1, "identifier": "water"}]}],
  "tilesets": [{"uid": 7, "identifier": "Art", "__cWid": 2, "__cHei": 3,
    "enumTags": [{"enumValueId": "Tree", "tileIds": [1, 2]}, {"enumValueId": "Dead", "tileIds": [2]}]}]},
"levels": [
  {"identifier": "Square", "worldX": 64, "worldY": 16, "worldDepth": 0, "layerInstances": [
    {"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "__tilesetDefUid": null, "entityInstances": [
      {"__identifier": "Door", "iid": "d-1", "__grid": [2, 1], "px": [20, 16], "__pivot": [0.5, 1], "width": 8, "height": 16,
       "fieldInstances": [{"__identifier": "keys", "__value": ["red", null]}, {"__identifier": "Name", "__value": "gate"}]}]},
    {"__identifier": "Plants", "__type": "Tiles", "__cWid": 4, "__cHei": 2, "__gridSize": 8, "__tilesetDefUid": 7, "__pxTotalOffsetY": 1,
     "gridTiles": [{"px": [24, 8], "t": 1}, {"px": [16, 8], "t": 2}, {"px": [8, 8], "t": 0}]},
    {"__identifier": "Walls", "__type": "IntGrid", "layerDefUid": 1, "__cWid": 4, "__cHei": 2, "__gridSize": 8, "__tilesetDefUid": 7,
     "intGridCsv": [1,2,1,1, 0,0,0,0], "autoLayerTiles": [{"px": [24, 0], "t": 3}]},
    {"__identifier": "Water", "__type": "IntGrid", "layerDefUid": 2, "__cWid": 2, "__cHei": 1, "__gridSize": 16, "intGridCsv": [1,0]}]},
  {"identifier": "Lane", "worldX": 48, "worldY": 24, "worldDepth": 0, "layerInstances": [
    {"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "entityInstances": [
      {"__identifier": "Hero", "__grid": [0, 0], "px": [8, 0], "__pivot": [0, 0], "width": 8, "height": 8}]},
    {"__identifier": "Walls", "__type": "IntGrid", "layerDefUid": 1, "__cWid": 2, "__cHei": 2, "__gridSize": 8, "intGridCsv": [0,0, 1,0]},
    {"__identifier": "Water", "__type": "IntGrid", "layerDefUid": 2, "__cWid": 1, "__cHei": 1, "__gridSize": 16, "intGridCsv": [0]}]}]}`

func loadTown(opts ldtk.Options, edits ...string) (*grid.Map, diag.Report, error) {
	return ldtk.Load(maptest.FS("p.ldtk", strings.NewReplacer(edits...).Replace(town)), "p.ldtk", opts)
}

func list(words ...string) []string { return words }

func TestLayersAndTiles(t *testing.T) {
	for want, opts := range map[string]ldtk.Options{
		"####/##..": {Layer: "water", Layers: list("Walls")},
		"#.##/....": {Layers: list("Walls", "Water"), Solid: list("wall")},
		"##../##..": {Layers: list("Walls", "Water"), Solid: list("water")},
		"..../..##": {SolidTiles: list("tree")},
		"..../...#": {SolidTiles: list("Tree"), OpenTiles: list("Dead")},
		"...#/.#..": {SolidTiles: list("art:0", "Art:3")},
		"##../###.": {SolidTiles: list("Dead"), Layer: "Water"},
		"###./....": {Layer: "Walls", OpenTiles: list("Art:3")},
	} {
		m, _, err := loadTown(opts)
		maptest.WantCells(t, m, err, want)
	}
}

func TestTerrainsOfSeveralLayers(t *testing.T) {
	opts := ldtk.Options{Layers: list("Water", "Walls"), SolidTiles: list("Tree")}
	m, _, _ := loadTown(opts)
	wantNames(t, m, "wall", "grass", "wall")
	if f, _ := m.Frame(); m.Count("Tree") != 2 || f.OriginY != 16 {
		t.Errorf("%d trees, frame %+v", m.Count("Tree"), f)
	}
	opts.Solid = list("water")
	m, _, _ = loadTown(opts)
	wantNames(t, m, "water", "water", "wall")
}

func TestAllLevels(t *testing.T) {
	opts := ldtk.Options{AllLevels: true, Layer: "Walls", Solid: list("wall")}
	m, report, err := loadTown(opts)
	maptest.WantCells(t, m, err, "xx#.##/....../#.xxxx")
	if f, _ := m.Frame(); f.OriginX != 48 || f.OriginY != 16 || m.Count("void") != 6 || !report.Levels[1].Chosen || report.Notes != nil {
		t.Errorf("frame %+v, report %+v", f, report)
	}
	want := diag.Objects{
		{Name: "gate", Class: "Door", ID: "d-1", Cell: image.Pt(4, 1), Cells: image.Rect(4, 0, 5, 2), Properties: map[string]any{"Name": "gate", "keys": []any{"red", nil}}},
		{Name: "Hero", Class: "Hero", Cell: image.Pt(1, 1), Cells: image.Rect(1, 1, 2, 2)},
	}
	if diff := cmp.Diff(want, report.Objects); diff != "" {
		t.Error(diff)
	}
	for layout, want := range map[string]string{"LinearHorizontal": "#.##../....#.", "LinearVertical": "#.##/..../..xx/#.xx"} {
		m, _, err := loadTown(opts, "GridVania", layout)
		maptest.WantCells(t, m, err, want)
	}
	_, report, _ = loadTown(opts, `"worldX": 48`, `"worldX": 45`)
	maptest.WantMessage(t, report.Warnings, `moved to the nearest cell: "Lane"`)
}

func TestAllLevelsOfOneWorld(t *testing.T) {
	worlds := list(`"levels": [`, `"worlds": [{"identifier": "A", "levels": [`, `[1,0]}]},`, `[1,0]}]}]}, {"identifier": "B", "levels": [`, `[0]}]}]`, `[0]}]}]}]`)
	m, report, err := loadTown(ldtk.Options{AllLevels: true, Layer: "Walls"}, worlds...)
	maptest.WantCells(t, m, err, "####/....")
	maptest.WantMessage(t, report.Notes, `the first of 2 worlds, "A"`)
	m, _, err = loadTown(ldtk.Options{AllLevels: true, Layer: "Walls", Level: "Lane"}, worlds...)
	maptest.WantCells(t, m, err, "../#.")
}

func TestRefusalsOfATown(t *testing.T) {
	all := ldtk.Options{AllLevels: true, Layer: "Walls"}
	for _, c := range []struct {
		opts     ldtk.Options
		old, new string
		cause    error
		want     string
	}{
		{all, `"worldX": 48, "worldY": 24`, `"worldX": 1e5, "worldY": 1e5`, grid.ErrTooLarge, "too large"},
		{all, `"__gridSize": 8, "intGridCsv": [0,0,`, `"__gridSize": 4, "intGridCsv": [0,0,`, nil, "must share one grid"},
		{all, `"Walls", "__type": "IntGrid", "layerDefUid": 1, "__cWid": 2`, `"Other"`, nil, `"Lane" lacks the IntGrid layer "Walls"`},
		{ldtk.Options{AllLevels: true, Level: "Lane"}, "", "", nil, "go together only"},
		{ldtk.Options{}, `"IntGrid"`, `"Tiles"`, diag.ErrNeedsOption, `Options.SolidTiles alone, by a tag ("Dead", "Tree") or TILESET:ID (tilesets: "Art")`},
		{ldtk.Options{SolidTiles: list("Art:6")}, "", "", diag.ErrNeedsOption, `no tile "Art:6"`},
		{ldtk.Options{OpenTiles: list("Bush")}, "", "", diag.ErrNeedsOption, `no tile "Bush": Options.OpenTiles`},
		{ldtk.Options{SolidTiles: list("Tree")}, `"t": 1`, `"d": [1]`, nil, `p.ldtk:14:20: a tile needs "px" and "t"`},
	} {
		_, _, err := loadTown(c.opts, c.old, c.new)
		if maptest.WantError(t, err, c.want); c.cause != nil && !errors.Is(err, c.cause) {
			t.Errorf("%v is not %v", err, c.cause)
		}
	}
}

func TestDoubtfulTowns(t *testing.T) {
	_, report, _ := loadTown(ldtk.Options{Layer: "Water"}, "[1,0]", "[1,1]")
	maptest.WantMessage(t, report.Warnings, "nearly all of the map is rock")
	_, report, _ = loadTown(ldtk.Options{Level: "Lane", SolidTiles: list("Tree")})
	maptest.WantMessage(t, report.Warnings, "nothing is solid")
}

func TestTilesOfAnotherSize(t *testing.T) {
	opts := ldtk.Options{SolidTiles: list("Art:0")}
	m, report, err := loadTown(opts, `"uid": 7,`, `"uid": 7, "tileGridSize": 16,`)
	maptest.WantCells(t, m, err, "..../.##.")
	maptest.WantMessage(t, report.Notes, `only tiles are solid; Options.Layer also reads an IntGrid: "Walls", "Water"`)
	m, _, err = loadTown(opts, `"uid": 7,`, `"uid": 7, "tileGridSize": 16,`, `"layers": [`, `"layers": [{"uid": 0, "tilePivotX": 1, "tilePivotY": 1},`)
	maptest.WantCells(t, m, err, "##../##..")
}

func TestAnOpenTileInAnAutoLayer(t *testing.T) {
	opts, solidRow := ldtk.Options{Layer: "Walls", OpenTiles: list("Dead")}, list("0,0,0,0]", "1,1,1,1]")
	m, report, err := loadTown(opts, solidRow...)
	maptest.WantCells(t, m, err, "####/####")
	maptest.WantMessage(t, report.Warnings, "Options.OpenTiles opens nothing")
	m, report, err = loadTown(opts, append(solidRow, `"layers": [`, `"layers": [{"uid": 0, "autoSourceLayerDefUid": 1},`)...)
	if maptest.WantCells(t, m, err, "####/##.#"); report.Warnings != nil {
		t.Error(report.Warnings)
	}
}
