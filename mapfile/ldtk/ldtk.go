// Package ldtk reads a level of an LDtk project, or all levels as one map.
//
// Each value of the chosen IntGrid layers becomes a terrain with its name, and
// 0 is floor. The frame is in the world's pixels.
package ldtk

import (
	"io/fs"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// Options choose what to read. Names match in any letter case.
type Options struct {
	// Level defaults to the first. It may be given as "World/Level".
	Level string
	// AllLevels reads every level of a world at its place, with the blocked
	// terrain "void" between. In a project of several worlds, Level says which.
	// If the levels differ in worldDepth, each depth is a floor, from the lowest
	// up: "depth-1", "depth0", "depth1".
	AllLevels bool
	// Layer and Layers name the IntGrid layers to read. The default is the one
	// named like Collisions, or the only one.
	Layer  string
	Layers []string
	// Solid lists the values that are rock, by name or number. By default all
	// but 0 are.
	Solid []string
	// SolidTiles names the tiles that block their cells, by enum tag or as
	// "TILESET:ID". With it, an IntGrid is read only if Layer, Layers or Solid is set.
	SolidTiles []string
	// OpenTiles names, in the same way, tiles that block nothing. Nor does a
	// value that its layer's rules draw with one.
	OpenTiles []string
	// SolidEntities names the entities that block their cells. Each becomes a
	// terrain of its name.
	SolidEntities []string
}

// Load reads a map. The report has the project's levels, tilesets and tags,
// and the layers, values and entities of what was read. Errors are of type
// [*diag.Error].
func Load(fsys fs.FS, name string, opts Options) (*grid.Map, diag.Report, error) {
	f, err := input.OpenText(fsys, name)
	if err != nil {
		return nil, diag.Report{}, err
	}
	p, err := readProject(f)
	if err != nil {
		return nil, diag.Report{}, err
	}
	r := reader{project: p, opts: opts}
	m, err := r.read()
	if err != nil {
		return nil, r.report, f.Wrap(err)
	}
	return m, r.report, nil
}

type reader struct {
	*project
	opts   Options
	report diag.Report

	parts  []*part
	chosen []string // the names of the IntGrid layers to read
	tileRules
	values []diag.Value // their indices are those of their terrains
	canvas
}

func (r *reader) read() (*grid.Map, error) {
	for _, step := range []func() error{
		r.chooseLevels, r.chooseTiles, r.chooseLayers, r.layOut, r.paintValues, r.paintTiles, r.paintEntities, r.paintVoid,
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return r.toMap()
}

func (r *reader) note(format string, args ...any) {
	r.report.Notes = append(r.report.Notes, r.file.Say(format, args...))
}

func (r *reader) warn(format string, args ...any) {
	r.report.Warnings = append(r.report.Warnings, r.file.Say(format, args...))
}
