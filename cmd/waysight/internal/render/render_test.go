package render

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/inflate"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func drawn(t *testing.T, terminal Terminal, s *Scene) string {
	t.Helper()
	var b strings.Builder
	if err := terminal.Draw(&b, s); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

// everyWall is a scene with one wall of each kind and a path that jumps the first.
func everyWall() *Scene {
	m := must(grid.FromRows([]string{"........#", "...3.~.##"}, grid.Terrain{Name: "water", Char: '~', Blocked: true}))
	plain := grid.Wall{}
	for x, w := range []grid.Wall{
		plain, plain.WithHeight(2), plain.WithSolid(true), grid.Fence, grid.Fence.WithSolid(true),
		grid.Ledge, grid.Curtain, grid.Fence.WithHeight(0),
	} {
		must(0, m.SetWall(image.Pt(x, 0), grid.East, w))
	}
	must(0, m.SetWall(image.Pt(2, 1), grid.North, grid.Ledge))
	path := []image.Point{{0, 1}, {0, 0}, {1, 0}, {1, 1}}
	return &Scene{Map: m, Path: path, Jumps: []int{1}, Starts: path[:1], Goals: path[3:]}
}

func TestTerminalShowsEveryKindOfWall(t *testing.T) {
	want := `
    ╷   ╷   ╷   ╷   ╷   ╷   ╷   ╷████
  ⇒ │ ↓ ┃ · ║ · ╎ · ╏ · < · ┊ · '████
    ╵   └vvv┘   ╵   ╵   ╵   ╵   ╵████
  S   G   ·   3   ·   ~   ·  ████████
                             ████████
S start  G goal  → path  ⇒ jump  │ wall  ┃ tall wall  ║ solid wall  ╎ fence
╏ window  > one-way  ┊ curtain  ' wall that stops nothing  · floor  3 cost 3
~ water  █ rock
`
	if diff := cmp.Diff(want[1:], drawn(t, Terminal{}, everyWall())); diff != "" {
		t.Error(diff)
	}
}

func TestColorChangesNoCharacter(t *testing.T) {
	for _, s := range []*Scene{everyWall(), walledHexes(grid.HexEvenR), walledHexes(grid.HexOddQ), house(grid.Square)} {
		colored := drawn(t, Terminal{Color: true}, s)
		bare := regexp.MustCompile(`\x1b\[[0-9;]*m`).ReplaceAllString(colored, "")
		if bare == colored {
			t.Error("no colour")
		}
		bare = regexp.MustCompile(` +\n`).ReplaceAllString(bare, "\n")
		if diff := cmp.Diff(drawn(t, Terminal{}, s), bare); diff != "" {
			t.Error(diff)
		}
	}
}

func TestTerminalShowsFieldsAndViews(t *testing.T) {
	m := must(grid.FromRows([]string{"..#.", "...#"}))
	heat := func(scale float64) *Heat {
		return &Heat{Max: 3 * scale, Cost: func(p image.Point) (float64, bool) {
			return float64(p.X+p.Y) * scale, p.X <= p.Y+1
		}}
	}
	for want, s := range map[string]*Scene{
		" 0  4 ███ ·\n 4  8 12 ███\n": {Map: m, Heat: heat(4)},
		" 0  3 ███ ·\n 3  6  9 ███\n": {Map: m, Heat: heat(100)},
		"@ · ██\n· · · ░░\n":          {Map: m, Viewers: []image.Point{{}}, Lit: func(p image.Point) bool { return p.X < 3 }},
		"o · ██·\no · · ██\n":         {Map: m, Expanded: func(p image.Point) bool { return p.X == 0 }},
	} {
		if got := drawn(t, Terminal{}, s); !strings.HasPrefix(got, want) {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

func TestTerminalFitsLargeMaps(t *testing.T) {
	m := must(grid.New(1000, 700))
	must(0, m.SetWall(image.Pt(500, 500), grid.East, grid.Fence))
	for note, ends := range map[string][]image.Point{
		"Cropped to 497,497 through 508,505.\n":                             {{500, 500}, {505, 502}},
		"Scaled down: a character is 13×26 cells. Thin walls are left out.": {{0, 0}, {999, 699}},
	} {
		got := drawn(t, Terminal{Columns: 80}, &Scene{Map: m, Starts: ends[:1], Goals: ends[1:]})
		picture, _, _ := strings.Cut(got, "S start")
		if !strings.Contains(got, note) || strings.Count(picture, "S") != 1 || strings.Count(picture, "G") != 1 {
			t.Errorf("want both marks and the note %q in\n%s", note, got)
		}
		for line := range strings.Lines(picture) {
			if n := utf8.RuneCountInString(line) - 1; n > 80 {
				t.Fatalf("a line has %d columns", n)
			}
		}
	}
}

func TestManyGradesOfCostAreShownAsOne(t *testing.T) {
	m := must(grid.New(14, 1))
	for x := 1; x < 14; x++ {
		must(0, m.Set(image.Pt(x, 0), grid.Terrain{Name: strings.Repeat("a", x), Cost: 1 + float64(x)/4}))
	}
	const want = "· 1 2 2 2 2 3 3 3 3 4 4 4 4\n· floor  digits: cost 1.25 to 4.25\n"
	if diff := cmp.Diff(want, drawn(t, Terminal{}, &Scene{Map: m})); diff != "" {
		t.Error(diff)
	}
}

func TestLegendStatesAClearanceCostOnce(t *testing.T) {
	m := must(grid.FromRows([]string{"#.."}))
	must(0, inflate.Apply(m, inflate.Options{Clearance: 1}))
	if got := drawn(t, Terminal{}, &Scene{Map: m}); !strings.Contains(got, "clearance 3") || strings.Contains(got, "cost") {
		t.Errorf("got\n%s", got)
	}
}

func TestNamesStayText(t *testing.T) {
	const name = "<b>&\x1b[2J\u202e\n"
	s := &Scene{Map: must(grid.FromRows([]string{".界"}, grid.Terrain{Name: name, Char: '界'}))}
	const spelled = `<b>&\x1b[2J\u202e\n`
	if got := drawn(t, Terminal{}, s); !strings.HasPrefix(got, "· ?\n") || !strings.Contains(got, spelled) {
		t.Errorf("terminal: %q", got)
	}
	if diff := cmp.Diff([]string{spelled, "floor"}, textsOf(s)); diff != "" {
		t.Error(diff)
	}
}

func decoded(s *Scene) image.Image {
	var b bytes.Buffer
	must(0, PNG(&b, s))
	return must(png.Decode(&b))
}

func TestPNGPutsThingsWhereTheyAre(t *testing.T) {
	img := decoded(everyWall())
	for _, c := range []struct {
		what string
		x, y float64
		want rgb
	}{
		{"start", 0.5, 1.5, green}, {"goal", 1.5, 1.5, blue}, {"path", 0.5, 0.9, vermilion}, {"rock", 8.5, 1.5, rockColors[0]},
		{"floor", 4.5, 1.5, paper}, {"tall wall", 2, 0.5, ink}, {"the ledge's arrow", 2.27, 1.1, timber}, {"above the ledge", 2.27, 0.9, paper},
	} {
		if got := img.At(margin+int(c.x*largestCell), margin+int(c.y*largestCell)); got != c.want.rgba() {
			t.Errorf("%s: got %v, want %v", c.what, got, c.want)
		}
	}
}

func TestPicturesOfLargeMapsAreScaled(t *testing.T) {
	s := &Scene{Map: must(grid.New(20000, 300)), Path: []image.Point{{0, 0}, {1, 1}}}
	if width := decoded(s).Bounds().Dx(); width != 4000+2*margin {
		t.Errorf("the PNG is %d wide", width)
	}
	var svg strings.Builder
	must(0, SVG(&svg, s))
	if svg.Len() > 50_000 || !strings.Contains(svg.String(), "one pixel is 5×5 cells") {
		t.Errorf("the SVG has %d bytes, or no note of its scale", svg.Len())
	}
}

func TestWriteErrorsAreReturned(t *testing.T) {
	for _, draw := range []func(io.Writer, *Scene) error{PNG, SVG, Terminal{}.Draw} {
		r, w := io.Pipe()
		r.Close()
		if err := draw(w, everyWall()); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("got %v", err)
		}
	}
}
