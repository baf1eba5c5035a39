package playground

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/imaginary"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile"
)

// A field is one input of the form for import options: see page/imports.js.
type field struct {
	Flag    string   `json:"flag"`
	Label   string   `json:"label"`
	Kind    string   `json:"kind"`
	Hint    string   `json:"hint"` // the default, or an example. A list with none takes only its choices
	Choices []choice `json:"choices"`
}

type choice struct {
	Value  string `json:"value"`
	Remark string `json:"remark"`
}

var (
	tiled    = []mapfile.Format{mapfile.Tiled}
	ldtk     = []mapfile.Format{mapfile.LDtk}
	editors  = slices.Concat(tiled, ldtk)
	pictures = []mapfile.Format{mapfile.PNG, mapfile.BMP, mapfile.PGM}
)

// forms says how each of [option.Readers] is asked for, in the order of the form.
var forms = []struct {
	option            wording.Message
	label, kind, hint string
	formats           []mapfile.Format // nil for all
	choices           func(*mapfile.File) []choice
}{
	{option.Level, "Level", "one", "the first", ldtk, levels},
	{option.AllLevels, "All levels", "switch", "", ldtk, nil},
	{option.Layer, "Layers", "list", "", ldtk, layers("intgrid")},
	{option.SolidLayers, "Solid layers", "list", "", tiled, layers("tiles", "objects", "group")},
	{option.SolidProperties, "Solid properties", "list", "NAME=VALUE", tiled, properties},
	{option.Solid, "Solid values", "list", "others", []mapfile.Format{mapfile.CSV, mapfile.LDtk}, values},
	{option.SolidEntities, "Solid entities", "list", "", ldtk, entities},
	{option.SolidTiles, "Solid tiles", "list", "class or SET:ID", editors, nil},
	{option.OpenTiles, "Open tiles", "list", "class or SET:ID", editors, nil},
	{option.NoThinWalls, "No thin walls", "switch", "", tiled, nil},
	{option.Costs, "Numbers are", "one", "floor or rock", []mapfile.Format{mapfile.CSV}, fixed("cost")},
	{option.Legend, "Legend", "list", "~=3 w=blocked", []mapfile.Format{mapfile.Text}, nil},
	{option.Threshold, "Threshold", "text", "128", pictures, nil},
	{option.Invert, "Invert", "switch", "", pictures, nil},
	{option.FreeThresh, "Free threshold", "text", "the file’s", []mapfile.Format{mapfile.ROS}, nil},
	{option.Layout, "Layout", "one", "square", append(pictures, mapfile.Text, mapfile.CSV, mapfile.MovingAI),
		fixed(grid.HexOddR, grid.HexEvenR, grid.HexOddQ, grid.HexEvenQ)},
	{option.Format, "Format", "one", "as it looks", nil, fixed(mapfile.Formats()...)},
	{option.Inflate, "Inflate", "text", "0", nil, nil},
	{option.Clearance, "Clearance", "text", "0", nil, nil},
	{option.World, "In pixels or metres", "switch", "", nil, nil},
	{option.InflateUnknown, "From unknown cells too", "switch", "", nil, nil},
}

// fieldsFor returns the fields that a file has a use for.
func fieldsFor(f *mapfile.File) (fields []field) {
	for _, form := range forms {
		if form.formats == nil || slices.Contains(form.formats, f.Format) {
			field := field{option.Flag(form.option), form.label, form.kind, form.hint, []choice{}}
			if form.choices != nil {
				field.Choices = append(field.Choices, form.choices(f)...)
			}
			fields = append(fields, field)
		}
	}
	return fields
}

// parseFields reads the values of the form, by flag.
func parseFields(given map[string][]string) (o mapfile.Options, _ error) {
	for _, form := range forms {
		flag := option.Flag(form.option)
		for _, value := range given[flag] {
			if err := o.Set(flag, value); err != nil {
				return o, fmt.Errorf("“%s” %s: %s", form.label, wording.Printable(value), reword(wording.ForCommand(err)))
			}
		}
	}
	return o, nil
}

var anyFlag = regexp.MustCompile(`\B--[a-z-]+`)

// reword makes a reader's message name fields, not flags.
func reword(message string) string {
	return anyFlag.ReplaceAllStringFunc(imaginary.Hide(message), func(flag string) string {
		for _, form := range forms {
			if wording.ForCommand(form.option) == flag {
				return "“" + form.label + "”"
			}
		}
		return flag
	})
}

func fixed[T any](all ...T) func(*mapfile.File) []choice {
	return func(*mapfile.File) (choices []choice) {
		for _, v := range all {
			choices = append(choices, choice{Value: fmt.Sprint(v)})
		}
		return choices
	}
}

func properties(f *mapfile.File) []choice { return fixed(f.Properties...)(f) }

func levels(f *mapfile.File) (choices []choice) {
	for _, l := range f.Levels {
		choices = append(choices, choice{Value: l.Name})
	}
	return choices
}

func inUse(is bool) string {
	if is {
		return "in use"
	}
	return ""
}

func layers(kinds ...string) func(*mapfile.File) []choice {
	return func(f *mapfile.File) (choices []choice) {
		for _, l := range f.Layers {
			if slices.Contains(kinds, l.Kind) {
				choices = append(choices, choice{l.Name, inUse(l.Chosen)})
			}
		}
		return choices
	}
}

func values(f *mapfile.File) (choices []choice) {
	for _, v := range f.Values {
		choices = append(choices, choice{cmp.Or(v.Name, strconv.FormatFloat(v.Value, 'f', -1, 64)), inUse(v.Solid)})
	}
	return choices
}

func entities(f *mapfile.File) (choices []choice) {
	for _, e := range f.Entities {
		choices = append(choices, choice{e.Name, inUse(e.Solid)})
	}
	return choices
}
