package nativefile

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

func (r *reader) readRows(s *jsonscan.Scanner) {
	start := s.Offset()
	var rows []string
	var offsets []int
	cells := 0
	for y := range s.Array() {
		if y == grid.MaxSide {
			s.Fail(s.Offset(), "the number of rows is %w: the limit is %d", grid.ErrTooLarge, grid.MaxSide)
		}
		offsets = append(offsets, s.Offset())
		rows = append(rows, s.Text())
		// A row with escapes is a copy, so not all can be read before they are counted.
		if cells += utf8.RuneCountInString(rows[y]); cells > grid.MaxCells {
			s.Fail(offsets[y], "the map is %w: the limit is %d cells", grid.ErrTooLarge, grid.MaxCells)
		}
	}
	if s.Err() != nil {
		return
	}
	var err error
	r.m, err = palette.FromRows(rows, r.terrains)
	if err == nil && r.layout.Hex() {
		r.m, err = r.m.WithLayout(r.layout)
	}
	if err == nil {
		r.setFrame(s)
		return
	}
	bad, ok := errors.AsType[*grid.RowError](err)
	if !ok {
		s.Check(start, err)
		return
	}
	at := offsets[bad.Row]
	if row := rows[bad.Row]; strings.HasPrefix(r.file.Data[at+1:], row) { // else escapes have moved the column
		at = input.Span{At: at + 1, Text: row}.Column(bad.Column)
	}
	if bad.Char != 0 {
		s.Fail(at, "%w: define it under \"terrains\"", bad)
	}
	s.Check(at, bad)
}

func (r *reader) readTerrains(s *jsonscan.Scanner) {
	for key, at := range s.Object() {
		char, size := utf8.DecodeRuneInString(key)
		if size == 0 || size != len(key) || char == 0 {
			s.Fail(at, "a terrain's key is the one character that stands for it, not %q", input.Clip(key))
		}
		t := readTerrain(s, char)
		for _, other := range r.terrains {
			if other.Char == t.Char {
				s.Fail(at, "the key %q is given twice", key)
			} else if other.Name == t.Name {
				s.Fail(at, "two terrains are named %q", input.Clip(t.Name))
			}
		}
		if len(r.terrains) == grid.MaxTerrains {
			s.Fail(at, "the set of terrains is %w: a map holds at most %d", grid.ErrTooLarge, grid.MaxTerrains)
		}
		_, err := grid.FromRows([]string{key}, t) // asked now, while the place is known
		s.Check(at, err)
		r.terrains = append(r.terrains, t)
	}
}

func readTerrain(s *jsonscan.Scanner, char rune) grid.Terrain {
	t := grid.Terrain{Name: string(char), Char: char, Cost: 1}
	keys := keySet{names: terrainKeys}
	for key, at := range s.Object() {
		keys.add(s, key, at)
		switch at = s.Offset(); key {
		case "name":
			if t.Name = strings.Clone(s.Text()); t.Name == "" {
				s.Fail(at, "a terrain's name cannot be empty")
			}
		case "cost":
			t.Cost = s.Float()
			s.Check(at, palette.CheckCost(t.Cost))
		case "blocked":
			t.Blocked = s.Bool()
		case "opaque":
			t.Opaque = s.Bool()
		}
	}
	return t
}
