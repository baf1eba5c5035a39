package tiled

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// findings is what the reader gathers for its report.
type findings struct {
	report     diag.Report
	properties map[string]bool
	solidBy    map[string]bool // phrases for what made rock
	gridEngine bool            // some property starts with ge_
	unapplied  map[string]bool // such properties that have no effect
	unclear    map[string]bool // name=value, where true or false was needed
	shifted    map[string]bool // tile layers with an offset of half a cell or more
	arealess   int             // solid objects that cover nothing
}

const byShapes = "the tiles' collision shapes"

func newFindings() findings {
	return findings{
		properties: map[string]bool{}, solidBy: map[string]bool{},
		unapplied: map[string]bool{}, unclear: map[string]bool{}, shifted: map[string]bool{},
	}
}

func sorted(names map[string]bool) []string { return slices.Sorted(maps.Keys(names)) }

func (f *findings) noteProperty(t traits) {
	if t.solidBy != "" {
		f.solidBy[fmt.Sprintf("the property %q", t.solidBy)] = true
	}
}

func (f *findings) layerNames() (names []string) {
	for _, l := range f.report.Layers {
		if l.Kind != "image" {
			names = append(names, l.Name)
		}
	}
	return names
}

// checkOptions refuses a name that the map doesn't have: it is likely mistyped.
func (r *reader) checkOptions() error {
	for _, name := range r.opts.SolidLayers {
		if names := r.layerNames(); !containsFold(names, name) {
			return input.Because(diag.ErrNeedsOption, "there is no layer %q: %v takes %s", name, option.SolidLayers, input.List(names))
		}
	}
	for _, name := range r.opts.SolidProperties {
		if names := sorted(r.properties); !containsFold(names, name) {
			return input.Because(diag.ErrNeedsOption, "no tile or object has the property %q: %v takes %s", name, option.SolidProperties, input.List(names))
		}
	}
	return nil
}

func (r *reader) explain(f *input.File, m *grid.Map) {
	for _, l := range r.report.Layers {
		if l.Chosen {
			r.solidBy[fmt.Sprintf("the layer %q", l.Name)] = true
		}
	}
	hasRock := m.Count(grid.Rock.Name) > 0
	if hasRock && !r.opts.isSet() {
		r.report.Notes = append(r.report.Notes, "rock comes from "+strings.Join(sorted(r.solidBy), ", "))
	}
	warn := func(applies bool, format string, args ...any) {
		if applies {
			r.report.Warnings = append(r.report.Warnings, f.Say(format, args...))
		}
	}
	warn(!hasRock && m.WallCount() == 0, "nothing is solid: say what is with %v (layers: %s) or %v (properties: %s)",
		option.SolidLayers, input.List(r.layerNames()), option.SolidProperties, input.List(r.report.Properties))
	warn(len(r.unapplied) > 0, "these properties are not applied: %s", input.List(sorted(r.unapplied)))
	warn(len(r.unclear) > 0, "these are neither true nor false, and count as false: %s", input.List(sorted(r.unclear)))
	warn(len(r.shifted) > 0, "tiles stay in their own cells, though these layers are drawn at an offset: %s", input.List(sorted(r.shifted)))
	warn(r.arealess > 0, "points, open lines and text have no area and block nothing; the map has %d that are meant to be solid", r.arealess)
}
