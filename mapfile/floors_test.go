package mapfile_test

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// house returns a native file with these keys, and a floor of each name and content.
func house(keys string, floors ...string) string {
	var list []string
	for floor := range slices.Chunk(floors, 2) {
		list = append(list, fmt.Sprintf("\n{\"name\": %q, %s}", floor[0], floor[1]))
	}
	return `{"waysight": 2, ` + keys + `"floors": [` + strings.Join(list, ",") + "]}"
}

// openHouse opens a native file "m", beside some others.
func openHouse(content string, others ...string) (*mapfile.File, error) {
	return mapfile.OpenFS(maptest.FS(append(others, "m", content, "room.pgm", samples[7].content)...), "m", mapfile.Options{})
}

func tmx(content string) string {
	return `<map width="2" height="2" tilewidth="8" tileheight="8">` + content + "</map>"
}

const tmxWalls = `<layer name="walls"><data encoding="csv">0,1,0,0</data></layer>`

func TestAFloorInAnyFormatIsAsItIsAlone(t *testing.T) {
	for _, sample := range samples {
		alone := maptest.Must(open("f", sample.content, mapfile.Options{})).Map
		f, err := openHouse(house("", "0", `"rows": ["#"]`, "1", `"file": "f"`), "f", sample.content)
		if want := maptest.Join(maptest.Rows(grid.Square, "#"), alone); err != nil || !f.Map.Equal(want) {
			t.Errorf("%q: another map, or the error %v", sample.content, err)
		}
	}
}

func TestAFloorsOptions(t *testing.T) {
	for _, c := range []struct{ content, options, want string }{
		{"~!", `"legend": ["~=3", "!=blocked"]`, "3x"},
		{"~.", `"legend": "~=rock", "layout": "square"`, "#."},
		{"0,2,3,-1", `"solid": [2, "3,-1"]`, ".###"},
		{"0,2", `"values": "cost"`, "#2"},
		{"1\n0", `"format": "csv"`, "#/."},
		{"P2 2 1 255 10 100", `"threshold": 50, "invert": true`, ".#"},
		{"P2 2 1 255 10 200", `"invert": false`, "#."},
		{tmx(tmxWalls + `<layer name="a,b"><data encoding="csv">0,0,1,0</data></layer>`), `"solid_layer": "a,b"`, "../#."},
		{`{"waysight": 1, "rows": ["#..."], "frame": {"cell_size": 0.1}}`, `"inflate": 0.15, "world": true`, "#xx."},
	} {
		f, err := openHouse(house("", "a", `"options": {`+c.options+`}, "file": "f"`), "f", c.content)
		maptest.WantCells(t, f.Map, err, c.want)
	}
}

func TestBadFloorFiles(t *testing.T) {
	for _, c := range []struct {
		floor, want string
		cause       error
	}{
		{`"file": "none"`, `m:2:23: floor "a": cannot open the file "none"`, fs.ErrNotExist},
		{`"file": "../plain"`, "outside the files", fs.ErrNotExist},
		{`"file": "empty"`, `m:2:23: floor "a": empty: the file is empty`, nil},
		{`"file": 1`, `floor "a": expected a string`, nil},
		{`"file": "odd"`, `m:2:23: floor "a": odd:1:2: unknown character '~': define it with options.legend`, diag.ErrNeedsOption},
		{`"file": "hex"`, `floor "a": its layout is hex-odd-q, but all floors must have the "layout" of this file, which is square`, nil},
		{`"file": "plain", "options": {"layout": "hex-odd-r"}`, `2:54: floor "a": its layout is hex-odd-r`, nil},
		{`"file": "plain", "options": {"solid-layer": "x"}`, `2:44: floor "a": unknown key "solid-layer": the keys here are "format", `, nil},
		{`"file": "plain", "options": {"solid_layer": "x"}`, `floor "a": plain: options.solid_layer is for tiled files`, nil},
		{`"file": "plain", "options": {"level": "x", "level": "y"}`, "given twice", nil},
		{`"file": "plain", "options": {"level": ["x"]}`, "expected a string", nil},
		{`"file": "plain", "options": {"invert": "true"}`, "expected true or false", nil},
		{`"file": "plain", "options": {"inflate": "1"}`, "expected a number", nil},
		{`"file": "plain", "options": {"threshold": 1.5}`, `2:57: floor "a": options.threshold: want a whole number`, nil},
		{`"file": "plain", "options": {"legend": ["~"]}`, `options.legend: legend "~" is not`, nil},
		{`"file": "plain", "options": {"level": "` + strings.Repeat("a", 2000) + `"}`, "options.level: the value is", grid.ErrTooLarge},
		{`"file": "./m"`, `the files form a loop: "m" → "m"`, nil},
		{`"file": "sub/b"`, `the files form a loop: "sub/b" → "c" → "sub/b"`, nil},
	} {
		f, err := openHouse(house("", "a", c.floor), "plain", ".", "odd", ".~", "empty", "",
			"hex", `{"waysight": 2, "layout": "hex-odd-q", "rows": ["."]}`,
			"sub/b", house("", "b", `"file": "../c"`), "c", house("", "c", `"file": "sub\\b"`))
		if maptest.WantError(t, err, c.want); f.Map != nil || c.cause != nil && !errors.Is(err, c.cause) {
			t.Errorf("%s: there is a map, or %v is not %v", c.floor, err, c.cause)
		}
	}
	_, err := mapfile.Read(strings.NewReader(house("", "a", `"file": "f"`)), "m", mapfile.Options{})
	maptest.WantError(t, err, "a stream has no folder")
}

func TestTheFilesLayoutAndTerrainsReachPlainFloors(t *testing.T) {
	const keys = `"layout": "hex-even-r", "terrains": {"~": {"name": "water", "cost": 3}, "!": {"name": "lava"}}, `
	files := []string{"text", "~.", "table", "0,1", "tiled", tmx(tmxWalls)}
	f, err := openHouse(house(keys, "a", `"file": "text"`, "b", `"file": "text", "options": {"legend": "~=5"}`, "c", `"file": "table"`), files...)
	if maptest.WantCells(t, f.Map, err, "3./##/5./##/.#"); f.Map.Layout() != grid.HexEvenR || f.Map.Count("water") != 1 || len(f.Notes) != 1 {
		t.Errorf("%v, with %v and the notes %q", f.Map.Layout(), f.Map.Terrains(), f.Notes)
	}
	maptest.WantMessage(t, f.Notes, `floor "c": 0 is read as floor`)
	if _, ok := maptest.Must(openHouse(house(keys, "c", `"file": "table"`), files...)).Map.Terrain("lava"); !ok {
		t.Error("a terrain that no floor has is gone")
	}
	_, err = openHouse(house(keys, "a", `"file": "tiled"`), files...)
	maptest.WantError(t, err, `floor "a": its layout is square`)
	_, err = openHouse(house(keys, "a", `"file": "text", "options": {"inflate": 1}`), files...)
	maptest.WantError(t, err, "options.inflate cannot be used on a hex map")
}

func TestAFloorsFrame(t *testing.T) {
	const own = `, "frame": {"cell_size": 3}`
	f := maptest.Must(openHouse(house(`"frame": {"cell_size": 2}, `,
		"2", `"file": "text"`, "8", `"file": "tiled"`, "3", `"file": "tiled"`+own), "text", ".", "tiled", tmx(tmxWalls)))
	for _, floor := range f.Map.Floors() {
		if frame, _ := floor.Frame(); fmt.Sprint(frame.CellWidth) != floor.Name {
			t.Errorf("the cells of floor %s are %v wide", floor.Name, frame.CellWidth)
		}
	}
}

func TestWhatFloorsHaveToSayComesThrough(t *testing.T) {
	f := maptest.Must(openHouse(house(`"links": [{"from": "a:0,0", "to": "wing/c:1,1"}], `, "a", `"rows": ["S"]`, "wing", `"file": "sub/wing"`),
		"sub/wing", house("", "b", `"file": "../room.pgm", "options": {"threshold": 0}`, "c", `"file": "c.tmx"`),
		"sub/set.tsx", `<tileset name="set"/>`,
		"sub/c.tmx", tmx(`<tileset firstgid="1" source="set.tsx"/>`+tmxWalls+
			`<objectgroup><object name="key" x="8" y="0" width="7" height="27"/><object name="lost" x="0" y="-30"/></objectgroup>`)))
	maptest.WantMessage(t, f.Warnings, `floor "wing": floor "b": every cell is floor`)
	maptest.WantMessage(t, f.Warnings, "options.threshold is 0")
	maptest.WantMessage(t, f.Notes, `floor "wing": floor "c": leaving out 1 object outside the floor`)
	if _, ok := f.Map.Link(image.Pt(0, 0), image.Pt(1, 6)); !ok {
		t.Errorf("links %v", slices.Collect(f.Map.Links()))
	}
	if len(f.Objects) != 1 || f.Objects[0].Cell != image.Pt(1, 6) || f.Objects[0].Cells != image.Rect(1, 5, 2, 7) {
		t.Errorf("objects %+v", f.Objects)
	}
	if want := []string{"m", "sub/wing", "room.pgm", "sub/c.tmx", "sub/set.tsx"}; !slices.Equal(f.Sources, want) {
		t.Errorf("sources %q, want %q", f.Sources, want)
	}
}

func TestWhatJoiningChangesIsNoted(t *testing.T) {
	const terrains, lake = `"terrains": {"~": {"name": "water", "cost": 2.0004}}, `, `"file": "lake"`
	for content, want := range map[string]string{
		house("", "a", `"rows": ["S"]`, "b", `"rows": [".S"]`):                          `a map has one start, so "a:0,0" is kept and not "b:1,0"`,
		house(`"start": "b:1,0", `, "a", `"rows": ["S"]`, "b", `"rows": [".S"]`):        `a map has one start, so "b:1,0" is kept and not "a:0,0"`,
		house(terrains, "a", `"rows": ["~"]`, "b", lake):                                `floor "b": the terrain "water" is renamed "b:water", since another of that name has another cost or other flags`,
		house(terrains, "a", lake):                                                      `"terrains" does not change the terrain "water" that a floor's file has`,
		house(terrains+`"start": [0, 0], `, "a", `"rows": ["S"]`, "b", `"rows": ["~"]`): "",
	} {
		f := maptest.Must(openHouse(content, "lake", "type octile\nheight 1\nwidth 1\nmap\nW"))
		if got := strings.Join(f.Notes, "\n"); got != want {
			t.Errorf("got the notes %q, want %q", got, want)
		}
	}
}

func TestFloorsByNameReachUpwardAndEndAnyLoop(t *testing.T) {
	dir := t.TempDir()
	maptest.Check(os.CopyFS(dir, maptest.FS("f", ".#", "sub/m", house("", "a", `"file": "../f"`), "sub/loop", house("", "a", `"file": "again/loop"`))))
	m, err := mapfile.Load(filepath.Join(dir, "sub", "m"))
	maptest.WantCells(t, m, err, ".#")
	if os.Symlink(".", filepath.Join(dir, "sub", "again")) != nil {
		t.Skip("no symbolic links here")
	}
	_, err = mapfile.Load(filepath.Join(dir, "sub", "loop"))
	maptest.WantError(t, err, "the nesting of files is too large")
}

func TestFloorsPastALimit(t *testing.T) {
	repeat := func(n int, file string) string {
		var floors []string
		for i := range n {
			floors = append(floors, fmt.Sprint(i), `"file": "`+file+`"`)
		}
		return house("", floors...)
	}
	var doubling, chain []string
	for i := range input.MaxDepth {
		doubling = append(doubling, fmt.Sprint("d", i+1), repeat(2, fmt.Sprint("d", i)))
		chain = append(chain, fmt.Sprint("c", i+1), repeat(1, fmt.Sprint("c", i)))
	}
	files := slices.Concat(doubling, chain, []string{
		"d0", ".", "c0", ".", "goals", strings.Repeat("G", 1<<19),
		"sparse", house("", "wide", `"rows": ["`+strings.Repeat(".", 1<<13)+`"]`, "tall", `"rows": [`+strings.Repeat(`".",`, 1<<11)+`"."]`),
	})
	for want, content := range map[string]string{
		"number of floors":    repeat(1, "d14"),
		"nesting of files":    repeat(1, "c15"),
		"number of goals":     repeat(3, "goals"),
		"cells on all floors": repeat(1000, "sparse"),
		"bytes in the names":  house("", strings.Repeat("n", 1<<20), `"file": "d9"`),
	} {
		_, err := openHouse(content, files...)
		if maptest.WantError(t, err, want); !errors.Is(err, grid.ErrTooLarge) {
			t.Errorf("%v is not grid.ErrTooLarge", err)
		}
	}
	for content, want := range map[string]int{repeat(2, "d11"): grid.MaxFloors, repeat(1, "c14"): 1} {
		if f, err := openHouse(content, files...); err != nil || len(f.Map.Floors()) != want {
			t.Errorf("not %d floors, or the error %v", want, err)
		}
	}
}
