package native_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/native"
)

func load(content string) (*grid.Map, error) {
	return native.Load(maptest.FS("m.json", content), "m.json")
}

// The file must never be edited: users have files like it.
func TestVersion1OpensWhole(t *testing.T) {
	got, err := native.Load(os.DirFS("testdata"), "version1.json")
	if err != nil {
		t.Fatal(err)
	}
	want := maptest.Must(grid.FromPalette(5, 3, []grid.Terrain{
		{Name: "deep water", Char: '≈', Cost: 2.5, Blocked: true}, {Name: "fog", Char: 'f', Opaque: true},
		{Name: `"`, Char: '"', Cost: 0.001}, {Name: "swamp", Char: '9', Cost: 1000}, {Name: "fire", Char: '🔥', Cost: 12.345},
		grid.Floor, grid.Rock, {Name: "3", Char: '3', Cost: 3},
	}, []uint8{5, 5, 6, 0, 0, 5, 7, 1, 0, 5, 2, 3, 5, 6, 5}))
	maptest.Check(errors.Join(
		want.SetWall(image.Pt(0, 0), grid.North, grid.Wall{}),
		want.SetWall(image.Pt(0, 0), grid.East, grid.Ledge.WithHeight(2)),
		want.SetWall(image.Pt(0, 1), grid.West, grid.Wall{}.WithOneWay(true)),
		want.SetWall(image.Pt(1, 1), grid.South, grid.Curtain),
		want.SetWall(image.Pt(2, 2), grid.North, grid.Wall{}.WithHeight(9).WithSolid(true).WithOneWay(true)),
		want.SetWall(image.Pt(4, 2), grid.East, grid.Fence),
		want.SetStart(image.Pt(0, 0)),
		want.SetGoals(image.Pt(4, 2), image.Pt(3, 0), image.Pt(4, 1), image.Pt(0, 0)),
		want.SetFrame(grid.Frame{OriginX: -10.5, OriginY: 0.1, CellWidth: 0.05, CellHeight: 0.25, Unit: "m", YUp: true}),
	))
	want.SetMeta([]byte(`{"title": "Every feature", "big": 12345678901234567890, "list": [null, 1.50]}`))
	maptest.WantSame(t, got, want)
}

func TestShortFormsInAnyOrder(t *testing.T) {
	m, err := load(`{"frame": {"cell_size": 16}, "goals": [[2.0, 0]], "rows": ["G~\u002e"], "terrains": {"~": {}}, "waysight": 1}`)
	maptest.WantCells(t, m, err, "...")
	if f, _ := m.Frame(); f != (grid.Frame{CellWidth: 16, CellHeight: 16}) {
		t.Errorf("frame %+v", f)
	}
	if want := []image.Point{{2, 0}, {0, 0}}; !slices.Equal(m.Goals(), want) {
		t.Errorf("goals %v, want %v", m.Goals(), want)
	}
}

func TestBadFiles(t *testing.T) {
	const start = `{"waysight": 1, "rows": ["S.", ".."],` + "\n"
	const wall = start + `"walls": [{"at": [0, 0], "side": "east"`
	for content, want := range map[string]string{
		`{"rows": ["."]}`:                                     `needs the key "waysight"`,
		`{"waysight": 1}`:                                     `needs the key "rows"`,
		`{"floors": 2, "waysight": 3}`:                        "1:27: the file is of version 3",
		`{"waysight": 0, "rows": ["."]}`:                      "no version 0",
		`{"waysight": "1", "rows": ["."]}`:                    "expected a whole number",
		`{"waysight": 1, "rows": []}`:                         "no cells",
		`{"waysight": 1, "rows": null}`:                       "1:25: expected an array, not null",
		`{"waysight": 1, "rows": ["..","."]}`:                 "1:33: cell 1,1: the row has 1 cells",
		`{"waysight": 1, "rows": [".é"]}`:                     "1:28: cell 1,0: unknown character 'é'",
		`{"waysight": 1, "rows": ["."]} {}`:                   "expected the end of the file",
		`{"waysight": 1, "rows": ["."],}`:                     "expected a key",
		`{"waysight": 1, "rows": ["."`:                        "the file ends",
		"{\"waysight\": 1, \"rows\": [\"\xe9\"]}":             "not UTF-8",
		start + `"rows": ["."]}`:                              `2:1: the key "rows" is given twice`,
		start + `"Walls": []}`:                                `2:1: unknown key "Walls": write it as "walls"`,
		start + `"wall": []}`:                                 `unknown key "wall"`,
		start + `"start": null}`:                              "not null",
		start + `"start": [0.5, 0]}`:                          "2:11: expected a whole number, not 0.5",
		start + `"start": [0, 0, 0]}`:                         "two numbers",
		start + `"start": [1, 0]}`:                            "the rows have an S at 0,0",
		start + `"goals": [[4294967296, 0]]}`:                 "out of range",
		start + `"goals": [[0, 0], [2, 0]]}`:                  "2:19: goal 2,0 is outside the map",
		start + `"frame": {}}`:                                `needs the key "cell_size"`,
		start + `"frame": {"cell_size": 0}}`:                  "not above 0",
		start + `"terrains": {"ab": {}}}`:                     "the one character",
		start + `"terrains": {"\n": {}}}`:                     "2:14:",
		start + `"terrains": {"\ud83d": {}}}`:                 "half of a character",
		start + `"terrains": {"a": {}, "\u0061": {}}}`:        "given twice",
		start + `"terrains": {"a": {}, "b": {"name": "a"}}}`:  `two terrains are named "a"`,
		start + `"terrains": {"a": {"name": "floor"}}}`:       "another terrain has that name",
		start + `"terrains": {"a": {"name": ""}}}`:            "cannot be empty",
		start + `"terrains": {"a": {"cost": 0}}}`:             "2:28: cost 0 is not between",
		start + `"terrains": {"a": {"cost": -1}}}`:            "cost -1",
		start + `"terrains": {"a": {"cost": NaN}}}`:           "not NaN",
		start + `"terrains": {"a": {"blocked": 1}}}`:          "expected true or false",
		start + `"walls": [{"at": [0, 0]}]}`:                  `a wall needs the key "side"`,
		start + `"walls": [{"at": [0, 2], "side": "north"}]}`: "outside the map",
		start + `"walls": [{"at": [0, 0], "side": "up"}]}`:    `side "up"`,
		wall + `, "height": 10}]}`:                            "height 10",
		wall + `, "height": 1.5}]}`:                           "whole number",
		wall + `, "side": "west"}]}`:                          "given twice",
		wall + `}, {"at": [1, 0], "side": "west"}]}`:          "2:43: two walls on one edge",
		start + `"meta": ` + strings.Repeat("[", 5000):        "nesting is too large",
	} {
		_, err := load(content)
		maptest.WantError(t, err, want)
	}
}

func randomMap(rng *rand.Rand, layout grid.Layout) *grid.Map {
	terrains := []grid.Terrain{grid.Floor, grid.Rock, {Char: '5', Cost: 5}}
	for i, char := range []rune{'"', '\\', 'S', 'G', '.', '#', '7', ' ', '\u2028', '🔥', '\ufffd', 0} {
		terrains = append(terrains, grid.Terrain{
			Name: fmt.Sprint("<\n\"", i), Char: char, Cost: float64(1+rng.IntN(1e6)) / 1000, Blocked: rng.IntN(2) == 0, Opaque: rng.IntN(2) == 0,
		})
	}
	terrains = terrains[:3+rng.IntN(2)*(len(terrains)-3)]
	rng.Shuffle(len(terrains), func(i, j int) { terrains[i], terrains[j] = terrains[j], terrains[i] })
	m := maptest.Random(rng, 1+rng.IntN(6), 1+rng.IntN(6), terrains[:1+rng.IntN(len(terrains))]...)
	m = maptest.Must(m.WithLayout(layout))
	for range rng.IntN(20) {
		w := grid.Wall{}.WithHeight(rng.IntN(10)).WithSolid(rng.IntN(2) == 0).WithOpaque(rng.IntN(2) == 0).WithOneWay(rng.IntN(2) == 0)
		maptest.Check(m.SetWall(maptest.Point(rng, m), maptest.Side(rng, m), w))
	}
	for range rng.IntN(4) {
		maptest.Check(m.SetGoals(append(m.Goals(), maptest.Point(rng, m))...))
		maptest.Check(m.SetStart(maptest.Point(rng, m)))
	}
	if rng.IntN(2) == 0 {
		f := grid.Frame{
			OriginX: rng.NormFloat64() * 1e25, OriginY: rng.NormFloat64() * 1e-9, CellWidth: rng.Float64(), CellHeight: 16,
			Unit: []string{"", "µm"}[rng.IntN(2)], YUp: rng.IntN(2) == 0,
		}
		if layout.Hex() && rng.IntN(2) == 0 {
			f.HexSide = f.CellWidth * rng.Float64()
		}
		maptest.Check(m.SetFrame(f))
	}
	m.SetMeta([]byte([]string{"", "null", `{"a": 1, "a": [1e999, "\ud800"]}`}[rng.IntN(3)]))
	return m
}

func wantRoundTrip(t *testing.T, m *grid.Map) {
	t.Helper()
	var file strings.Builder
	if err := native.Write(&file, m); err != nil || !json.Valid([]byte(file.String())) {
		t.Fatalf("%v\n%s", err, &file)
	}
	back, err := load(file.String())
	if err != nil {
		t.Fatalf("%v\n%s", err, &file)
	}
	if m.Floors() == nil {
		maptest.WantSame(t, back, m)
	} else if !back.Equal(m) || !slices.Equal(ownTerrains(back), ownTerrains(m)) || string(back.Meta()) != string(m.Meta()) {
		t.Fatalf("another map came back from\n%s", &file)
	}
}

// ownTerrains leaves out the one between floors, whose place in the list is not kept.
func ownTerrains(m *grid.Map) []grid.Terrain {
	return slices.DeleteFunc(m.Terrains(), func(t grid.Terrain) bool { return t.Name == "between floors" })
}

func TestRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		wantRoundTrip(t, randomMap(rng, grid.Square))
	}
}

func TestEncodeRefusesWhatWouldNotReadBack(t *testing.T) {
	for _, meta := range []string{"{", "1, 2", " ", strings.Repeat("[", 1000) + "1" + strings.Repeat("]", 1000)} {
		m := maptest.Must(grid.New(1, 1))
		if m.SetMeta([]byte(meta)); native.Write(io.Discard, m) == nil {
			t.Errorf("wrote the meta %.20q", meta)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(string(maptest.Must(os.ReadFile("testdata/version1.json"))))
	f.Add(string(maptest.Must(os.ReadFile("testdata/version2.json"))))
	f.Add(`{"waysight":1,"rows":["S1"],"frame":{"cell_size":1},"meta":[]}`)
	f.Fuzz(func(t *testing.T, content string) {
		if m, err := load(content); maptest.WantOutcome(t, m, err) {
			wantRoundTrip(t, m)
		}
	})
}
