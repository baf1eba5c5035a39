package grid

import (
	"fmt"
	"image"
	"unicode/utf8"
)

// FromRows returns the map drawn in rows, one character a cell. A character is
// the Char of one of terrains, or else a [Builtin] one; 'S' and 'G' are
// otherwise what '.' is, marked as the start and as a goal. The map has all of
// terrains, in order, and then the built-in ones that rows uses.
func FromRows(rows []string, terrains ...Terrain) (*Map, error) {
	width := 0
	if len(rows) > 0 {
		width = utf8.RuneCountInString(rows[0])
	}
	if err := CheckSize(width, len(rows)); err != nil {
		return nil, err
	}
	for y, row := range rows {
		if n := utf8.RuneCountInString(row); n != width {
			return nil, &RowError{Row: y, Column: min(n, width), Err: fmt.Errorf("the row has %d cells, but the first has %d", n, width)}
		}
	}
	r := rowReader{m: &Map{}, others: map[rune]uint8{}}
	if err := r.m.setPalette(terrains); err != nil {
		return nil, err
	}
	for i, t := range terrains {
		if t.Char != 0 && r.m.terrains[i].Char != t.Char {
			return nil, fmt.Errorf("two terrains have the character %q", t.Char)
		}
		if t.Char != 0 {
			r.others[t.Char] = uint8(i)
		}
	}
	cells := make([]uint8, width*len(rows))
	for y, row := range rows {
		if err := r.readRow(cells[y*width:], row, y); err != nil {
			return nil, err
		}
	}
	r.m.world().Init(width, len(rows), cells)
	return r.m, nil
}

// RowError is a mistake in the rows given to [FromRows]. Row and Column count
// from 0, as y and x do.
type RowError struct {
	Row, Column int
	Char        rune // the character, if the mistake is that it has no meaning
	Err         error
}

func (e *RowError) Error() string { return fmt.Sprintf("cell %d,%d: %v", e.Column, e.Row, e.Err) }

func (e *RowError) Unwrap() error { return e.Err }

type rowReader struct {
	m      *Map
	ascii  [utf8.RuneSelf]uint16 // a terrain's index plus one, for speed
	others map[rune]uint8
}

func (r *rowReader) readRow(cells []uint8, row string, y int) (err error) {
	x := 0
	for _, char := range row {
		if char < utf8.RuneSelf && r.ascii[char] != 0 {
			cells[x] = uint8(r.ascii[char] - 1)
		} else if cells[x], err = r.read(char, image.Pt(x, y)); err != nil {
			return err
		}
		x++
	}
	return nil
}

func (r *rowReader) read(char rune, at image.Point) (uint8, error) {
	if i, ok := r.others[char]; ok {
		if char < utf8.RuneSelf {
			r.ascii[char] = uint16(i) + 1
		}
		return i, nil
	}
	switch char {
	case 'S':
		if first := r.m.start; first != nil {
			return 0, &RowError{Row: at.Y, Column: at.X, Err: fmt.Errorf("a second start: the first is at %d,%d", first.X, first.Y)}
		}
		r.m.start = new(at)
		return r.read(Floor.Char, at)
	case 'G':
		r.m.goals = append(r.m.goals, at)
		return r.read(Floor.Char, at)
	}
	t, ok := Builtin(char)
	if !ok {
		return 0, &RowError{Row: at.Y, Column: at.X, Char: char, Err: fmt.Errorf("unknown character %q", char)}
	}
	if _, taken := r.m.byName[t.Name]; taken {
		return 0, &RowError{Row: at.Y, Column: at.X, Err: fmt.Errorf("%q is the built-in terrain %q, but another terrain has that name", char, t.Name)}
	}
	i, err := r.m.add(t, nil)
	if err != nil {
		return 0, &RowError{Row: at.Y, Column: at.X, Err: err}
	}
	r.others[char] = i
	return i, nil
}
