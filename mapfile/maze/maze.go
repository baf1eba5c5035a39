// Package maze reads the mazes of micromouse contests, whose walls lie between
// the cells: drawn in text, as lines of numbers (.num) or as 256 bytes (.maz).
// It writes the drawn form.
//
// As in every map, 0,0 is the top left. The frame gives a mouse's own
// coordinates, where 0,0 is the centre of the bottom-left cell and y runs north.
package maze

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// Load reads a maze in any of its forms. One with no start gets the bottom-left
// cell, and one with no goals the centre cells. Errors are of type [*diag.Error].
func Load(fsys fs.FS, name string) (*grid.Map, diag.Report, error) {
	var report diag.Report
	f, err := input.Open(fsys, name)
	if err != nil {
		return nil, report, err
	}
	m, err := read(f, &report)
	if err != nil {
		return nil, report, f.Wrap(err)
	}
	frame := grid.Frame{OriginX: -0.5, OriginY: -0.5, CellWidth: 1, CellHeight: 1, Unit: "cell", YUp: true}
	err = cmp.Or(m.SetFrame(frame), addContestMarks(m, &report))
	return m, report, f.Wrap(err)
}

func read(f *input.File, report *diag.Report) (*grid.Map, error) {
	if f.IsBinary() {
		return readBinary(f, report)
	}
	if err := f.DecodeText(); err != nil {
		return nil, err
	}
	first, _ := f.Body().Word()
	if _, isNumber := input.Digits(first.Text); isNumber {
		return readNumbers(f, report)
	}
	return readDrawing(f)
}

func addContestMarks(m *grid.Map, report *diag.Report) error {
	if _, ok := m.Start(); !ok {
		report.Notes = append(report.Notes, fmt.Sprintf("no start is marked, so it is the bottom-left cell, 0,%d", m.Height()-1))
		if err := m.SetStart(image.Pt(0, m.Height()-1)); err != nil {
			return err
		}
	}
	if len(m.Goals()) > 0 {
		return nil
	}
	var goals []image.Point
	var names []string
	for y := (m.Height() - 1) / 2; y <= m.Height()/2; y++ {
		for x := (m.Width() - 1) / 2; x <= m.Width()/2; x++ {
			goals, names = append(goals, image.Pt(x, y)), append(names, fmt.Sprintf("%d,%d", x, y))
		}
	}
	report.Notes = append(report.Notes, "no goal is marked, so the goal is the centre: "+strings.Join(names, " "))
	return m.SetGoals(goals...)
}
