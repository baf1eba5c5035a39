// Package native reads and writes waysight's own JSON file, which holds all
// that a [grid.Map] can.
package native

import (
	"errors"
	"image"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// Version is the newest version of the file that Load reads, and the one that
// Write writes.
const Version = 1

// Load reads a native file. Its errors are of type [*diag.Error].
func Load(fsys fs.FS, name string) (*grid.Map, error) {
	f, err := input.OpenText(fsys, name)
	if err != nil {
		return nil, err
	}
	r := reader{file: f, parts: map[string]input.Span{}}
	if err := r.findParts(); err != nil {
		return nil, err
	}
	// Whatever their order in the file, each part needs those before it here.
	for _, part := range []struct {
		key  string
		read func(*jsonscan.Scanner)
	}{
		{"terrains", r.readTerrains}, {"rows", r.readRows}, {"walls", r.readWalls},
		{"start", r.readStart}, {"goals", r.readGoals}, {"frame", r.readFrame},
		{"meta", func(s *jsonscan.Scanner) { r.m.SetMeta([]byte(s.Skip().Text)) }},
	} {
		if err := r.read(part.key, part.read); err != nil {
			return nil, err
		}
	}
	return r.m, nil
}

type reader struct {
	file     *input.File
	parts    map[string]input.Span
	terrains []grid.Terrain
	m        *grid.Map
}

func (r *reader) read(key string, read func(*jsonscan.Scanner)) error {
	part, ok := r.parts[key]
	if !ok {
		return nil
	}
	s := r.file.JSON(part.At)
	read(s)
	return s.Err()
}

// findParts notes where each top-level value is. It reports a newer version
// ahead of an unknown key, which that version may well allow.
func (r *reader) findParts() error {
	s, keyErrors := r.file.JSON(0), r.file.JSON(0)
	keys := keySet{names: fileKeys}
	for key, at := range s.Object() {
		value := input.Span(s.Skip())
		if _, twice := r.parts[key]; !twice && slices.Contains(fileKeys, key) {
			r.parts[key] = value
		}
		if keyErrors.Err() == nil {
			keys.add(keyErrors, key, at)
		}
	}
	if err := s.Finish(); err != nil {
		return err
	}
	if err := r.read("waysight", readVersion); err != nil {
		return err
	}
	keys.require(keyErrors, input.Nowhere, "the file", "waysight", "rows")
	return keyErrors.Err()
}

func readVersion(s *jsonscan.Scanner) {
	at := s.Offset()
	switch version := s.Int(); {
	case version > Version:
		s.Check(at, input.Because(diag.ErrUnsupported,
			"the file is of version %d, and this release reads up to version %d: use a newer release", version, Version))
	case version < 1:
		s.Fail(at, "there is no version %d: the first is 1", version)
	}
}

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

func (r *reader) readStart(s *jsonscan.Scanner) {
	at := s.Offset()
	p := readPoint(s)
	if marked, ok := r.m.Start(); ok && marked != p {
		s.Fail(at, "the start is %d,%d here, but the rows have an S at %d,%d", p.X, p.Y, marked.X, marked.Y)
	}
	s.Check(at, r.m.SetStart(p))
}

// readGoals puts the listed goals ahead of those that only the rows mark.
func (r *reader) readGoals(s *jsonscan.Scanner) {
	marked := r.m.Goals()
	var goals []image.Point
	listed := map[image.Point]bool{}
	for i := range s.Array() {
		at := s.Offset()
		if i == input.MaxGoals {
			s.Check(at, input.ErrGoals)
		}
		p := readPoint(s)
		s.Check(at, r.m.CheckPoint("goal", p))
		if goals = append(goals, p); len(marked) > 0 {
			listed[p] = true
		}
	}
	marked = slices.DeleteFunc(marked, func(p image.Point) bool { return listed[p] })
	s.Check(input.Nowhere, r.m.SetGoals(append(goals, marked...)...))
}
