package mapfile_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/testenv"
	"github.com/waysight/waysight/mapfile"
)

func openSample(t *testing.T, name string, opts mapfile.Options) *grid.Map {
	t.Helper()
	f, err := mapfile.Open(testenv.Shared(t, "corpus", name), opts)
	if err != nil {
		t.Fatal(err)
	}
	return f.Map
}

// refusal returns what the error for a sample must say, or "" if it is a map.
func refusal(name string) string {
	switch base, ending := filepath.Base(name), filepath.Ext(name); {
	case base == "1x1.map":
		return "the file is empty"
	case base == "Test_file_for_API_showing_all_features.ldtk":
		return "choose with Options.Layer"
	case base == "externEnums.txt":
		return "unknown character"
	case base == "tileset.json" || ending == ".tsx" || ending == ".tx":
		return "expected a Tiled map"
	case ending == ".ldtkl":
		return "open the project"
	case ending == ".scen":
		return "scenario, not a map"
	}
	return ""
}

func TestCorpusLoadsOrIsRefused(t *testing.T) {
	folders := map[string][]mapfile.Format{
		"ldtk": {mapfile.LDtk}, "mazes": {mapfile.Maze}, "movingai": {mapfile.MovingAI}, "tiled": {mapfile.Tiled},
		"ros": {mapfile.ROS, mapfile.PGM, mapfile.PNG, mapfile.BMP},
	}
	corpus, loaded := os.DirFS(testenv.Shared(t, "corpus")), 0
	maptest.Check(fs.WalkDir(corpus, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == "README.md" || strings.HasPrefix(entry.Name(), "LICENSE") {
			return err
		}
		f, err := mapfile.OpenFS(corpus, name, mapfile.Options{})
		if want := refusal(name); want != "" {
			maptest.WantError(t, err, want)
			return nil
		}
		if folder, _, _ := strings.Cut(name, "/"); err != nil || !slices.Contains(folders[folder], f.Format) {
			t.Fatalf("%s: format %q, error %v", name, f.Format, err)
		}
		var file bytes.Buffer
		maptest.Check(mapfile.Write(&file, f.Map, mapfile.SaveOptions{}))
		maptest.WantSame(t, maptest.Must(mapfile.Read(&file, name, mapfile.Options{})).Map, f.Map)
		loaded++
		return nil
	}))
	if loaded < 100 {
		t.Errorf("only %d samples were loaded", loaded)
	}
}

func TestCorpusTwins(t *testing.T) {
	twins := map[string][]string{
		"tiled/rs-tiled/tiled_%s.tmx":                             {"csv", "base64_external", "base64_gzip", "base64_zlib", "base64_zstandard"},
		"tiled/pytiled/layer_tests/%s/map.json":                   {"all_layer_types", "b64_gzip", "b64_zstd"},
		"tiled/pytiled/layer_tests/infinite_map/map.%s":           {"json", "tmx"},
		"tiled/pytiled/map_tests/external_tileset_dif_dir/map.%s": {"json", "tmx"},
		"ros/nav2_map_server/testmap.%s":                          {"png", "bmp", "pgm"},
	}
	for _, maze := range []string{"1stworld", "japan2007ef", "long", "map-y7", "minimaze"} {
		maptest.WantSame(t, openSample(t, "mazes/maze_tool/text/"+maze+".txt", mapfile.Options{}),
			openSample(t, "mazes/maze_tool/binary/"+maze+".maz", mapfile.Options{}))
	}
	for pattern, names := range twins {
		var opts mapfile.Options
		if strings.HasPrefix(pattern, "tiled") && !strings.Contains(pattern, "map_tests") {
			opts.SolidLayers = []string{"Tile Layer 1"}
		}
		for _, name := range names {
			maptest.WantSame(t, openSample(t, fmt.Sprintf(pattern, name), opts), openSample(t, fmt.Sprintf(pattern, names[0]), opts))
		}
	}
}

func TestCorpusCounts(t *testing.T) {
	firstLayer := mapfile.Options{SolidLayers: []string{"Tile Layer 1"}}
	for _, c := range []struct {
		name string
		opts mapfile.Options
		want map[string]int
	}{
		{"tiled/rs-tiled/tiled_csv.tmx", firstLayer, map[string]int{"rock": 161}},
		{"tiled/rs-tiled/tiled_xml.tmx", firstLayer, map[string]int{"rock": 70}},
		{"ros/nav2_bringup/tb3_sandbox.yaml", mapfile.Options{}, map[string]int{"floor": 7903, "rock": 870, "unknown": 138683}},
		{"ros/nav2_bringup/depot.yaml", mapfile.Options{}, map[string]int{"floor": 179481, "rock": 5947, "unknown": 0}},
		{"ldtk/samples/Typical_TopDown_example.ldtk", mapfile.Options{SolidEntities: []string{"Door"}}, map[string]int{"walls": 200, "Door": 9}},
	} {
		m := openSample(t, c.name, c.opts)
		for terrain, want := range c.want {
			if got := m.Count(terrain); got != want {
				t.Errorf("%s: %d cells of %s, want %d", c.name, got, terrain, want)
			}
		}
	}
}

func TestCorpusEveryLevelAndLayer(t *testing.T) {
	for _, name := range []string{
		"samples/SeparateLevelFiles.ldtk", "samples/Test_file_for_API_showing_all_features.ldtk", "tests/multiWorldsTest.ldtk", "tests/oldVersions/0.5.0 demo.ldtk",
	} {
		f, _ := mapfile.Open(testenv.Shared(t, "corpus", "ldtk", name), mapfile.Options{})
		if len(f.Levels) < 3 || len(f.Layers) == 0 {
			t.Fatalf("%s: the report is %+v", name, f.Report)
		}
		for _, level := range f.Levels {
			for _, layer := range f.Layers {
				if layer.Kind == "intgrid" {
					openSample(t, "ldtk/"+name, mapfile.Options{Level: level.Name, Layer: layer.Name})
				}
			}
		}
	}
}

func TestCorpusScenarios(t *testing.T) {
	names, _ := filepath.Glob(filepath.Join(testenv.Shared(t, "corpus", "movingai"), "*", "*.scen"))
	if len(names) == 0 {
		t.Fatal("no scenarios")
	}
	for _, name := range names {
		s, err := mapfile.LoadScenario(name)
		if err != nil {
			t.Fatal(err)
		}
		path, err := s.MapPath(s.Queries[0])
		if err != nil {
			t.Fatal(err)
		}
		m, err := mapfile.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, q := range s.Queries {
			if q.Width != m.Width() || q.Height != m.Height() || q.Reachable() && (m.At(q.From).Blocked || m.At(q.To).Blocked) {
				t.Fatalf("%s: %+v does not fit its map", name, q)
			}
		}
	}
}
