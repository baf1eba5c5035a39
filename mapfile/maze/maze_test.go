package maze_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/maze"
)

func load(content string) (*grid.Map, diag.Report, error) {
	return maze.Load(maptest.FS("m", content), "m")
}

func draw(m *grid.Map) string {
	var b strings.Builder
	maptest.Check(maze.Write(&b, m))
	return b.String()
}

const small = "" +
	"+---+   +---+\n" +
	"|     G |    \n" +
	"+   +---+   +\n" +
	"| S | G     |\n" +
	"+---+---+---+\n"

// forms are all the maze small, whose marks are where a contest has them.
var forms = []string{
	small,
	"+-+ +-+\n|   |\n+ +-+ +\n| |   |\n+-+-+-+",
	"  o--o  o--o\n  |   g |\n  o  o--o  o\n  |s |GG   |\n  o--o--o--o\n\nour maze, of 2024\n+ notes",
	".---. .--.\n|     |\n.   .-.  .\n|   |    |\n.--------.\no is a post\n...",
	"0 0 0 1 1 1\n0 1 1 0 0 1\n\n1 0 1 0 1 1\n1\t1\t0\t1\t1\t0\n2 1 1 0 0 1\n2 0 0 1 1 0\n",
}

func TestForms(t *testing.T) {
	for _, content := range forms {
		m, report, err := load(content)
		if err != nil || draw(m) != small || len(report.Warnings) > 0 {
			t.Errorf("%q: got %v, %q", content, err, report.Warnings)
		}
	}
}

func TestWallsMarksAndFrame(t *testing.T) {
	m, report, _ := load("+-+-+\n|G S|\n+-+ +\n|   |\n+-+-+")
	start, _ := m.Start()
	if start != image.Pt(1, 0) || !slices.Equal(m.Goals(), []image.Point{{0, 0}}) || len(report.Notes) > 0 {
		t.Errorf("start %v, goals %v, notes %q", start, m.Goals(), report.Notes)
	}
	if w, ok := m.Wall(image.Pt(0, 0), grid.South); !ok || w.Wall != (grid.Wall{}) || m.WallCount() != 9 {
		t.Errorf("wall %v of %d", w, m.WallCount())
	}
	if x, y := m.Center(image.Pt(1, 0)); x != 1 || y != 1 || m.CellAt(0, 0) != image.Pt(0, 1) {
		t.Errorf("a mouse has the top right cell at %v,%v", x, y)
	}
}

func binaryMaze() string {
	cells := make([]byte, 256)
	cells[16*2+0], cells[16*2+1] = 1, 4 // between a mouse's 2,0 and 2,1
	cells[16*15+15] = 2
	return string(cells)
}

func TestBinary(t *testing.T) {
	m, report, err := load(binaryMaze())
	if err != nil {
		t.Fatal(err)
	}
	want := []grid.PlacedWall{{At: image.Pt(15, 0), Side: grid.East}, {At: image.Pt(2, 14), Side: grid.South}}
	if got := slices.Collect(m.Walls()); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	maptest.WantMessage(t, report.Notes, "7,7 8,7 7,8 8,8")
	maptest.WantMessage(t, report.Notes, "0,15")
}

func TestNeighboursThatDisagree(t *testing.T) {
	m, report, _ := load("0 0 0 1 0 0\n1 0 0 0 0 0")
	if m.WallCount() != 1 {
		t.Errorf("%d walls", m.WallCount())
	}
	maptest.WantMessage(t, report.Warnings, "only one of their two cells")
}

func TestBadFiles(t *testing.T) {
	for content, want := range map[string]string{
		"+-+":                             "breaks off",
		"+-+\n| |":                        "expected a line of 2 posts",
		"+-+\n| |\n+-+\n| |\n":            "expected a line of 2 posts",
		"+-+-+\n|   |\n+-+\n":             "3:4: expected a line of 3 posts",
		"+-+\n| |\n+-+-+":                 "3:4: the line goes on",
		"+-+\n| |\n+ +\n\n| |\n+-+":       "4:1: the drawing breaks off",
		"+-+\n| |\n+ +\n+-+\n":            "4:1: the drawing breaks off",
		"+-+\n| |\n+-+\n\n+-+\n| |\n+-+":  "5:1: a second maze",
		"+---+---+\n|  |    |\n+---+---+": "2:4: expected S, G or a space",
		"+---+\n|   |\n+-  +":             "3:2: expected either a wall",
		"+-+-+\n|S S|\n+-+-+":             "2:4: a second start",
		"+-+-+\n| G |\n+-+-+":             "2:3: expected a wall (|)",
		" +-+\n|  |\n +-+":                "2:1: expected nothing left",
		"┌─┐\n│ │\n└─┘":                   "not '┌'",
		"++\n||\n++":                      "no room",
		"0 0 1 1 1":                       "field 6",
		"0 0 1 1 1 2":                     "1:11:",
		"0 0 1 1 1 1 1":                   "more fields",
		"0 0 1 1 1 1\n0 0 1 1 1 1":        "2:1: the cell 0 0 is listed twice",
		"8000 8000 1 1 1 1":               "needs 64016001 lines",
		"99999 99999 1 1 1 1":             "too large",
		binaryMaze()[1:]:                  "255 bytes are not supported",
		binaryMaze()[1:] + "\x10":         "byte 255 is 16",
	} {
		_, _, err := load(content)
		maptest.WantError(t, err, want)
	}
}

func FuzzLoad(f *testing.F) {
	for _, content := range append(forms, binaryMaze()) {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		m, _, err := load(content)
		if !maptest.WantOutcome(t, m, err) {
			return
		}
		back, _, err := load(draw(m))
		if err != nil {
			t.Fatal(err)
		}
		maptest.WantSame(t, back, m)
	})
}
