package native_test

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/native"
)

// The file must never be edited: users have files like it.
func TestVersion2OpensWhole(t *testing.T) {
	got, err := native.Load(os.DirFS("testdata"), "version2.json")
	if err != nil {
		t.Fatal(err)
	}
	floor := func(rows ...string) *grid.Map {
		return maptest.Must(maptest.Must(grid.FromRows(rows, grid.Terrain{Name: "water", Char: '≈', Cost: 2.5})).WithLayout(grid.HexOddR))
	}
	ground, cellar := floor("..#", ".3≈"), floor("≈.")
	maptest.Check(errors.Join(
		ground.SetFrame(grid.Frame{CellWidth: 8, CellHeight: 8}),
		ground.SetWall(image.Pt(0, 0), grid.SouthEast, grid.Ledge.WithHeight(2)),
		ground.SetWall(image.Pt(1, 1), grid.SouthWest, grid.Wall{}),
		cellar.SetFrame(grid.Frame{OriginX: -1.5, CellWidth: 28, CellHeight: 32, HexSide: 14, Unit: "px", YUp: true}),
		cellar.SetWall(image.Pt(1, 0), grid.NorthWest, grid.Wall{}.WithSolid(true)),
		cellar.SetWall(image.Pt(0, 0), grid.East, grid.Wall{}),
	))
	want := maptest.Must(grid.JoinFloors(grid.Floorplan{Name: "ground", Map: ground}, grid.Floorplan{Name: "cellar: east", Map: cellar}))
	maptest.Check(errors.Join(
		want.AddLink(grid.Link{From: image.Pt(2, 1), To: image.Pt(0, 4), Cost: 1.5, Name: "stairs"}),
		want.AddLink(grid.Link{From: image.Pt(1, 4), To: image.Pt(0, 0), OneWay: true}),
		want.SetStart(image.Pt(0, 0)),
		want.SetGoals(image.Pt(1, 1), image.Pt(0, 1), image.Pt(1, 4)),
	))
	want.SetMeta([]byte(`{"title": "Every feature of version 2"}`))
	maptest.WantSame(t, got, want)
}

func TestVersion2IsWrittenOnlyWhenNeeded(t *testing.T) {
	linked := maptest.Rows(grid.Square, "..")
	maptest.Check(linked.AddLink(grid.Link{To: image.Pt(1, 0), Cost: 2, OneWay: true, Name: "<chute>"}))
	unlinked := linked.Clone()
	unlinked.RemoveLink(image.Pt(0, 0), image.Pt(1, 0))
	const rows = `"rows": [ ".." ]`
	for m, want := range map[*grid.Map]string{
		unlinked:                         `1, ` + rows,
		maptest.Rows(grid.HexOddQ, ".."): `2, "layout": "hex-odd-q", ` + rows,
		linked:                           `2, ` + rows + `, "links": [ {"from": [0, 0], "to": [1, 0], "cost": 2, "one_way": true, "name": "<chute>"} ]`,
		maptest.Join(maptest.Rows(grid.Square, "S.")): `2, "floors": [ { "name": "0", ` + rows + ` } ], "start": "0:0,0"`,
	} {
		var file strings.Builder
		maptest.Check(native.Write(&file, m))
		if got := strings.Join(strings.Fields(file.String()), " "); got != `{ "waysight": `+want+" }" {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestBadFilesOfVersion2(t *testing.T) {
	const (
		old    = `{"waysight": 1, "rows": [".."],` + "\n"
		plain  = `{"waysight": 2, "rows": [".."],` + "\n"
		floors = `{"waysight": 2, "floors": [{"name": "a", "rows": ["..."]},` + "\n"
		links  = floors + `{"name": "b", "rows": ["."]}], "links": [` + "\n"
	)
	for _, c := range [][2]string{
		{old + `"layout": "square"}`, `2:1: the key "layout" is not in version 1: write "waysight": 2`},
		{old + `"links": []}`, `write "waysight": 2`},
		{old + `"frame": {"hex_side": 1}}`, `2:11: the key "hex_side" is not in version 1`},
		{old + `"start": "a:0,0"}`, "expected an array"},
		{`{"waysight": 1, "floors": []}`, `write "waysight": 2`},
		{`{"waysight": 2}`, `the file needs the key "rows" or "floors"`},
		{`{"waysight": 2, "floors": []}`, "1:27: there are no floors"},
		{plain + `"floors": []}`, `2:11: the file can have "rows" or "floors", but not both`},
		{plain + `"layout": "hex"}`, `2:11: layout "hex" is not square, hex-odd-r`},
		{plain + `"frame": {"cell_size": 2, "hex_side": 1}}`, "2:10: frame: a hexagon's side is given"},
		{plain + `"walls": [{"at": [0, 0], "side": "northeast"}]}`, "is not north, east, south or west"},
		{plain + `"layout": "hex-odd-r", "walls": [{"at": [0, 0], "side": "north"}]}`, `2:57: side "north" is not northeast, east,`},
		{plain + `"start": "a:0,0"}`, "has no floors"},
		{floors + `{"rows": ["."]}]}`, `2:1: a floor needs the key "name"`},
		{floors + `{"name": "", "rows": ["."]}]}`, "2:10: a floor's name cannot be empty"},
		{floors + `{"name": "a", "rows": ["."]}]}`, `2:1: two floors are named "a"`},
		{floors + `{"name": "b"}]}`, `floor "b": a floor needs the key "rows" or "file"`},
		{floors + `{"name": "b", "rows": ["."], "file": "b"}]}`, "not both"},
		{floors + `{"name": "b", "rows": ["."], "options": {}}]}`, `floor "b": "options" say how`},
		{floors + `{"terrains": {}, "name": "b"}]}`, `2:2: floor "b": unknown key "terrains"`},
		{floors + `{"name": "b", "rows": [".~"]}]}`, `2:26: floor "b": cell 1,0: unknown character '~'`},
		{floors + `{"name": "b", "rows": ["."], "walls": [{"at": [1, 0], "side": "east"}]}]}`, `floor "b": wall at 1,0 is outside`},
		{floors + `{"name": "b", "rows": ["."], "frame": {"cell_size": 0}}]}`, `2:39: floor "b": frame: cell size`},
		{floors + `null]}`, "2:1: expected an object"},
		{links + `{"from": "a:0,0"}]}`, `3:1: a link needs the key "to"`},
		{links + `{"from": "c:0,0"}]}`, `3:10: "c:0,0" is outside the map, whose floors are`},
		{links + `{"from": "b:1,0"}]}`, "that floor is 1×1"},
		{links + `{"from": "0,0"}]}`, `3:10: the point "0,0" is not`},
		{links + `{"from": "a:0,0,0"}]}`, "is not [x, y]"},
		{links + `{"from": [0, 0], "to": [0, 1]}]}`, "3:1: link to 0,1 is outside"},
		{links + `{"from": [0, 0], "to": "a:0,0"}]}`, "one cell"},
		{links + `{"from": [0, 0], "to": [1, 0], "cost": -1}]}`, "cost -1"},
		{links + `{"from": [0, 0], "to": [1, 0]}, {"from": [1, 0], "to": [0, 0], "one_way": true}]}`, "3:33: link from"},
	} {
		_, err := load(c[0])
		maptest.WantError(t, err, c[1])
	}
}

func TestAFloorsFileIsNotOpened(t *testing.T) {
	_, err := native.Load(maptest.FS("m", `{"waysight": 2, "floors": [{"name": "a", "file": "a"}]}`, "a", "."), "m")
	if maptest.WantError(t, err, `1:50: floor "a"`); !errors.Is(err, diag.ErrUnsupported) {
		t.Errorf("%v is not diag.ErrUnsupported", err)
	}
}

var oddNames = []string{"a", "a:1,2", ":", " ", "\"\\\n", "<b>", "🔥\u2028", "a/b", "\x00", "between floors"}

// randomFloors joins some maps, one of which may have floors itself, and edits the whole.
func randomFloors(rng *rand.Rand, layout grid.Layout, depth int) *grid.Map {
	var floors []grid.Floorplan
	for i, name := range rng.Perm(len(oddNames))[:1+rng.IntN(3)] {
		floor := grid.Floorplan{Name: oddNames[name], Map: randomMap(rng, layout)}
		if i == 0 && depth > 0 {
			floor = grid.Floorplan{Name: fmt.Sprint(floor.Name, depth), Map: randomFloors(rng, layout, depth-1)}
		}
		floors = append(floors, floor)
	}
	m := maptest.Must(grid.JoinFloors(floors...))
	for range rng.IntN(3) {
		maptest.Check(m.Set(maptest.Point(rng, m), []grid.Terrain{{Name: "late"}, {Char: '4', Cost: 4}}[rng.IntN(2)]))
	}
	return m
}

func TestRoundTripOfVersion2(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for i := range 1500 {
		layout := maptest.Layouts[i%len(maptest.Layouts)]
		m := randomMap(rng, layout)
		if i%3 > 0 {
			m = randomFloors(rng, layout, i%3-1)
		}
		for range rng.IntN(8) {
			l := grid.Link{From: maptest.Point(rng, m), To: maptest.Point(rng, m), OneWay: rng.IntN(2) == 0}
			if rng.IntN(2) == 0 {
				l.Cost, l.Name = 1000*rng.Float64(), oddNames[rng.IntN(len(oddNames))]
			}
			if l.From != l.To {
				maptest.Check(m.SetLink(l))
			}
		}
		wantRoundTrip(t, m)
	}
}
