// Package ldtk reads one IntGrid layer of one level of an LDtk project.
//
// Each of the layer's values becomes a terrain with its name, and 0 is floor.
// The frame is in the world's pixels.
package ldtk

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// Options choose what to read. Names match in any letter case.
type Options struct {
	// Level defaults to the first. It may be given as "World/Level".
	Level string
	// Layer defaults to the IntGrid layer named like Collisions, or the only one.
	Layer string
	// Solid lists the values that are rock, by name or number. By default all
	// but 0 are.
	Solid []string
	// SolidEntities names the entities that block their cells. Each becomes a
	// terrain of its name.
	SolidEntities []string
}

const intGrid = "intgrid"

// Load reads a level. The report has the project's levels, and the chosen
// level's layers, values and entities. Errors are of type [*diag.Error].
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
	return m, r.report, f.Wrap(err)
}

type reader struct {
	*project
	opts   Options
	report diag.Report
}

func (r *reader) read() (*grid.Map, error) {
	level, err := r.chooseLevel()
	if err != nil {
		return nil, err
	}
	file, layers, err := r.readLayers(level)
	if err != nil {
		return nil, err
	}
	r.reportEntities(layers)
	chosen, err := r.chooseLayer(layers)
	if err != nil {
		return nil, err
	}
	c, err := r.readCells(file, chosen)
	if err != nil {
		return nil, file.WrapAt(chosen.at, err)
	}
	if err := r.nameTerrains(c); err != nil {
		return nil, err
	}
	if err := r.placeEntities(c, layers); err != nil {
		return nil, err
	}
	m, err := grid.FromPalette(c.width, c.height, c.terrains, c.cells)
	if err != nil {
		return nil, err
	}
	if err := m.SetFrame(grid.Frame{
		OriginX: level.position.x + chosen.offset.x, OriginY: level.position.y + chosen.offset.y,
		CellWidth: chosen.gridSize, CellHeight: chosen.gridSize, Unit: "px",
	}); err != nil {
		return nil, file.WrapAt(chosen.at, err)
	}
	return m, nil
}

func (r *reader) chooseLevel() (level, error) {
	namesakes := map[string]int{}
	for _, l := range r.levels {
		namesakes[l.name]++
	}
	var names, fullNames []string
	for _, l := range r.levels {
		name, full := l.name, l.world+"/"+l.name
		if namesakes[name] > 1 {
			name = full
		}
		names, fullNames = append(names, name), append(fullNames, full)
		r.report.Levels = append(r.report.Levels, diag.Level{Name: name})
	}
	i := 0
	switch {
	case len(names) == 0:
		return level{}, r.file.Errorf("the project has no levels")
	case r.opts.Level != "":
		if i = max(find(names, r.opts.Level), find(fullNames, r.opts.Level)); i < 0 {
			return level{}, input.Because(diag.ErrNeedsOption, "there is no level %q: %v is one of %s", r.opts.Level, option.Level, input.List(names))
		}
	case len(names) > 1:
		r.note("read the first of %d levels, %q; %v chooses another", len(names), names[0], option.Level)
	}
	r.report.Levels[i].Chosen = true
	return r.levels[i], nil
}

func (r *reader) chooseLayer(layers []layer) (layer, error) {
	var names, likely []string
	var positions []int
	for i, l := range layers {
		r.report.Layers = append(r.report.Layers, diag.Layer{Name: l.name, Kind: l.kind})
		if l.kind != intGrid {
			continue
		}
		names, positions = append(names, l.name), append(positions, i)
		if strings.Contains(strings.ToLower(l.name), "colli") {
			likely = append(likely, l.name)
		}
	}
	i := max(find(names, "collisions"), find(names, "collision"))
	switch {
	case len(names) == 0:
		return layer{}, fmt.Errorf("levels with no IntGrid layer are %w: add one that says what is solid", diag.ErrUnsupported)
	case r.opts.Layer != "":
		if i = find(names, r.opts.Layer); i < 0 {
			return layer{}, input.Because(diag.ErrNeedsOption, "there is no IntGrid layer %q: %v is one of %s", r.opts.Layer, option.Layer, input.List(names))
		}
	case len(names) == 1:
		i = 0
	case len(likely) == 1:
		i = find(names, likely[0])
	case i < 0:
		return layer{}, input.Because(diag.ErrNeedsOption, "there are several IntGrid layers: choose with %v among %s", option.Layer, input.List(names))
	}
	if r.opts.Layer == "" && len(names) > 1 {
		r.note("read the layer %q; %v chooses another", names[i], option.Layer)
	}
	r.report.Layers[positions[i]].Chosen = true
	return layers[positions[i]], nil
}

// find prefers the exact name to one in another letter case.
func find(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

func (r *reader) note(format string, args ...any) {
	r.report.Notes = append(r.report.Notes, r.file.Say(format, args...))
}
