// Package text reads and writes plain grids, one character a cell: '.' is
// floor, '#' is rock, '1' to '9' are floor of that cost, and 'S' and 'G' mark
// the start and the goals.
package text

import (
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/output"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// Options say how to read a grid.
type Options struct {
	// Legend gives a meaning to more characters, or a new one to those built in.
	Legend []grid.Terrain
}

// ParseLegend reads an entry of [Options.Legend] from CHAR=COST, CHAR=blocked
// (which stops movement only) or CHAR=rock (which stops sight too).
func ParseLegend(entry string) (grid.Terrain, error) {
	char, size := utf8.DecodeRuneInString(entry)
	meaning, ok := strings.CutPrefix(entry[size:], "=")
	t := grid.Terrain{Name: string(char), Char: char, Cost: 1}
	cost, err := strconv.ParseFloat(meaning, 64)
	switch {
	case ok && strings.EqualFold(meaning, "blocked"):
		t.Blocked = true
	case ok && strings.EqualFold(meaning, "rock"):
		t.Blocked, t.Opaque = true, true
	case !ok || err != nil:
		return grid.Terrain{}, fmt.Errorf("legend %q is not CHAR=COST, CHAR=blocked or CHAR=rock", entry)
	default:
		if err := palette.CheckCost(cost); err != nil {
			return grid.Terrain{}, fmt.Errorf("legend %q: %w", entry, err)
		}
		t.Cost = cost
	}
	return t, nil
}

// Load reads a grid. Its errors are of type [*diag.Error].
func Load(fsys fs.FS, name string, opts Options) (*grid.Map, error) {
	f, err := input.OpenText(fsys, name)
	if err != nil {
		return nil, err
	}
	blank := input.Blank
	if slices.ContainsFunc(opts.Legend, func(t grid.Terrain) bool { return t.Char == ' ' }) {
		blank = strings.ReplaceAll(blank, " ", "")
	}
	body := input.Span{Text: f.Data}.TrimLines(blank)
	first, _ := body.Cut(blank)
	if err := grid.CheckSize(utf8.RuneCountInString(first.Text), body.CountLines()); err != nil {
		return nil, f.Wrap(err)
	}
	var rows []string
	var offsets []int
	for _, line := range body.Lines(blank) {
		if !utf8.ValidString(line.Text) {
			return nil, f.ErrorAt(line.At+strings.IndexRune(line.Text, utf8.RuneError), "this is not UTF-8: save the file as UTF-8")
		}
		rows, offsets = append(rows, line.Text), append(offsets, line.At)
	}
	m, err := palette.FromRows(rows, opts.Legend)
	if bad, ok := errors.AsType[*grid.RowError](err); ok {
		return nil, f.WrapAt(input.Span{At: offsets[bad.Row], Text: rows[bad.Row]}.Column(bad.Column), explain(bad))
	}
	return m, f.Wrap(err)
}

func explain(bad *grid.RowError) error {
	if bad.Char == 0 {
		return bad.Err
	}
	how := wording.Either(option.Legend.Error(), fmt.Sprintf("%s '%c=COST' or %[1]s '%[2]c=blocked'", wording.ForCommand(option.Legend), bad.Char))
	return wording.Because(diag.ErrNeedsOption, "%v: define it with %v", bad.Err, how)
}

// Write writes as much of m as a grid can show. A blocked cell becomes rock
// and a cost the nearest digit; marks are written where they are on floor.
func Write(w io.Writer, m *grid.Map) error {
	if err := output.Check(w, m); err != nil {
		return err
	}
	stride := m.Width() + 1
	page := make([]byte, stride*m.Height())
	speller := output.NewSpeller(m, spell)
	for y := range m.Height() {
		speller.Row(page[y*stride:], y)
		page[y*stride+m.Width()] = '\n'
	}
	mark := func(p image.Point, char byte) {
		if cell := &page[p.Y*stride+p.X]; *cell == '.' {
			*cell = char
		}
	}
	if p, ok := m.Start(); ok {
		mark(p, 'S')
	}
	for _, p := range m.Goals() {
		mark(p, 'G')
	}
	_, err := w.Write(page)
	return err
}

func spell(t grid.Terrain) byte {
	digit := '0' + byte(max(1, min(9, math.Round(t.Cost))))
	switch {
	case t.Blocked:
		return '#'
	case digit == '1' && t.Name != "1":
		return '.'
	}
	return digit
}
