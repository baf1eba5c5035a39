package mapfile

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/nativefile"
	"github.com/waysight/waysight/mapfile/ldtk"
	"github.com/waysight/waysight/mapfile/maze"
	"github.com/waysight/waysight/mapfile/movingai"
	"github.com/waysight/waysight/mapfile/picture"
	"github.com/waysight/waysight/mapfile/ros"
	"github.com/waysight/waysight/mapfile/table"
	"github.com/waysight/waysight/mapfile/text"
	"github.com/waysight/waysight/mapfile/tiled"
)

// Format is the name of a file format.
type Format string

// The formats. All are read; Native, Text, Maze, MovingAI and PNG are written.
const (
	Native   Format = "native"
	Text     Format = "text"
	CSV      Format = "csv" // numbers with any separator, or in JSON arrays
	PNG      Format = "png"
	BMP      Format = "bmp"
	PGM      Format = "pgm" // any netpbm picture
	MovingAI Format = "movingai"
	Maze     Format = "maze"
	Tiled    Format = "tiled"
	LDtk     Format = "ldtk"
	ROS      Format = "ros"
)

// Formats returns every format.
func Formats() []Format {
	return []Format{Native, Text, CSV, PNG, BMP, PGM, MovingAI, Maze, Tiled, LDtk, ROS}
}

// endings gives the format that each ending usually has.
var endings = map[string]Format{
	"json": Native, "txt": Text, "csv": CSV, "tsv": CSV, "png": PNG, "bmp": BMP, "map": MovingAI,
	"pgm": PGM, "pbm": PGM, "ppm": PGM, "pnm": PGM, "pam": PGM, "maze": Maze, "maz": Maze, "num": Maze,
	"tmx": Tiled, "tmj": Tiled, "world": Tiled, "ldtk": LDtk, "yaml": ROS, "yml": ROS,
}

func ending(name string) string { return strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")) }

// ParseFormat returns the format with this name or usual ending, in any case.
func ParseFormat(name string) (Format, error) {
	lower := strings.ToLower(name)
	if slices.Contains(Formats(), Format(lower)) {
		return Format(lower), nil
	}
	if format, ok := endings[lower]; ok {
		return format, nil
	}
	return "", fmt.Errorf("format %q is not %s", name, wording.OneOf(Formats()))
}

func load(format Format, fsys fs.FS, name string, o Options) (m *grid.Map, report diag.Report, err error) {
	switch format {
	case Native:
		return nativefile.Load(fsys, name, func() nativefile.Importer { return new(floorImporter) })
	case MovingAI:
		m, err = movingai.Load(fsys, name)
	case Text:
		m, err = text.Load(fsys, name, text.Options{Legend: o.Legend})
	case CSV:
		return loadTable(fsys, name, o)
	case PNG, BMP, PGM:
		return picture.Load(fsys, name, picture.Options{Threshold: o.Threshold, Invert: o.Invert})
	case Maze:
		return maze.Load(fsys, name)
	case LDtk:
		return ldtk.Load(fsys, name, ldtk.Options{
			Level: o.Level, AllLevels: o.AllLevels, Layer: o.Layer, Layers: o.Layers,
			Solid: o.Solid, SolidTiles: o.SolidTiles, OpenTiles: o.OpenTiles, SolidEntities: o.SolidEntities,
		})
	case ROS:
		return ros.Load(fsys, name, ros.Options{FreeThresh: o.FreeThresh})
	case Tiled:
		return tiled.Load(fsys, name, tiled.Options{
			SolidLayers: o.SolidLayers, SolidProperties: o.SolidProperties,
			SolidTiles: o.SolidTiles, OpenTiles: o.OpenTiles, NoThinWalls: o.NoThinWalls,
		})
	}
	return m, report, err
}

func loadTable(fsys fs.FS, name string, o Options) (*grid.Map, diag.Report, error) {
	opts := table.Options{Costs: o.Costs}
	for _, word := range o.Solid {
		v, err := strconv.ParseFloat(strings.TrimSpace(word), 64)
		if err != nil {
			return nil, diag.Report{}, &diag.Error{File: name, Err: wording.Sprintf("%v %q is not a number", option.Solid, word)}
		}
		opts.Solid = append(opts.Solid, v)
	}
	return table.Load(fsys, name, opts)
}
