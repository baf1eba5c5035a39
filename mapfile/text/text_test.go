package text_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/text"
)

func load(content string, legend ...string) (*grid.Map, error) {
	var opts text.Options
	for _, entry := range legend {
		opts.Legend = append(opts.Legend, maptest.Must(text.ParseLegend(entry)))
	}
	return text.Load(maptest.FS("m.txt", content), "m.txt", opts)
}

func TestCellsAndMarks(t *testing.T) {
	m, err := load("S.#\nG3G\n")
	maptest.WantCells(t, m, err, "..#/.3.")
	if start, ok := m.Start(); !ok || start != (image.Point{}) || !slices.Equal(m.Goals(), []image.Point{{0, 1}, {2, 1}}) {
		t.Errorf("start %v, goals %v", start, m.Goals())
	}
}

func TestLegend(t *testing.T) {
	m, err := load("~█=.\n", "~=blocked", "█=rock", "==2", ".=3")
	maptest.WantCells(t, m, err, "x#23")
	m, err = load("   \n # \r\n   \n\n", " =1")
	maptest.WantCells(t, m, err, ".../.#./...")
	for _, entry := range []string{"", "x", "x=", "xy=1", "x=0", "x=-1", "x=NaN", "x=1001", "x=wall"} {
		if _, err := text.ParseLegend(entry); err == nil {
			t.Errorf("took the legend %q", entry)
		}
	}
}

func TestBadFiles(t *testing.T) {
	for content, want := range map[string]string{
		"":               "m.txt: the file is empty",
		" \r\n\n":        "the file is empty",
		"\n..\n.\n":      "m.txt:3:2: the row has 1 cells, but the first has 2",
		"..\n\n..":       "m.txt:2:1: the row has 0 cells",
		"..\n.~":         "m.txt:2:2: unknown character '~': define it with Options.Legend",
		".\x1b":          `'\x1b'`,
		".\xdb":          "1:2: this is not UTF-8",
		".\x00.\x00":     "UTF-16",
		"\xff\xfe.\x00.": "half a character",
		strings.Repeat(strings.Repeat("G", 1025)+"\n", 1024): "goals is too large",
		"My level\n..\n..":                    "1:1: unknown character 'M'",
		"SS":                                  "1:2: a second start",
		strings.Repeat(".\n", grid.MaxSide+1): "too large",
	} {
		_, err := load(content)
		maptest.WantError(t, err, want)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add("\ufeffS.# \r\n.1G\r\n")
	f.Add("\xff\xfe.\x00#\x00")
	f.Fuzz(func(t *testing.T, content string) {
		m, err := load(content)
		if !maptest.WantOutcome(t, m, err) {
			return
		}
		var file strings.Builder
		maptest.Check(text.Write(&file, m))
		maptest.WantSame(t, maptest.Must(load(file.String())), m)
	})
}
