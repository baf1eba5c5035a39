package mapfile_test

import (
	"bytes"
	"errors"
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile"
)

var written = []mapfile.Format{mapfile.Native, mapfile.Text, mapfile.Maze, mapfile.MovingAI, mapfile.PNG}

func roundTrip(t *testing.T, m *grid.Map, opts mapfile.SaveOptions) (*grid.Map, error) {
	t.Helper()
	var file bytes.Buffer
	if err := mapfile.Write(&file, m, opts); err != nil {
		if _, isLoss := errors.AsType[*mapfile.LossError](err); !isLoss || file.Len() > 0 || opts.Force {
			t.Fatalf("%s: %v, after %d bytes", opts.Format, err, file.Len())
		}
		return nil, err
	}
	back, err := mapfile.Read(&file, "m", mapfile.Options{})
	if err != nil || back.Format != opts.Format {
		t.Fatalf("%s reads back as %s, with the error %v", opts.Format, back.Format, err)
	}
	return back.Map, nil
}

// wantKeptOrRefused checks that each format keeps all of m, or says that it cannot.
func wantKeptOrRefused(t *testing.T, m *grid.Map) {
	t.Helper()
	for _, format := range written {
		back, err := roundTrip(t, m, mapfile.SaveOptions{Format: format})
		if err != nil {
			_, _ = roundTrip(t, m, mapfile.SaveOptions{Format: format, Force: true})
			continue
		}
		start, marked := m.Start()
		startBack, _ := back.Start()
		if back.Layout() != m.Layout() || back.LinkCount() != m.LinkCount() || len(back.Floors()) != len(m.Floors()) ||
			maptest.Draw(back) != maptest.Draw(m) || !slices.Equal(slices.Collect(back.Walls()), slices.Collect(m.Walls())) ||
			marked && start != startBack || len(m.Goals()) > 0 && !slices.Equal(m.Goals(), back.Goals()) {
			t.Fatalf("%s silently changed %s", format, maptest.Draw(m))
		}
	}
}

// suited returns a random map of what a format can hold.
func suited(rng *rand.Rand, format mapfile.Format, width, height int) *grid.Map {
	terrains := map[mapfile.Format][]grid.Terrain{
		mapfile.Text:     {grid.Floor, grid.Rock, {Char: '1'}, {Char: '7', Cost: 7}},
		mapfile.Maze:     {grid.Floor},
		mapfile.MovingAI: {grid.Floor, grid.Rock, {Name: "water", Char: 'W', Blocked: true}},
		mapfile.PNG:      {grid.Floor, grid.Rock},
	}
	m := maptest.Random(rng, width, height, terrains[format]...)
	// A terrain that no cell has would be lost.
	maptest.Check(m.Set(image.Point{}, terrains[format][len(terrains[format])-1]))
	if format == mapfile.Maze {
		for range rng.IntN(4 * width * height) {
			maptest.Check(m.SetWall(maptest.Point(rng, m), grid.Dir(rng.IntN(4)), grid.Wall{}))
		}
		maptest.Check(m.SetFrame(grid.Frame{OriginX: -0.5, OriginY: -0.5, CellWidth: 1, CellHeight: 1, Unit: "cell", YUp: true}))
	}
	if start, goal := maptest.Point(rng, m), maptest.Point(rng, m); format == mapfile.Maze || format == mapfile.Text && start != goal {
		maptest.Check(errors.Join(m.Set(start, grid.Floor), m.Set(goal, grid.Floor), m.SetStart(start), m.SetGoals(goal)))
	}
	return m
}

func TestWhatIsWrittenReadsBackEqual(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 60 {
		for _, format := range written[1:] {
			m := suited(rng, format, 1+rng.IntN(9), 1+rng.IntN(9))
			if back, err := roundTrip(t, m, mapfile.SaveOptions{Format: format}); err != nil || !back.Equal(m) {
				t.Fatalf("%s changed %s, or gave the error %v", format, maptest.Draw(m), err)
			}
			wantKeptOrRefused(t, m)
		}
	}
}

func TestLossesAreNamed(t *testing.T) {
	for _, c := range []struct {
		format     mapfile.Format
		more, want string
	}{
		{mapfile.Text, `"walls": [{"at": [0, 0], "side": "north"}], "meta": 1`, "1 wall, the meta"},
		{mapfile.Text, `"goals": [[1, 0], [0, 0]]`, "the order of the goals"},
		{mapfile.Text, `"start": [0, 0], "goals": [[0, 0]]`, "1 goal"},
		{mapfile.Text, `"terrains": {".": {"name": "floor", "opaque": true}, "~": {}}`, `the terrains "floor", "~"`},
		{mapfile.Maze, `"walls": [{"at": [0, 0], "side": "east", "height": 2}], "frame": {"cell_size": 1}`, "the height or flags of 1 wall, the frame"},
		{mapfile.MovingAI, `"start": [0, 0]`, "the start"},
		{mapfile.PNG, `"terrains": {".": {"cost": 2}}`, `the terrain "."`},
	} {
		f := maptest.Must(open("m", `{"waysight": 1, "rows": [".."], `+c.more+"}", mapfile.Options{}))
		if _, err := roundTrip(t, f.Map, mapfile.SaveOptions{Format: c.format}); err == nil || !strings.Contains(err.Error(), "lose "+c.want+":") {
			t.Errorf("%s: got %v, want the loss of %s", c.more, err, c.want)
		}
	}
}

func TestOnlyNativeHoldsHexesLinksAndFloors(t *testing.T) {
	for content, want := range map[string]string{
		`{"waysight": 2, "rows": [".."], "layout": "hex-odd-r"}`:                          "the layout hex-odd-r",
		`{"waysight": 2, "rows": [".."], "links": [{"from": [0, 0], "to": [1, 0]}]}`:      "1 link",
		house("", "a", `"rows": [".."]`):                                                  "1 floor",
		house("", "a", `"rows": ["."]`, "b", `"rows": [".."], "frame": {"cell_size": 2}`): "2 floors, the frame",
	} {
		m := maptest.Must(open("m", content, mapfile.Options{})).Map
		for _, format := range written[1:] {
			if _, err := roundTrip(t, m, mapfile.SaveOptions{Format: format}); err == nil || !strings.Contains(err.Error(), "lose "+want+":") {
				t.Errorf("%s: got %v, want the loss of %s", format, err, want)
			}
		}
	}
}

// canStep reports whether two open cells share a side that has no wall.
func canStep(m *grid.Map, from, to image.Point) bool {
	for side, neighbor := range m.Layout().Neighbors(from) {
		if _, walled := m.Wall(from, side); neighbor == to {
			return !walled && !m.At(from).Blocked && !m.At(to).Blocked
		}
	}
	return false
}

func TestForcedFloorsAndHexesKeepTheirStraightSteps(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for i := range 200 {
		format, layout := written[1+i%4], maptest.Layouts[i%5]
		floor := func() *grid.Map {
			return maptest.Must(maptest.Random(rng, 1+rng.IntN(5), 1+rng.IntN(5), grid.Rock, grid.Floor, grid.Terrain{Char: '1'}).WithLayout(layout))
		}
		m := maptest.Join(floor(), floor())
		for j := 0; j < 10 && format == mapfile.Maze; j++ {
			maptest.Check(m.SetWall(maptest.Point(rng, m), maptest.Side(rng, m), grid.Wall{}))
		}
		back := maptest.Must(roundTrip(t, m, mapfile.SaveOptions{Format: format, Force: true}))
		for from := range lattice.Points(m.Bounds()) {
			for _, to := range grid.Square.Neighbors(from) {
				if canStep(back, from, to) != canStep(m, from, to) {
					t.Fatalf("%s changed the step from %v to %v of the %v map %s", format, from, to, layout, maptest.Draw(m))
				}
			}
		}
	}
}

func TestForceKeepsWhatItCan(t *testing.T) {
	m := maptest.Must(grid.FromRows([]string{"#~m."}, grid.Terrain{Char: '~', Blocked: true}, grid.Terrain{Char: 'm', Cost: 2.6}))
	for format, want := range map[mapfile.Format]string{mapfile.Text: "##3.", mapfile.MovingAI: "#x..", mapfile.PNG: "##..", mapfile.Maze: "...."} {
		back, err := roundTrip(t, m, mapfile.SaveOptions{Format: format, Force: true})
		if maptest.WantCells(t, back, err, want); format == mapfile.Maze && back.WallCount() != 7 {
			t.Errorf("%d walls stand round the blocked cells", back.WallCount())
		}
	}
}

func TestSave(t *testing.T) {
	t.Chdir(t.TempDir())
	m := maptest.Must(grid.New(2, 2))
	for i, name := range []string{"m.json", "m.TXT", "m.maze", "m.map", "m.png"} {
		maptest.Check(mapfile.Save(name, m, mapfile.SaveOptions{}))
		if f, err := mapfile.Open(name, mapfile.Options{}); err != nil || f.Format != written[i] {
			t.Errorf("%s: format %s, error %v", name, f.Format, err)
		}
	}
	m.SetMeta([]byte("not JSON"))
	before := maptest.Must(os.ReadFile("m.json"))
	for _, name := range []string{"m.json", "m.txt", "m.tmx", "m.bmp", "m.num", "m"} {
		for _, m := range []*grid.Map{m, nil, {}} {
			if mapfile.Save(name, m, mapfile.SaveOptions{}) == nil {
				t.Errorf("wrote %s", name)
			}
		}
	}
	if !bytes.Equal(before, maptest.Must(os.ReadFile("m.json"))) || len(maptest.Must(os.ReadDir("."))) != len(written) {
		t.Error("a failure changed the folder")
	}
}
