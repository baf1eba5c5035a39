package tiled_test

import (
	"errors"
	"fmt"
	"image"
	"log"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/tiled"
)

// tileset's ids: 1 plain, 2 and 3 solid, 4 not, 5 and 6 with costs, 7 to 9
// ledges, 10 and 11 with shapes, 12 solid by class, 13 with a price.
const tileset = `<tileset tilewidth="16" tileheight="16">
<tile id="1"><properties><property name="Collides" type="bool" value="true"/></properties></tile>
<tile id="2"><properties><property name="solid" value="true"/><property name="deep" value="1"/></properties></tile>
<tile id="3"><properties><property name="collides" type="bool" value="false"/></properties></tile>
<tile id="4"><properties><property name="cost" value="3"/></properties></tile>
<tile id="5"><properties><property name="COST" type="float" value="0.5"/></properties></tile>
<tile id="6"><properties><property name="xx_collide_up" value="true"/></properties></tile>
<tile id="7"><properties><property name="xx_collide_left" value="true"/><property name="xx_collide_up" value="false"/></properties></tile>
<tile id="8"><properties><property name="xx_collide_right" value="true"/><property name="xx_cost_up" value="2"/></properties></tile>
<tile id="9"><objectgroup><object x="0" y="0" width="16" height="4"/></objectgroup></tile>
<tile id="10"><image source="tree.png" width="32" height="48"/><objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup></tile>
<tile id="11" class="Blocked"/>
<tile id="12"><properties><property name="cost" value="5000"/></properties></tile>
</tileset>`

const (
	flipX, flipY, flipDiagonal, hexTurn uint32 = 1 << 31, 1 << 30, 1 << 29, 1 << 28
)

func tmx(width, height int, layers ...string) string {
	return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">`+
		`<tileset firstgid="1" source="../sets/t.tsx"/>`+"\n%s</map>", width, height, strings.Join(layers, "\n"))
}

func layer(name string, ids ...uint32) string {
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(ids), "[]"), " ", ",")
	return fmt.Sprintf(`<layer name=%q><data encoding="csv">%s</data></layer>`, name, list)
}

func objects(name, content string) string {
	return `<objectgroup name="` + name + `">` + content + "</objectgroup>"
}

// load reads a map, with more files as names and contents by turns.
func load(content string, opts tiled.Options, more ...string) (*grid.Map, diag.Report, error) {
	return tiled.Load(maptest.FS(append([]string{"maps/m.tmx", content, "sets/t.tsx", tileset}, more...)...), "maps/m.tmx", opts)
}

func loadGridEngine(content string) (*grid.Map, diag.Report, error) {
	return load(content, tiled.Options{}, "sets/t.tsx", strings.ReplaceAll(tileset, "xx_", "ge_"))
}

func TestConventions(t *testing.T) {
	hidden := `<group name="walls"><group>` + layer("decor", 1, 1, 1) + `<layer name="COLLISIONS" visible="0"><data><tile/><tile gid="4"/><tile/></data></layer></group></group>`
	for content, want := range map[string]string{
		tmx(7, 1, layer("a", 0, 1, 2, 3|flipX|flipY|flipDiagonal|hexTurn, 4, 10, 12)): "..##..#",
		tmx(5, 1, layer("a", 5, 1, 6, 5, 2), layer("b", 6, 6, 1, 2, 5)):               "3++##",
		tmx(3, 1, hidden):                   ".#.",
		tmx(2, 1, layer("Walls", flipX, 1)): ".#",
	} {
		m, report, err := load(content, tiled.Options{})
		maptest.WantCells(t, m, err, want)
		maptest.WantMessage(t, report.Notes, "rock comes from")
	}
}

func TestOptionsReplaceTheConventions(t *testing.T) {
	content := tmx(5, 1, layer("a", 2, 3, 11, 0, 5), layer("walls", 0, 0, 1, 0, 0), `<group name="g">`+layer("b", 0, 0, 0, 1, 0)+"</group>")
	for want, opts := range map[string]tiled.Options{
		"...#3": {SolidLayers: []string{"G"}},
		".#..3": {SolidProperties: []string{"deep"}},
		"##.#3": {SolidLayers: []string{"b"}, SolidProperties: []string{"deep", "collides"}},
	} {
		m, _, err := load(content, opts)
		maptest.WantCells(t, m, err, want)
	}
	for want, opts := range map[string]tiled.Options{`takes "a", "walls", "g", "b"`: {SolidLayers: []string{"c"}}, `"deep"`: {SolidProperties: []string{"wet"}}} {
		_, report, err := load(content, opts)
		if maptest.WantError(t, err, want); !errors.Is(err, diag.ErrNeedsOption) || len(report.Layers) != 4 {
			t.Errorf("%v: the report is %+v", err, report)
		}
	}
}

func TestEmptyCells(t *testing.T) {
	content := tmx(2, 1, layer("a", 0, 1))
	m, report, err := load(content, tiled.Options{})
	maptest.WantCells(t, m, err, "..")
	maptest.WantMessage(t, report.Warnings, `nothing is solid: say what is with Options.SolidLayers (layers: "a")`)
	blocked, report, err := loadGridEngine(content)
	maptest.WantCells(t, blocked, err, "x.")
	maptest.WantMessage(t, report.Warnings, `not applied: "ge_cost_up"`)
	if m.Count("empty") != 1 || blocked.Count("empty") != 1 {
		t.Error("the cell with no tile is not named empty")
	}
}

func TestLedgesTurnWithTheTile(t *testing.T) {
	const up, left = 7, 8
	for id, side := range map[uint32]grid.Dir{
		up: grid.North, up | flipX: grid.North, up | flipY: grid.South, up | flipDiagonal: grid.West,
		up | flipDiagonal | flipX: grid.East, up | flipDiagonal | flipY: grid.West, up | hexTurn: grid.North,
		left: grid.West, left | flipX: grid.East, left | flipDiagonal | flipX: grid.North, left | flipDiagonal | flipY: grid.South,
	} {
		m, _, _ := loadGridEngine(tmx(3, 3, layer("a", up, 1, 1, 1, id, 1, 1, 1, 1)))
		want := []grid.PlacedWall{{At: image.Pt(1, 1).Add(side.Step()), Side: side.Opposite(), Wall: grid.Ledge.WithSolid(true)}}
		if got := slices.Collect(m.Walls()); !slices.Equal(got, want) {
			t.Errorf("id %#x: got %v, want %v", id, got, want)
		}
	}
}

func TestOpposedLedgesMerge(t *testing.T) {
	m, _, _ := loadGridEngine(tmx(2, 1, layer("a", 9, 8)))
	if w, _ := m.Wall(image.Pt(0, 0), grid.East); w.Wall != grid.Fence.WithSolid(true) || m.WallCount() != 1 {
		t.Errorf("got %+v", w)
	}
}

func TestInfiniteMap(t *testing.T) {
	content := tmx(9, 9, `<layer name="a"><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">2,5</chunk>`+
		`<chunk x="0" y="0" width="2" height="1">5,1</chunk></data></layer><layer name="b"><data encoding="csv"/></layer>`,
		objects("walls", `<object x="16" y="0" width="160" height="16"/>`))
	m, _, err := load(strings.Replace(content, "<map", `<map infinite="1"`, 1), tiled.Options{})
	maptest.WantCells(t, m, err, "#3../..3#")
	if f, _ := m.Frame(); f != (grid.Frame{OriginX: -32, OriginY: -16, CellWidth: 16, CellHeight: 16, Unit: "px"}) {
		t.Errorf("frame %+v", f)
	}
}

func TestWarnings(t *testing.T) {
	for content, want := range map[string]string{
		objects("walls", `<object width="9" height="9"><text>a</text></object><object x="8" y="8"><point/></object>`): "the map has 2",
		objects("a", `<object><properties><property name="collision" value="top"/></properties></object>`):            `"collision=top"`,
		`<group offsetx="8">` + layer("a", 1) + "</group>":                                                            "drawn at an offset",
	} {
		_, report, _ := load(tmx(1, 1, content), tiled.Options{})
		maptest.WantMessage(t, report.Warnings, want)
	}
}

func TestBadFiles(t *testing.T) {
	good := tmx(2, 1, layer("a", 1, 1))
	for _, c := range [][3]string{
		{"orthogonal", "staggered", "staggered maps are not supported"},
		{"1,1", "1", "m.tmx:2:1: the data has 1 tiles, but its size is 2×1"},
		{"1,1", "1,1,1", "2:42: the data has more tiles"},
		{"1,1", "1,-1", `2:40: "-1" is not a tile id`},
		{"1,1", "1,4294967296", "not a tile id"},
		{"1,1", "1,<!-- -->1", "more than one piece"},
		{"1,1", "1,13", "sets/t.tsx:13:27: cost 5000"},
		{`"csv"`, `"hex"`, `the encoding "hex" is not supported`},
		{`"csv"`, `"base64"`, "damaged"},
		{`"csv"`, `"base64" compression="lzma"`, `"lzma" is not supported`},
		{`name="a"`, `width="1" height="1"`, "more tiles than its size, 1×1"},
		{`name="a"`, `x="999999999"`, "x or y is too large"},
		{`"orthogonal"`, `"oblique" skewx="16" skewy="16"`, "have no area"},
		{`width="2"`, `width="999999999"`, "too large"},
		{`width="2"`, `width="two"`, "width must be a number"},
		{`tilewidth="16"`, "", "needs a tilewidth"},
		{"t.tsx", "lost.tsx", `cannot open the tileset "../sets/lost.tsx"`},
		{"../sets", "../../sets", "outside the files"},
		{"../sets/t.tsx", "m.tmx", `expected a Tiled tileset, but this file holds a "map"`},
		{"</map>", "", "bad XML"},
		{"</map>", "</map><map/>", "goes on after"},
		{"<layer", strings.Repeat("<group>", 2000) + "<layer", "nesting is too large"},
		{"<map", `<?xml version="1.0" encoding="latin1"?><map a="` + "\xe9" + `"`, "save the file as UTF-8"},
		{good, "<!-- -->", "no elements"},
		{good, `{"tilewidth": 1, "tileheight": 1, "layers": [{"type": "voxels"}]}`, `"voxels" are not supported`},
	} {
		_, _, err := load(strings.Replace(good, c[0], c[1], 1), tiled.Options{})
		maptest.WantError(t, err, c[2])
	}
}

func FuzzLoad(f *testing.F) {
	for _, content := range twins() {
		f.Add(content, tileset)
	}
	for content := range objectCases {
		f.Add(tmx(4, 3, objects("walls", content), layer("a", 11, 7, 9, 8, 0, 0, 5, 6, 1, 2, 3, 10)), strings.ReplaceAll(tileset, "xx_", "ge_"))
	}
	for _, c := range solidCases {
		f.Add(tmx(4, 1, c.layers), ruleset)
	}
	for content := range thinCases {
		f.Add(tmx(3, 2, objects("walls", content)), ruleset)
	}
	for _, h := range []honeycomb{pointy, flat} {
		f.Add(h.tmx(image.Rect(-1, -1, 2, 1), []uint32{11, 7 | hexTurn, 8, 10 | flipDiagonal, 5, 2}, objects("walls", things)), strings.ReplaceAll(tileset, "xx_", "ge_"))
		f.Add(world("1_1.tmx", 0, 0, "1_1.tmx", 8, 12), h.plain(2, 3, ""))
	}
	f.Add(tmx(4, 3, objects("things", things)), ruleset)
	f.Add(`{"maps": [{"fileName": "../sets/t.tsx", "x": -40}], "patterns": [{"regexp": "(\\d)_(\\d)", "multiplierX": 32}]}`, plain(2, 1))
	f.Fuzz(func(t *testing.T, content, tileset string) {
		for _, opts := range []tiled.Options{{}, {SolidProperties: []string{"kind=wall"}, SolidTiles: []string{"t:0"}, OpenTiles: []string{"filler"}}} {
			m, report, err := load(content, opts, "sets/t.tsx", tileset, "maps/1_1.tmx", tileset)
			maptest.WantOutcome(t, m, err)
			maptest.WantSoundObjects(t, report.Objects)
		}
	})
}

func ExampleLoad() {
	files := fstest.MapFS{"level.tmx": {Data: []byte(`
		<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
			<layer name="Trees" width="3" height="1"><data encoding="csv">0,7,0</data></layer>
		</map>`)}}
	m, _, err := tiled.Load(files, "level.tmx", tiled.Options{SolidLayers: []string{"Trees"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.At(m.CellAt(20, 8)).Name)
	// Output: rock
}
