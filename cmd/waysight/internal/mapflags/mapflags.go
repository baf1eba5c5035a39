// Package mapflags defines the flags that say how to read a map file. The
// commands take them, and so does the playground for a file that is dropped.
package mapflags

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/mapfile/text"
)

// Flags is the flags for reading a map.
type Flags struct {
	*pflag.FlagSet
	repeats []string // warnings that are still to be given
}

// New returns flags that fill in o. They leave o.World to the caller.
func New(o *mapfile.Options) *Flags {
	f, name := &Flags{FlagSet: pflag.NewFlagSet("map", pflag.ContinueOnError)}, option.Flag
	f.SortFlags = false
	f.Func(name(option.Format), "the file's `FORMAT`, if it isn't recognised", func(format string) (err error) {
		o.Format, err = mapfile.ParseFormat(format)
		return err
	})
	f.Func(name(option.Layout), "text, CSV, pictures: hexes in the `LAYOUT` hex-odd-r, hex-even-r, hex-odd-q or hex-even-q", func(layout string) error {
		return o.Layout.UnmarshalText([]byte(layout))
	})
	f.Func(name(option.Legend), "text: `CHAR=COST`, CHAR=blocked or CHAR=rock; repeatable", func(entry string) error {
		t, err := text.ParseLegend(entry)
		o.Legend = append(o.Legend, t)
		return err
	})
	f.Func(name(option.Solid), "CSV, LDtk: the `VALUES` that are rock, with commas between; repeatable", func(list string) error {
		o.Solid = append(o.Solid, strings.Split(list, ",")...)
		return nil
	})
	f.Func(name(option.Costs), "CSV: give `cost` to read the numbers as costs", func(meaning string) error {
		if o.Costs = meaning == "cost"; !o.Costs {
			return errors.New(`want "cost"`)
		}
		return nil
	})
	f.Func(name(option.Threshold), "pictures: pixels darker than `N` are rock (default 128)", func(text string) error {
		n, err := strconv.Atoi(text)
		o.Threshold = &n
		return orWant(err, "a whole number")
	})
	f.BoolVar(&o.Invert, name(option.Invert), false, "pictures: light pixels are rock instead")
	f.addEditorFlags(o)
	f.Func(name(option.FreeThresh), "ROS: use `P` for the file's free_thresh", func(text string) error {
		p, err := strconv.ParseFloat(text, 64)
		o.FreeThresh = &p
		return orWant(err, "a number")
	})
	f.Float64Var(&o.Inflate, name(option.Inflate), 0, "block the cells within `R` of rock")
	f.Float64Var(&o.Clearance, name(option.Clearance), 0, "make the cells within `D` of rock dearer")
	f.BoolVar(&o.InflateUnknown, name(option.InflateUnknown), false, "keep those distances from unknown cells too")
	for _, single := range []wording.Message{option.Format, option.Layout, option.Costs, option.Threshold, option.Level, option.FreeThresh, option.Inflate, option.Clearance} {
		flag := f.Lookup(name(single))
		flag.Value = &once{Value: flag.Value, name: flag.Name, flags: f}
	}
	return f
}

func (f *Flags) addEditorFlags(o *mapfile.Options) {
	name := option.Flag
	f.StringArrayVar(&o.SolidLayers, name(option.SolidLayers), nil, "Tiled: the layer `NAME` is rock; repeatable")
	f.StringArrayVar(&o.SolidProperties, name(option.SolidProperties), nil, "Tiled: what has the property `NAME`, or NAME=VALUE, is rock; repeatable")
	f.StringArrayVar(&o.SolidTiles, name(option.SolidTiles), nil, "Tiled, LDtk: the `TILE`, a class, tag or TILESET:ID, is rock; repeatable")
	f.StringArrayVar(&o.OpenTiles, name(option.OpenTiles), nil, "Tiled, LDtk: the `TILE` blocks nothing; repeatable")
	f.BoolVar(&o.NoThinWalls, name(option.NoThinWalls), false, "Tiled: make no walls of shapes that cover no cell's centre")
	f.StringVar(&o.Level, name(option.Level), "", "LDtk: the level's `NAME` (default: the first)")
	f.BoolVar(&o.AllLevels, name(option.AllLevels), false, "LDtk: read all levels as one map")
	f.Func(name(option.Layer), "LDtk: read the IntGrid layer `NAME`; repeatable", func(layer string) error {
		if layer != "" {
			o.Layers = append(o.Layers, layer)
		}
		return nil
	})
	f.StringArrayVar(&o.SolidEntities, name(option.SolidEntities), nil, "LDtk: entities called `NAME` block their cells; repeatable")
}

func orWant(err error, what string) error {
	if err != nil {
		return errors.New("want " + what)
	}
	return nil
}

// Reword makes a file's warnings and notes name options by these flags. To the
// first file it adds the warnings about the flags themselves.
func (f *Flags) Reword(file *mapfile.File) {
	file.Warnings, file.Notes = append(f.repeats, wording.Recall(file, file.Warnings)...), wording.Recall(file, file.Notes)
	f.repeats = nil
}
