package tiled

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// findings is what the reader gathers for its report.
type findings struct {
	report                            diag.Report
	properties, tilesets, tileClasses names

	matched names // the options' NAME=VALUE that some property has
	listed  names // and their words for tiles that name one
	solidBy names // phrases for what is solid

	gridEngine bool  // some property starts with ge_
	unapplied  names // such properties that have no effect, and layers' costs that are none
	unclear    names // name=value, where true or false was needed

	art       names // layers named walls, where only some tiles block
	disputed  names // layers that are solid by name, though not all of their tiles agree
	overruled names // and those that are not, because of a property of their own
	shifted   names // tile layers whose offset is large enough to matter
	skipped   names // files that a world's pattern matches, but that are no maps
	offGrid   names // a world's maps that were moved onto the grid

	arealess  int // solid objects that block nothing
	thinWalls int
}

type names map[string]bool

func (n names) sorted() []string { return slices.Sorted(maps.Keys(n)) }

func (n names) String() string { return input.List(n.sorted()) }

const byShapes = "the tiles' collision shapes"

func newFindings() findings {
	return findings{
		properties: names{}, tilesets: names{}, tileClasses: names{}, matched: names{}, listed: names{}, solidBy: names{},
		unapplied: names{}, unclear: names{}, art: names{}, disputed: names{}, overruled: names{}, shifted: names{}, skipped: names{}, offGrid: names{},
	}
}

func (f *findings) noteClaim(c claim) {
	if c.verdict == solid && c.isClass {
		f.solidBy[fmt.Sprintf("the class %q", c.name)] = true
	} else if c.verdict == solid {
		f.solidBy[fmt.Sprintf("the property %q", c.name)] = true
	}
}

// listChoices lists a layer only once if several maps of a world have it.
func (r *reader) listChoices() {
	r.report.Properties, r.report.Tilesets = r.properties.sorted(), r.tilesets.sorted()
	listed := map[diag.Layer]bool{}
	for _, p := range r.parts {
		for _, l := range p.layers {
			entry := diag.Layer{Name: l.get("name"), Kind: layerKinds[l.kind], Chosen: l.blocksTiles()}
			if !listed[entry] || len(r.parts) == 1 {
				r.report.Layers, listed[entry] = append(r.report.Layers, entry), true
			}
		}
	}
}

func (f *findings) layerNames() (all []string) {
	for _, l := range f.report.Layers {
		if l.Kind != "image" {
			all = append(all, l.Name)
		}
	}
	return all
}

// checkOptions refuses a name that the map doesn't have: it is likely mistyped.
func (r *reader) checkOptions() error {
	for _, name := range r.opts.SolidLayers {
		if layers := r.layerNames(); !containsFold(layers, name) {
			return wording.Because(diag.ErrNeedsOption, "there is no layer %q: %v takes %s", name, option.SolidLayers, input.List(layers))
		}
	}
	for _, rule := range r.opts.SolidProperties {
		if !containsFold(r.report.Properties, rule) && !r.isByValue(rule) {
			name, _, _ := strings.Cut(rule, "=")
			return wording.Because(diag.ErrNeedsOption, "no tile, object or layer has the property %q: %v takes %s", name, option.SolidProperties, r.properties)
		}
	}
	for i, word := range slices.Concat(r.opts.SolidTiles, r.opts.OpenTiles) {
		name := option.SolidTiles
		if i >= len(r.opts.SolidTiles) {
			name = option.OpenTiles
		}
		if !r.listed[word] {
			return wording.Because(diag.ErrNeedsOption, "there is no tile %q: %v takes a class (%s) or TILESET:ID (tilesets: %s)", word, name, r.tileClasses, r.tilesets)
		}
	}
	return nil
}

// isByValue reports whether a rule is NAME=VALUE, for a property that the map has.
func (f *findings) isByValue(rule string) bool {
	return slices.ContainsFunc(f.report.Properties, func(property string) bool {
		_, ok := wantedValue(rule, property)
		return ok
	})
}

func (r *reader) explain(f *input.File, m *grid.Map) {
	say := func(list *[]string) func(bool, string, ...any) {
		return func(applies bool, format string, args ...any) {
			if applies {
				*list = append(*list, f.Say(format, args...))
			}
		}
	}
	note, warn := say(&r.report.Notes), say(&r.report.Warnings)
	for _, l := range r.report.Layers {
		if l.Chosen {
			r.solidBy[fmt.Sprintf("the layer %q", l.Name)] = true
		}
	}
	hasRock := m.Count(grid.Rock.Name) > 0
	note(hasRock && r.opts.conventional(), "rock comes from %s", strings.Join(r.solidBy.sorted(), ", "))
	note(len(r.art) > 0, "in the layer %s only the tiles with a solid property block; %v makes them all", r.art, option.SolidLayers)
	note(r.thinWalls > 0, "shapes that pass between the centres of cells make %s; %v leaves them out", wording.Count(r.thinWalls, "thin wall"), option.NoThinWalls)
	note(len(r.skipped) > 0, "these files match a pattern, but are not named as maps are: %s", r.skipped)

	choices := wording.Sprintf("%v (layers: %s) or %v (properties: %s)", option.SolidLayers, input.List(r.layerNames()), option.SolidProperties, r.properties)
	warn(!hasRock && m.WallCount() == 0, "nothing is solid: say what is with %v", choices)
	warn(palette.NearlyAllRock(m), "nearly all of the map is rock: name a filler tile with %v, or say what is solid with %v", option.OpenTiles, choices)
	warn(len(r.disputed) > 0, "every tile in %s blocks, for the layer's name, though the tiles' properties disagree: %v goes by those alone",
		r.disputed, option.SolidProperties)
	warn(len(r.overruled) > 0, "%s is not solid, in spite of its name, because a property says so: %v makes it solid", r.overruled, option.SolidLayers)
	for _, rule := range r.opts.SolidProperties {
		warn(r.isByValue(rule) && !r.matched[rule], "%v %q matches nothing: the property has only other values", option.SolidProperties, rule)
	}
	warn(len(r.unapplied) > 0, "these properties are not applied: %s", r.unapplied)
	warn(len(r.unclear) > 0, "these are neither true nor false, and have no effect: %s", r.unclear)
	warn(len(r.shifted) > 0, "tiles stay in their own cells, though these layers are drawn at an offset: %s", r.shifted)
	warn(len(r.offGrid) > 0, "these maps do not lie on the grid of the first, and are moved to the nearest cell: %s", r.offGrid)
	warn(r.arealess > 0, "points and text block nothing, nor do lines with %v; the map has %d that are meant to be solid", option.NoThinWalls, r.arealess)
}
