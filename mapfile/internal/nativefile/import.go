package nativefile

import (
	"errors"
	"fmt"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/output"
)

// Importer reads one floor's file, in any format.
type Importer interface {
	// Set takes an option as the command's flag does.
	Set(flag, value string) error
	// Import is given the layout and terrains of the native file.
	Import(*input.File, grid.Layout, []grid.Terrain) (*grid.Map, diag.Report, error)
}

var errNoImporter = wording.Because(diag.ErrUnsupported, "package native does not open a floor's file: use package mapfile")

func (r *reader) importFile(s *jsonscan.Scanner) {
	at := s.Offset()
	ref := s.Text()
	if s.Err() != nil {
		return
	}
	in, err := r.file.Follow(at, "file", ref)
	if e, ok := errors.AsType[*diag.Error](err); ok && e.File == r.file.Name {
		err = e.Err // s puts the place back, with the floor's name
	}
	if err == nil {
		err = in.CheckNesting()
	}
	if err == nil {
		err = r.importMap(in)
	}
	if s.Check(at, err); err != nil {
		return
	}
	if r.has("frame") || len(output.Frames(r.m)) == 0 {
		r.setFrame(s)
	}
}

func (r *reader) importMap(in *input.File) error {
	m, report, err := r.importer.Import(in, r.layout, r.terrains)
	for _, warning := range report.Warnings {
		r.report.Warnings = append(r.report.Warnings, r.about(option.ForFloor(warning)))
	}
	for _, note := range report.Notes {
		r.note("%s", option.ForFloor(note))
	}
	if err != nil {
		// The file's levels and layers are what there is to choose from.
		report.Warnings, report.Notes, report.Objects = r.report.Warnings, r.report.Notes, nil
		r.report = report
		return wording.Because(err, "%s", option.ForFloor(err.Error()))
	}
	if m.Layout() != r.layout {
		return r.otherLayout(m.Layout())
	}
	r.m, r.objects = m, report.Objects
	return nil
}

func (r *reader) otherLayout(l grid.Layout) error {
	return fmt.Errorf(`its layout is %v, but all floors must have the "layout" of this file, which is %v`, l, r.layout)
}
