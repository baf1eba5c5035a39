package nativefile

import (
	"fmt"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

func (r *reader) readFloors(s *jsonscan.Scanner) {
	start := s.Offset()
	var floors []grid.Floorplan
	named := map[string]bool{}
	for range s.Array() {
		at := s.Offset()
		floor := reader{document: r.document, object: scanObject(s, floorKeys), frame: r.frame, frameAt: r.frameAt}
		if s.Err() == nil {
			s.Check(at, floor.readFloor(at))
		}
		if named[floor.floor] {
			s.Fail(at, "two floors are named %q", input.Clip(floor.floor))
		}
		named[floor.floor] = true
		floors = append(floors, grid.Floorplan{Name: floor.floor, Map: floor.m})
	}
	if s.Err() != nil {
		return
	}
	var err error
	r.m, err = grid.JoinFloors(floors...)
	s.Check(start, err)
}

// readFloor reads the floor whose object starts at an offset.
func (r *reader) readFloor(start int) error {
	if err := r.read(part{"name", r.readName}); err != nil {
		return err
	}
	s := r.scanner(start)
	keys := r.checkKeys(s, r.keySet(floorKeys))
	keys.require(s, start, "a floor", "name")
	r.requireEither(s, start, "a floor", "rows", "file")
	if r.has("options") && !r.has("file") {
		s.Fail(r.values["options"], `"options" say how to read a "file", and this floor has "rows"`)
	}
	if s.Err() != nil {
		return s.Err()
	}
	return r.read(part{"frame", r.readFrame}, part{"rows", r.readRows}, part{"file", r.importFile}, part{"walls", r.readWalls})
}

func (r *reader) readName(s *jsonscan.Scanner) {
	at := s.Offset()
	if r.floor = strings.Clone(s.Text()); r.floor == "" {
		s.Fail(at, "a floor's name cannot be empty")
	}
}

func (r *reader) importFile(s *jsonscan.Scanner) {
	s.Check(s.Offset(), input.Because(diag.ErrUnsupported, "only package mapfile opens a floor's file"))
}

func (d *document) note(format string, args ...any) {
	d.report.Notes = append(d.report.Notes, fmt.Sprintf(format, args...))
}
