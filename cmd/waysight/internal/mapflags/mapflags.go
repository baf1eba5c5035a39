// Package mapflags defines the flags that say how to read a map file. The
// commands take them, and so does the playground for a file that is dropped.
package mapflags

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/mapfile/text"
)

// New returns flags that fill in o. They leave o.World to the caller.
func New(o *mapfile.Options) *pflag.FlagSet {
	f := pflag.NewFlagSet("map", pflag.ContinueOnError)
	f.SortFlags = false
	f.Func("format", "the file's `FORMAT`, if it isn't recognised", func(name string) (err error) {
		o.Format, err = mapfile.ParseFormat(name)
		return err
	})
	f.Func("legend", "text: `CHAR=COST`, CHAR=blocked or CHAR=rock; repeatable", func(entry string) error {
		t, err := text.ParseLegend(entry)
		o.Legend = append(o.Legend, t)
		return err
	})
	f.Func("solid", "CSV, LDtk: the `VALUES` that are rock, with commas between", func(list string) error {
		o.Solid = append(o.Solid, strings.Split(list, ",")...)
		return nil
	})
	f.Func("values", "CSV: give `cost` to read the numbers as costs", func(meaning string) error {
		if o.Costs = meaning == "cost"; !o.Costs {
			return errors.New(`want "cost"`)
		}
		return nil
	})
	f.Func("threshold", "pictures: pixels darker than `N` are rock (default 128)", func(text string) error {
		n, err := strconv.Atoi(text)
		o.Threshold = &n
		return orWant(err, "a whole number")
	})
	f.BoolVar(&o.Invert, "invert", false, "pictures: light pixels are rock instead")
	f.StringArrayVar(&o.SolidLayers, "solid-layer", nil, "Tiled: the layer `NAME` is rock; repeatable")
	f.StringArrayVar(&o.SolidProperties, "solid-property", nil, "Tiled: tiles with the property `NAME` are rock; repeatable")
	f.StringVar(&o.Level, "level", "", "LDtk: the level's `NAME` (default: the first)")
	f.StringVar(&o.Layer, "layer", "", "LDtk: the IntGrid layer's `NAME`")
	f.StringArrayVar(&o.SolidEntities, "solid-entity", nil, "LDtk: entities called `NAME` block their cells; repeatable")
	f.Func("free-thresh", "ROS: use `P` for the file's free_thresh", func(text string) error {
		p, err := strconv.ParseFloat(text, 64)
		o.FreeThresh = &p
		return orWant(err, "a number")
	})
	f.Float64Var(&o.Inflate, "inflate", 0, "block the cells within `R` of rock")
	f.Float64Var(&o.Clearance, "clearance", 0, "make the cells within `D` of rock dearer")
	return f
}

func orWant(err error, what string) error {
	if err != nil {
		return errors.New("want " + what)
	}
	return nil
}

// Reword makes f's warnings and notes name options by these flags.
func Reword(f *mapfile.File) {
	f.Warnings, f.Notes = wording.Recall(f, f.Warnings), wording.Recall(f, f.Notes)
}
