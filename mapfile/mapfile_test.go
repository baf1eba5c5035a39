package mapfile_test

import (
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// samples has a file in each text format, all of which draw as ".#/..", but
// for the mazes. Their names have no ending, so the content must tell.
var samples = []struct {
	format  mapfile.Format
	content string
}{
	{mapfile.Text, "S#\n.G\n"},
	{mapfile.Native, "{\"rows\": [\".#\",\n\"..\"],\n\"waysight\": 1}\n"},
	{mapfile.CSV, "0,1\n0,0\n"},
	{mapfile.CSV, "0 1\n0 0\n"},
	{mapfile.CSV, "0.0;1\n0,0;0\n"},
	{mapfile.CSV, "[[0,1],\n[0,0]]\n"},
	{mapfile.MovingAI, "type octile\nheight 2\nwidth 2\nmap\n.@\n..\n"},
	{mapfile.PGM, "P2\n2 2\n1\n1 0\n1 1\n"},
	{mapfile.ROS, "# saved\nimage: room.pgm\nresolution: 1\norigin: [0, 0, 0]\nfree_thresh: 0.1\noccupied_thresh: 0.9\n"},
	{mapfile.Tiled, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map width=\"2\" height=\"2\" tilewidth=\"8\" tileheight=\"8\">\n" +
		"<layer name=\"walls\"><data encoding=\"csv\">\n0,1,\n0,0\n</data></layer></map>\n"},
	{mapfile.Tiled, `{"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8,` + "\n" + `"layers": [{"type": "tilelayer", "name": "walls", "data": [0,1,0,0]}]}`},
	{mapfile.LDtk, `{"levels": [{"layerInstances":` + "\n" + `[{"__type": "IntGrid", "__cWid": 2, "__cHei": 2, "__gridSize": 8, "intGridCsv": [0,1,0,0]}]}]}`},
	{mapfile.Maze, "o---o   o\n| S |\no   o   o\n\no---o---o\n"},
	{mapfile.Maze, ". . .\n|S  |\n.-. .\n"},
	{mapfile.Maze, "0 0 0 0 1 1\n0 1 0 0 0 1\n0 2 1 0 0 1\n1 0 0 1 1 0\n1 1 0 1 0 0\n1 2 1 1 0 0\n"},
}

func open(name, content string, opts mapfile.Options) (*mapfile.File, error) {
	return mapfile.OpenFS(maptest.FS("room.pgm", "P5 2 2 1\n\x01\x00\x01\x01", name, content), name, opts)
}

func inUTF16(order binary.AppendByteOrder, s string) string {
	var b []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + s)) {
		b = order.AppendUint16(b, unit)
	}
	return string(b)
}

func untidy(s string) []string {
	crlf := strings.ReplaceAll(s, "\n", "\r\n")
	return []string{
		crlf, strings.ReplaceAll(s, "\n", "\r"), "\ufeff" + s, inUTF16(binary.LittleEndian, crlf), inUTF16(binary.BigEndian, s),
		strings.TrimSuffix(s, "\n"), strings.ReplaceAll(s, "\n", "  \n"), "\n \n" + s + "\n\t\n\n",
	}
}

func TestUntidyFilesReadAsCleanOnes(t *testing.T) {
	for _, sample := range samples {
		clean, err := open("m", sample.content, mapfile.Options{})
		if err != nil || clean.Format != sample.format || sample.format != mapfile.Maze && maptest.Draw(clean.Map) != ".#/.." {
			t.Fatalf("%q: format %s, error %v", sample.content, clean.Format, err)
		}
		for _, content := range untidy(sample.content) {
			for _, format := range []mapfile.Format{"", sample.format} {
				if f, err := open("m", content, mapfile.Options{Format: format}); err != nil || !f.Map.Equal(clean.Map) {
					t.Errorf("%q: another map, or the error %v", content, err)
				}
			}
		}
	}
}

func TestEndingsAndOptionsSettleDoubts(t *testing.T) {
	wall := mapfile.Options{Legend: []grid.Terrain{{Char: '+'}, {Char: '-'}}}
	for _, c := range []struct {
		name, content string
		opts          mapfile.Options
		want          mapfile.Format
	}{
		{"m.txt", "1\n1", mapfile.Options{}, mapfile.Text},
		{"m.CSV", "1\n1", mapfile.Options{}, mapfile.CSV},
		{"m.txt", "1\n1", mapfile.Options{Format: "TSV"}, mapfile.CSV},
		{"m.yaml", samples[1].content, mapfile.Options{}, mapfile.Native},
		{"m.txt", "0 0 1 1 1 1", mapfile.Options{}, mapfile.CSV},
		{"m.maz", "0 0 1 1 1 1", mapfile.Options{}, mapfile.Maze},
		{"m.txt", strings.Repeat("0 1 0 0 1 1\n", 9), mapfile.Options{}, mapfile.CSV},
		{"m.map", ".#\n..", mapfile.Options{}, mapfile.Text},
		{"m.png", "P2 1 1 1 1", mapfile.Options{}, mapfile.PGM},
		{"m.txt", "+-+\n+-+", wall, mapfile.Text},
		{"m", strings.Repeat("\x09\x0c", 128), mapfile.Options{}, mapfile.Maze},
		{"m", strings.Repeat("+---", 20000) + "+\n\n" + strings.Repeat("+   ", 20000) + "+", mapfile.Options{}, mapfile.Maze},
	} {
		if f, err := open(c.name, c.content, c.opts); err != nil || f.Format != c.want {
			t.Errorf("%s %.40q: format %s, error %v", c.name, c.content, f.Format, err)
		}
	}
}

func TestOtherFilesAreRefusedByName(t *testing.T) {
	for content, want := range map[string]string{
		`{"a": 1}`: "this JSON is not", `{"a": }`: "1:7: expected a value", "<svg/>": `"svg"`, "version 1\n": "scenario", "": "empty",
	} {
		_, err := open("m", content, mapfile.Options{})
		maptest.WantError(t, err, want)
	}
	_, err := open("m.json", "// my level\n{}", mapfile.Options{})
	maptest.WantError(t, err, "1:1: expected an object, not //")
}

func TestNoOptionIsIgnored(t *testing.T) {
	for want, opts := range map[string]mapfile.Options{
		"Options.Legend": {Legend: []grid.Terrain{{Char: '~'}}}, "Options.Solid ": {Solid: []string{"1"}}, "Options.Costs": {Costs: true},
		"Options.Threshold": {Threshold: new(0)}, "Options.Invert": {Invert: true}, "Options.SolidLayers": {SolidLayers: []string{"a"}},
		"Options.SolidProperties": {SolidProperties: []string{"a"}}, "Options.Level": {Level: "a"}, "Options.Layer": {Layer: "a"},
		"Options.SolidEntities": {SolidEntities: []string{"a"}}, "Options.FreeThresh": {FreeThresh: new(0.0)},
		"Options.Layout is for text, csv, png, bmp, pgm or movingai files": {Layout: grid.HexOddR},
		"Options.Inflate -1": {Inflate: -1}, "beyond Options.Inflate": {Inflate: 2, Clearance: 1},
		"no frame": {Inflate: 1, World: true}, `format "gif"`: {Format: "gif"},
	} {
		f, err := open("m", samples[1].content, opts)
		if maptest.WantError(t, err, want); f.Map != nil {
			t.Errorf("%s: there is a map as well", want)
		}
	}
}

func TestInflateIsInCellsUnlessWorld(t *testing.T) {
	const content = `{"waysight": 1, "rows": ["#....."], "frame": {"cell_size": 0.05, "unit": "m"}}`
	f, err := open("m", content, mapfile.Options{Inflate: 0.175, World: true})
	maptest.WantCells(t, f.Map, err, "#xxxx.")
	f, err = open("m", content, mapfile.Options{Inflate: 0.175})
	maptest.WantCells(t, f.Map, err, "#.....")
	maptest.WantMessage(t, f.Warnings, "add Options.World")
}

func TestOnlyFilesByNameReachUpward(t *testing.T) {
	dir := t.TempDir()
	yaml := strings.Replace(samples[8].content, "room.pgm", "../room.pgm", 1)
	maptest.Check(os.CopyFS(dir, maptest.FS("maps/m.yaml", yaml, "room.pgm", samples[7].content)))
	t.Chdir(filepath.Join(dir, "maps"))
	m, err := mapfile.Load("m.yaml")
	maptest.WantCells(t, m, err, ".#/..")
	_, err = mapfile.OpenFS(os.DirFS("."), "m.yaml", mapfile.Options{})
	maptest.WantError(t, err, "outside the files")
	_, err = mapfile.Read(strings.NewReader(yaml), "m.yaml", mapfile.Options{})
	maptest.WantError(t, err, "a stream has no folder")
}

func TestErrorsCanBeToldApart(t *testing.T) {
	huge := maptest.Must(os.Create(filepath.Join(t.TempDir(), "huge.txt")))
	maptest.Check(errors.Join(huge.Truncate(input.MaxFileSize+1), huge.Close()))
	second := func(_ any, err error) error { return err }
	for want, err := range map[error]error{
		fs.ErrNotExist:      second(mapfile.Load("no such file")),
		grid.ErrTooLarge:    second(mapfile.Load(huge.Name())),
		io.ErrClosedPipe:    second(mapfile.Read(iotest.ErrReader(io.ErrClosedPipe), "-", mapfile.Options{})),
		diag.ErrNeedsOption: second(open("m", "~", mapfile.Options{})),
		diag.ErrUnsupported: second(open("m", `{"waysight": 3}`, mapfile.Options{})),
	} {
		if _, placed := errors.AsType[*diag.Error](err); !placed || !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	maptest.WantError(t, second(mapfile.Load(t.TempDir())), "folder")
	maptest.WantError(t, second(mapfile.OpenFS(nil, "m", mapfile.Options{})), "nil")
	maptest.WantError(t, second(mapfile.Read(nil, "m", mapfile.Options{})), "nil")
}

func FuzzRead(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample.content)
	}
	f.Add(house(`"links": [{"from": "a:0,0", "to": "b:0,0"}], `, "a", `"rows": ["S"]`, "b", `"file": "room.pgm", "options": {"invert": true}`))
	f.Fuzz(func(t *testing.T, content string) {
		file, err := open("m", content, mapfile.Options{})
		if maptest.WantOutcome(t, file.Map, err) && file.Map.Width()*file.Map.Height() < 1e4 {
			wantKeptOrRefused(t, file.Map)
		}
	})
}

func TestNearlyAllRockGetsAWarningWhereItIsAGuess(t *testing.T) {
	for rock, want := range map[int]bool{17: false, 18: true, 20: true} {
		row := strings.Repeat("1 ", rock) + strings.Repeat("0 ", 20-rock)
		files := maptest.FS("a.csv", row, "a.pbm", "P1 20 1 "+row,
			"a.yaml", "{image: a.pbm, resolution: 1, origin: [0, 0, 0], occupied_thresh: 0.6, free_thresh: 0.2}",
			"a.txt", strings.Repeat("#", rock)+strings.Repeat(".", 20-rock))
		for name, guessed := range map[string]bool{"a.csv": true, "a.pbm": true, "a.yaml": true, "a.txt": false} {
			f := maptest.Must(mapfile.OpenFS(files, name, mapfile.Options{}))
			if got := strings.Contains(strings.Join(f.Warnings, "\n"), "nearly all"); got != (want && guessed) {
				t.Errorf("%s with %d of 20: %q", name, rock, f.Warnings)
			}
		}
	}
}
