// Package nativefile is the reader of waysight's own file. It lies below both
// package native, which links no other format, and package mapfile.
package nativefile

import (
	"fmt"
	"image"
	"io/fs"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// NewestVersion is the last version of the file that is read.
const NewestVersion = 2

// Load reads a native file. Its errors are of type [*diag.Error]. Without
// newImporter, a floor that is in a file of its own is refused.
func Load(fsys fs.FS, name string, newImporter func() Importer) (*grid.Map, diag.Report, error) {
	f, err := input.OpenText(fsys, name)
	if err != nil {
		return nil, diag.Report{}, err
	}
	r := reader{document: &document{file: f, newImporter: newImporter}}
	if err := r.readFile(); err != nil {
		return nil, r.report, err
	}
	r.noteDroppedStarts()
	return r.m, r.report, nil
}

// document is what holds for the whole of a file.
type document struct {
	file     *input.File
	version  int
	layout   grid.Layout
	terrains []grid.Terrain
	report   diag.Report

	newImporter func() Importer
	starts      []image.Point // those that the floors mark
}

// reader makes a map of the file's outermost object, or of one floor's.
type reader struct {
	*document
	object
	m       *grid.Map
	frame   *grid.Frame
	frameAt int // for a floor this may be outside its object

	floor    string       // its name
	importer Importer     // of the floor's file
	objects  diag.Objects // from that file
}

// part is a key, and what reads its value.
type part struct {
	key  string
	read func(*jsonscan.Scanner)
}

func (r *reader) readFile() error {
	s := r.scanner(0)
	r.object = scanObject(s, fileKeys)
	if err := s.Finish(); err != nil {
		return err
	}
	// A newer version is reported ahead of an unknown key, which it may well allow.
	if err := r.read(part{"waysight", r.readVersion}); err != nil {
		return err
	}
	if err := r.checkFileKeys(); err != nil {
		return err
	}
	return r.read(
		part{"layout", r.readLayout}, part{"terrains", r.readTerrains}, part{"frame", r.readFrame},
		part{"rows", r.readRows}, part{"floors", r.readFloors},
		part{"walls", r.readWalls}, part{"links", r.readLinks}, part{"start", r.readStart}, part{"goals", r.readGoals},
		part{"meta", func(s *jsonscan.Scanner) { r.m.SetMeta([]byte(s.Skip().Text)) }},
	)
}

// read reads those of the parts that the object has, in this order whatever the file's.
func (r *reader) read(parts ...part) error {
	for _, p := range parts {
		if at, ok := r.values[p.key]; ok {
			s := r.scanner(at)
			if p.read(s); s.Err() != nil {
				return s.Err()
			}
		}
	}
	return nil
}

// scanner returns one for the value at an offset, whose errors name the floor.
func (r *reader) scanner(offset int) *jsonscan.Scanner {
	if r.floor == "" {
		return r.file.JSON(offset)
	}
	return jsonscan.New(r.file.Data, offset, func(at int, err error) error {
		return r.file.Place(at, fmt.Errorf("floor %q: %w", input.Clip(r.floor), err))
	})
}

func (r *reader) checkFileKeys() error {
	s := r.scanner(0)
	keys := r.checkKeys(s, r.keySet(fileKeys))
	keys.require(s, input.Nowhere, "the file", "waysight")
	if r.version == 1 {
		keys.require(s, input.Nowhere, "the file", "rows")
	} else {
		r.requireEither(s, input.Nowhere, "the file", "rows", "floors")
	}
	return s.Err()
}

func (r *reader) readVersion(s *jsonscan.Scanner) {
	at := s.Offset()
	switch r.version = s.Int(); {
	case r.version > NewestVersion:
		s.Check(at, wording.Because(diag.ErrUnsupported,
			"the file is of version %d, and this release reads up to version %d: use a newer release", r.version, NewestVersion))
	case r.version < 1:
		s.Fail(at, "there is no version %d: the first is 1", r.version)
	}
}

func (r *reader) readLayout(s *jsonscan.Scanner) {
	at := s.Offset()
	s.Check(at, r.layout.UnmarshalText([]byte(input.Clip(s.Text()))))
}
