// Package movingai reads and writes the maps of the Moving AI pathfinding
// benchmarks, and reads their scenarios.
package movingai

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/output"
)

var (
	water = grid.Terrain{Name: "water", Char: 'W', Cost: 1, Blocked: true}

	terrains = []grid.Terrain{grid.Floor, grid.Rock, water}
	// kinds gives each character's index in terrains, plus one.
	kinds = [256]uint8{'.': 1, 'G': 1, 'S': 1, '@': 2, 'O': 2, 'T': 2, 'W': 3}
)

// Load reads a .map file. Its errors are of type [*diag.Error].
func Load(fsys fs.FS, name string) (*grid.Map, error) {
	f, err := input.OpenText(fsys, name)
	if err != nil {
		return nil, err
	}
	width, height, body, err := readHeader(f)
	if err != nil {
		return nil, err
	}
	if err := checkRows(f, body, width, height); err != nil {
		return nil, err
	}
	cells := make([]uint8, width*height)
	for y, line := range body.Lines(input.Blank) {
		row := cells[y*width:][:width]
		for x := range row {
			kind := kinds[line.Text[x]]
			if kind == 0 {
				char, _ := utf8.DecodeRuneInString(line.Text[x:])
				return nil, f.ErrorAt(line.At+x, "unknown character %q: a Moving AI map has only . G S @ O T and W", char)
			}
			row[x] = kind - 1
		}
	}
	used := terrains
	if !strings.Contains(body.Text, "W") {
		used = terrains[:2]
	}
	m, err := grid.FromPalette(width, height, used, cells)
	return m, f.Wrap(err)
}

func readHeader(f *input.File) (width, height int, body input.Span, err error) {
	size := map[string]int{}
	for body = f.Body(); ; {
		var key, value input.Span
		key, body = body.Word()
		name := strings.ToLower(key.Text)
		if name == "map" {
			break
		}
		switch value, body = body.Word(); name {
		case "type":
			if !strings.EqualFold(value.Text, "octile") {
				return 0, 0, body, f.ErrorAt(value.At, "maps of type %q are %w, only octile ones", input.Clip(value.Text), diag.ErrUnsupported)
			}
		case "width", "height":
			if _, twice := size[name]; twice {
				return 0, 0, body, f.ErrorAt(key.At, "the %s is given twice", name)
			}
			if size[name], err = strconv.Atoi(value.Text); errors.Is(err, strconv.ErrRange) {
				return 0, 0, body, f.ErrorAt(value.At, "the %s %s is %w: the limit is %d", name, input.Clip(value.Text), grid.ErrTooLarge, grid.MaxSide)
			} else if err != nil {
				return 0, 0, body, f.ErrorAt(value.At, "the %s %q is not a whole number", name, input.Clip(value.Text))
			}
		default:
			return 0, 0, body, f.ErrorAt(key.At, "expected type, height, width or map, not %q", input.Clip(key.Text))
		}
	}
	if len(size) != 2 {
		return 0, 0, body, f.ErrorAt(body.At, "the header needs a height and a width")
	}
	width, height = size["width"], size["height"]
	return width, height, body.TrimLines(input.Blank), f.Wrap(grid.CheckSize(width, height))
}

// checkRows holds the header to its word before any memory is taken on it.
func checkRows(f *input.File, body input.Span, width, height int) error {
	for y, line := range body.Lines(input.Blank) {
		if y == height {
			return f.ErrorAt(line.At, "the header gives a height of %d, but there are more rows", height)
		}
		if n := utf8.RuneCountInString(line.Text); n != width {
			return f.ErrorAt(line.Column(width), "the row has %d cells, but the header gives a width of %d", n, width)
		}
	}
	if n := body.CountLines(); n < height {
		return f.ErrorAt(body.End(), "the file ends after %d rows, but the header gives a height of %d", n, height)
	}
	return nil
}

// Write writes m's cells: those that are blocked as rock, or as water if they
// are not opaque, and all others as floor.
func Write(w io.Writer, m *grid.Map) error {
	if err := output.Check(w, m); err != nil {
		return err
	}
	out := output.New(w)
	fmt.Fprintf(out, "type octile\nheight %d\nwidth %d\nmap\n", m.Height(), m.Width())
	speller := output.NewSpeller(m, spell)
	line := append(make([]byte, m.Width()), '\n')
	for y := range m.Height() {
		speller.Row(line, y)
		out.Bytes(line)
	}
	return out.Flush()
}

func spell(t grid.Terrain) byte {
	switch {
	case !t.Blocked:
		return '.'
	case t.Opaque:
		return '@'
	}
	return 'W'
}
