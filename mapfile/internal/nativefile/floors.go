package nativefile

import (
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/mapfile/internal/input"
)

func (r *reader) readFloors(s *jsonscan.Scanner) {
	start := s.Offset()
	var floors []*reader
	named := map[string]bool{}
	held := &r.file.Budget().Floors
	for range s.Array() {
		at, before := s.Offset(), *held
		floor := &reader{document: r.document, object: scanObject(s, floorKeys), frame: r.frame, frameAt: r.frameAt}
		if s.Err() == nil {
			s.Check(at, floor.readFloor(at))
		}
		if s.Err() != nil {
			return
		}
		if named[floor.floor] {
			s.Fail(at, "two floors are named %q", input.Clip(floor.floor))
		}
		*held = before // any floors of its file count again, as parts of it
		s.Check(at, held.Add(floor.plan(), len(floor.objects)))
		floors, named[floor.floor] = append(floors, floor), true
	}
	if s.Err() == nil {
		s.Check(start, r.join(floors))
	}
}

func (r *reader) plan() grid.Floorplan { return grid.Floorplan{Name: r.floor, Map: r.m} }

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
	if r.has("file") && r.newImporter == nil {
		s.Check(r.values["file"], errNoImporter)
	} else if r.has("file") {
		r.importer = r.newImporter()
	}
	if s.Err() != nil {
		return s.Err()
	}
	return r.read(
		part{"frame", r.readFrame}, part{"rows", r.readRows},
		part{"options", r.readOptions}, part{"file", r.importFile}, part{"walls", r.readWalls},
	)
}

func (r *reader) readName(s *jsonscan.Scanner) {
	at := s.Offset()
	if r.floor = strings.Clone(s.Text()); r.floor == "" {
		s.Fail(at, "a floor's name cannot be empty")
	}
}
