package ldtk

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// chooseLevels reads the layers of the levels that make up the map.
func (r *reader) chooseLevels() error {
	chosen, err := r.chooseLevel()
	if err != nil {
		return err
	}
	for i, l := range r.levels {
		if i != chosen && (!r.opts.AllLevels || l.world != r.levels[chosen].world) {
			continue
		}
		r.report.Levels[i].Chosen = true
		p := &part{level: l}
		if p.file, p.layers, err = r.readLayers(l); err != nil {
			return err
		}
		r.parts = append(r.parts, p)
	}
	r.countEntities()
	return nil
}

func (r *reader) chooseLevel() (int, error) {
	namesakes, worlds := map[string]int{}, map[string]bool{}
	for _, l := range r.levels {
		namesakes[l.name]++
		worlds[l.world] = true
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
	switch {
	case len(names) == 0:
		return 0, r.file.Errorf("the project has no levels")
	case r.opts.Level != "" && r.opts.AllLevels && len(worlds) == 1:
		return 0, wording.Sprintf("%v and %v go together only to choose among several worlds, and the project has one", option.Level, option.AllLevels)
	case r.opts.Level != "":
		if i := max(find(names, r.opts.Level), find(fullNames, r.opts.Level)); i >= 0 {
			return i, nil
		}
		return 0, wording.Because(diag.ErrNeedsOption, "there is no level %q: %v is one of %s", r.opts.Level, option.Level, input.List(names))
	case r.opts.AllLevels && len(worlds) > 1:
		r.note("read the first of %d worlds, %q; %v chooses another, by one of its levels", len(worlds), r.levels[0].world, option.Level)
	case !r.opts.AllLevels && len(names) > 1:
		r.note("read the first of %d levels, %q; %v chooses another", len(names), names[0], option.Level)
	}
	return 0, nil
}

// chooseLayers goes by the first level: all levels of a project have the same layers.
func (r *reader) chooseLayers() (err error) {
	var names []string
	for _, l := range r.parts[0].layers {
		if l.kind == intGrid {
			names = append(names, l.name)
		}
	}
	r.chosen, err = r.chooseAmong(names)
	for _, l := range r.parts[0].layers {
		r.report.Layers = append(r.report.Layers, diag.Layer{Name: l.name, Kind: l.kind, Chosen: r.isChosen(l)})
	}
	return err
}

func (r *reader) isChosen(l layer) bool {
	return l.kind == intGrid && slices.Contains(r.chosen, l.name)
}

func (r *reader) chooseAmong(names []string) (chosen []string, err error) {
	wanted := r.opts.Layers
	if r.opts.Layer != "" {
		wanted = append([]string{r.opts.Layer}, wanted...)
	}
	switch {
	case len(r.opts.SolidTiles) > 0 && len(wanted)+len(r.opts.Solid) == 0:
		if len(names) > 0 {
			r.note("only tiles are solid; %v also reads an IntGrid: %s", option.Layer, input.List(names))
		}
		return nil, nil
	case len(names) == 0 && len(r.tilesets) == 0:
		return nil, fmt.Errorf("levels with no IntGrid layer and no tiles are %w: add a layer that says what is solid", diag.ErrUnsupported)
	case len(names) == 0:
		return nil, wording.Because(diag.ErrNeedsOption, "the level has no IntGrid layer: name the solid tiles with %v alone, by %s", option.SolidTiles, r.tileChoices())
	case len(wanted) == 0:
		return r.chooseByDefault(names)
	}
	for _, name := range wanted {
		i := find(names, name)
		if i < 0 {
			return nil, wording.Because(diag.ErrNeedsOption, "there is no IntGrid layer %q: %v is one of %s", name, option.Layer, input.List(names))
		}
		chosen = append(chosen, names[i])
	}
	return chosen, nil
}

func (r *reader) chooseByDefault(names []string) ([]string, error) {
	if len(names) == 1 {
		return names, nil
	}
	likely := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.Contains(strings.ToLower(name), "colli") })
	if i := max(find(likely, "collisions"), find(likely, "collision")); i >= 0 {
		likely = likely[i : i+1]
	}
	if len(likely) != 1 {
		return nil, wording.Because(diag.ErrNeedsOption, "there are several IntGrid layers: choose with %v among %s", option.Layer, input.List(names))
	}
	r.note("read the layer %q; %v chooses others", likely[0], option.Layer)
	return likely, nil
}

// find prefers the exact name to one in another letter case.
func find(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}
