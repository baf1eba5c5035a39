package mapfile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/text"
)

// field ties one of [option.Readers] to its place in an Options.
type field struct {
	name    wording.Message
	set     func(value string) error
	isSet   bool
	formats []Format // that have a use for it; nil for all
}

var (
	pictures = []Format{PNG, BMP, PGM}
	// plainGrids say nothing of their cells' shape.
	plainGrids = []Format{Text, CSV, PNG, BMP, PGM, MovingAI}
)

func (o *Options) fields() []field {
	return []field{
		{name: option.Format, set: parsed(&o.Format, ParseFormat)},
		{option.Layout, func(v string) error { return o.Layout.UnmarshalText([]byte(v)) }, o.Layout != grid.Square, plainGrids},
		{option.Legend, added(&o.Legend, text.ParseLegend), len(o.Legend) > 0, []Format{Text}},
		{option.Solid, o.addSolid, len(o.Solid) > 0, []Format{CSV, LDtk}},
		{option.Costs, parsed(&o.Costs, parseValues), o.Costs, []Format{CSV}},
		{option.Threshold, optional(&o.Threshold, parseInt), o.Threshold != nil, pictures},
		{option.Invert, parsed(&o.Invert, parseBool), o.Invert, pictures},
		{option.SolidLayers, added(&o.SolidLayers, verbatim), len(o.SolidLayers) > 0, []Format{Tiled}},
		{option.SolidProperties, added(&o.SolidProperties, verbatim), len(o.SolidProperties) > 0, []Format{Tiled}},
		{option.SolidTiles, added(&o.SolidTiles, verbatim), len(o.SolidTiles) > 0, []Format{Tiled, LDtk}},
		{option.OpenTiles, added(&o.OpenTiles, verbatim), len(o.OpenTiles) > 0, []Format{Tiled, LDtk}},
		{option.NoThinWalls, parsed(&o.NoThinWalls, parseBool), o.NoThinWalls, []Format{Tiled}},
		{option.Level, parsed(&o.Level, verbatim), o.Level != "", []Format{LDtk}},
		{option.AllLevels, parsed(&o.AllLevels, parseBool), o.AllLevels, []Format{LDtk}},
		{option.Layer, o.addLayer, o.Layer != "" || len(o.Layers) > 0, []Format{LDtk}},
		{option.SolidEntities, added(&o.SolidEntities, verbatim), len(o.SolidEntities) > 0, []Format{LDtk}},
		{option.FreeThresh, optional(&o.FreeThresh, parseFloat), o.FreeThresh != nil, []Format{ROS}},
		{name: option.Inflate, set: parsed(&o.Inflate, parseFloat)},
		{name: option.Clearance, set: parsed(&o.Clearance, parseFloat)},
		{name: option.InflateUnknown, set: parsed(&o.InflateUnknown, parseBool)},
		{name: option.World, set: parsed(&o.World, parseBool)},
	}
}

// Set does what the command's flag of this name does with a value, as in
// Set("solid-layer", "walls") or Set("invert", "true"). A list grows by each call.
func (o *Options) Set(flag, value string) error {
	for _, f := range o.fields() {
		if option.Flag(f.name) == flag {
			return f.set(value)
		}
	}
	return fmt.Errorf("there is no option %q for reading a map", flag)
}

func (o *Options) checkApply(format Format) error {
	for _, f := range o.fields() {
		if f.isSet && !slices.Contains(f.formats, format) {
			return wording.Sprintf("%v is for %s files, but this one's format is %s", f.name, wording.OneOf(f.formats), format)
		}
	}
	return nil
}

func (o *Options) addSolid(list string) error {
	o.Solid = append(o.Solid, strings.Split(list, ",")...)
	return nil
}

func (o *Options) addLayer(name string) error {
	if name != "" {
		o.Layers = append(o.Layers, name)
	}
	return nil
}

// setter returns what parses a value and, if it is sound, stores it.
func setter[T any](parse func(string) (T, error), store func(T)) func(string) error {
	return func(value string) error {
		v, err := parse(value)
		if err == nil {
			store(v)
		}
		return err
	}
}

func parsed[T any](to *T, parse func(string) (T, error)) func(string) error {
	return setter(parse, func(v T) { *to = v })
}

func optional[T any](to **T, parse func(string) (T, error)) func(string) error {
	return setter(parse, func(v T) { *to = &v })
}

func added[T any](to *[]T, parse func(string) (T, error)) func(string) error {
	return setter(parse, func(v T) { *to = append(*to, v) })
}

func verbatim(value string) (string, error) { return value, nil }

func parseValues(meaning string) (costs bool, err error) {
	return true, want(meaning == "cost", `"cost"`)
}

func parseBool(value string) (bool, error) {
	on, err := strconv.ParseBool(value)
	return on, want(err == nil, "true or false")
}

func parseInt(value string) (int, error) {
	n, err := strconv.Atoi(value)
	return n, want(err == nil, "a whole number")
}

func parseFloat(value string) (float64, error) {
	v, err := strconv.ParseFloat(value, 64)
	return v, want(err == nil, "a number")
}

func want(ok bool, what string) error {
	if !ok {
		return errors.New("want " + what)
	}
	return nil
}
