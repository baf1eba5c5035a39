package tiled_test

import (
	"errors"
	"fmt"
	"image"
	"log"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/tiled"
)

// plain is a map with no tiles.
func plain(width, height int) string { return tmx(width, height) }

// world takes each map's name, x and y by turns.
func world(places ...any) string {
	return `{"maps": [` + strings.TrimSuffix(fmt.Sprintf(strings.Repeat(`{"fileName": %q, "x": %v, "y": %v},`, len(places)/3), places...), ",") + `]}`
}

func TestWorld(t *testing.T) {
	// The same id is another tile in b, and its objects reach beyond it.
	b := strings.Replace(tmx(2, 2, layer("a", 2, 1, 6, 1),
		objects("walls", `<object name="fence" width="2" height="16"/><object x="20" y="20" width="99" height="99"/>`)), `firstgid="1"`, `firstgid="2"`, 1)
	m, report, err := load(world("a.tmx", 100, 0, "sub/../b.tmx", 132, 0, "a.tmx", 180, -16), tiled.Options{},
		"maps/a.tmx", tmx(2, 1, layer("a", 2, 1)), "maps/b.tmx", b)
	maptest.WantCells(t, m, err, "xxxxx#./#...xxx/xx3#xxx")
	if f, _ := m.Frame(); f.OriginX != 100 || f.OriginY != -16 || m.At(image.Pt(0, 0)).Name != "void" {
		t.Errorf("the frame is %+v, and the gap %+v", f, m.At(image.Pt(0, 0)))
	}
	if got := fmt.Sprint(thinWalls(t, m), report.Objects[0].Cell, report.Layers, report.Warnings); got != "1,1e(2,1) [{a tiles false} {walls objects true}] []" {
		t.Errorf("got %s", got)
	}
}

func TestWorldPatterns(t *testing.T) {
	m, _, err := load(`{"patterns": [{"regexp": "^r(-?\\d+)_(\\d+)\\.tmx", "multiplierX": 32, "multiplierY": -16, "offsetX": 8}], "type": "world"}`, tiled.Options{},
		"maps/r-1_0.tmx", plain(2, 1), "maps/r00_1.tmx", tmx(2, 1, layer("a", 2, 1)), "maps/other.tmx", "", "maps/r0_1.tmx.meta", "guid: 1", "maps/r5_5.tmx/x", "")
	maptest.WantCells(t, m, err, "xx#./..xx")
	if f, _ := m.Frame(); f.OriginX != -24 || f.OriginY != -16 {
		t.Errorf("frame %+v", f)
	}
}

func TestWorldsThatOverlapOrLieAskew(t *testing.T) {
	m, report, err := load(world("a.tmx", 0, 0, "b.tmx", 19, 0), tiled.Options{}, "maps/a.tmx", tmx(2, 1, layer("a", 1, 2)), "maps/b.tmx", plain(2, 1))
	maptest.WantCells(t, m, err, ".#.")
	maptest.WantMessage(t, report.Warnings, `moved to the nearest cell: "b.tmx"`)

	iso := strings.NewReplacer("orthogonal", "isometric", `tilewidth="16"`, `tilewidth="32"`).Replace
	m, _, err = load(world("a.tmx", 0, 0, "b.tmx", 16, 16), tiled.Options{}, "maps/a.tmx", iso(plain(2, 1)), "maps/b.tmx", iso(plain(1, 2)))
	maptest.WantCells(t, m, err, ".../xx.")
}

func TestBadWorlds(t *testing.T) {
	for content, want := range map[string]string{
		`{"type": "world"}`:                                               "the world lists no maps",
		world("lost.tmx", 0, 0):                                           `m.tmx:1:11: cannot open the map "lost.tmx"`,
		world("a.tmx", `"left"`, 0):                                       "x must be a number",
		world("a.tmx", 0, 0, "fine.tmx", 16, 0):                           `fine.tmx:1:1: the maps of a world must share one grid`,
		`{"type": "world", "maps": [{"fileName": "m.tmx"}]}`:              `holds a "world"`,
		world("m.tmx", 0, 0):                                              "needs a tilewidth",
		`{"patterns": [{"regexp": "(a)"}]}`:                               "it needs two groups",
		`{"patterns": [{"regexp": "(?=a)(.)(.)"}]}`:                       "unsupported Perl syntax",
		`{"patterns": [{"regexp": "` + strings.Repeat("a", 5000) + `"}]}`: "too large",
		`{"patterns": [{"regexp": "(a)(.)tmx"}]}`:                         `the x in "a.tmx" must be a number`,
	} {
		_, _, err := load(content, tiled.Options{}, "maps/a.tmx", plain(1, 1), "maps/fine.tmx", strings.ReplaceAll(plain(1, 1), "16", "8"))
		maptest.WantError(t, err, want)
	}
}

func TestAFarFlungWorldTakesNoMemory(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, _, err := load(world("a.tmx", 0, 0, "a.tmx", 200000, 200000), tiled.Options{}, "maps/a.tmx", plain(1, 1))
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, grid.ErrTooLarge) || taken > 1<<20 {
		t.Errorf("%v, after taking %d bytes", err, taken)
	}
}

func ExampleLoad_world() {
	files := fstest.MapFS{
		"room.tmx": {Data: []byte(`<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16"/>`)},
		"town.world": {Data: []byte(`{"maps": [
			{"fileName": "room.tmx", "x": 0, "y": 0},
			{"fileName": "room.tmx", "x": 48, "y": 0}]}`)},
	}
	m, _, err := tiled.Load(files, "town.world", tiled.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Bounds(), m.At(m.CellAt(40, 8)).Name, m.At(m.CellAt(56, 8)).Blocked)
	// Output: (0,0)-(5,2) void false
}
