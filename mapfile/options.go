package mapfile

import (
	"cmp"
	"fmt"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/inflate"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// Options say how to turn a file into a map. It is an error to set one that
// the file's format has no use for.
type Options struct {
	// Format overrules what the file looks like.
	Format Format

	// Layout reads a Text grid, CSV table, picture or MovingAI map as hexagons.
	Layout grid.Layout

	// Legend defines characters of a Text grid. See text.ParseLegend.
	Legend []grid.Terrain

	// Solid lists the values that are rock: numbers in a CSV table, and names
	// or numbers in LDtk.
	Solid []string
	// Costs reads a CSV table's values as costs, with 0 or less as rock. On the
	// command line it is --values cost.
	Costs bool

	// Threshold is the luminance, from 0 to 256, under which a picture's pixel
	// is rock. It defaults to 128.
	Threshold *int
	// Invert makes a picture's light pixels rock and its dark ones floor.
	Invert bool

	// SolidLayers and SolidProperties name the layers and the properties, also as
	// "NAME=VALUE", that are solid in a Tiled map. Either replaces all the usual
	// conventions.
	SolidLayers, SolidProperties []string
	// SolidTiles names solid tiles by Tiled class, by LDtk tag or as "TILESET:ID",
	// and also replaces the conventions. OpenTiles keeps them, and names tiles
	// that block nothing.
	SolidTiles, OpenTiles []string
	// NoThinWalls lets a Tiled shape block only the cells whose centres it covers.
	NoThinWalls bool

	// Level and Layer choose within an LDtk project. Layers names more layers, and
	// AllLevels reads a whole world.
	Level, Layer string
	Layers       []string
	AllLevels    bool
	// SolidEntities names the LDtk entities that block their cells.
	SolidEntities []string

	// FreeThresh replaces the free_thresh of a ROS map.
	FreeThresh *float64

	// Inflate, a robot's radius, and Clearance apply to a map of any format,
	// as in [inflate.Options]. They are in cells, or with World in the units
	// of the map's frame. World has no other effect.
	Inflate, Clearance float64
	World              bool
	// InflateUnknown keeps both distances from the terrain "unknown" too.
	InflateUnknown bool
	// LiveInflation returns, in [File.Inflation], the means to keep the map
	// inflated under edits. Without it inflation happens once, and without
	// Inflate or Clearance it has no effect.
	LiveInflation bool
}

func (o Options) inflate(in *input.File, m *grid.Map, f *File) (err error) {
	if o.Inflate == 0 && o.Clearance == 0 {
		if o.InflateUnknown {
			return wording.Sprintf("%v has no effect without %v or %v", option.InflateUnknown, option.Inflate, option.Clearance)
		}
		return nil
	}
	if err := option.CheckDistances(option.Inflate, o.Inflate, o.Clearance, m.Layout()); err != nil {
		return err
	}
	if opts := (inflate.Options{Radius: o.Inflate, Clearance: o.Clearance, World: o.World, Unknown: o.InflateUnknown}); o.LiveInflation {
		f.Inflation, err = inflate.Follow(m, opts)
	} else {
		err = inflate.Apply(m, opts)
	}
	if err != nil {
		return err
	}
	// No centre is nearer to rock than half a cell, so less was surely meant in metres.
	if small := cmp.Or(o.Inflate, o.Clearance); !o.World && small < 0.5 {
		warning := fmt.Sprintf("a distance of %v cells from rock reaches no cell", small)
		if frame, ok := m.Frame(); ok && frame.CellWidth != 1 {
			warning = in.Say("%s: add %v if it is in the frame's unit, %q", warning, option.World, frame.Unit)
		}
		f.Warnings = append(f.Warnings, warning)
	}
	return nil
}
