// Package ros reads the occupancy maps of the Robot Operating System: a YAML
// file and the picture that it names.
//
// A picture is read as nav2's map server reads it, which is not as ROS 1 does.
// Cells are floor, rock, or the blocked terrain "unknown". The frame is in
// metres, with y up. To allow for a robot's size, see package inflate.
package ros

import (
	"cmp"
	"errors"
	"io/fs"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/palette"
	"github.com/waysight/waysight/mapfile/internal/raster"
)

// Options overrule the YAML file.
type Options struct {
	// FreeThresh is the occupancy, from 0 to 1, up to which a cell is floor.
	FreeThresh *float64
}

// unexplored is the grey that map savers write for what the robot never saw.
const unexplored = 205

// Load reads the map that a YAML file describes. Its errors are of type [*diag.Error].
func Load(fsys fs.FS, name string, opts Options) (*grid.Map, diag.Report, error) {
	var report diag.Report
	f, err := input.OpenText(fsys, name)
	if err != nil {
		return nil, report, err
	}
	s, err := readSettings(f, opts)
	if err != nil {
		return nil, report, err
	}
	m, err := s.load(f, opts, &report)
	if err != nil {
		return nil, report, err
	}
	if palette.NearlyAllRock(m) {
		warn(f, &report, "nearly all of the map is rock: check negate and occupied_thresh")
	}
	if s.yaw != 0 {
		warn(f, &report, "the origin's yaw of %v is ignored: the map is not rotated", s.yaw)
	}
	if s.negate && s.mode == raw {
		warn(f, &report, "negate is ignored in the mode raw")
	}
	return m, report, nil
}

func (s settings) load(f *input.File, opts Options, report *diag.Report) (*grid.Map, error) {
	picture, err := s.openImage(f, report)
	if err != nil {
		return nil, err
	}
	// Rounding down is what GraphicsMagick does for nav2.
	m, err := raster.ToMap(picture, raster.Down, report, func(p raster.Pixel) grid.Terrain {
		t := s.terrain(p)
		if p.Grey == unexplored && t == grid.Floor && s.mode == trinary && !s.negate && opts.FreeThresh == nil {
			warn(f, report, "grey %d usually means unknown, but with free_thresh %v it is floor: use %v 0.196 to keep paths out of it",
				unexplored, s.free, option.FreeThresh)
		}
		return t
	})
	if err != nil {
		return nil, err
	}
	// Defined even where no cell has it, so that one rule about it serves every map.
	return m, f.Wrap(cmp.Or(m.Define(palette.Unknown), m.SetFrame(s.frame)))
}

// openImage also looks beside the YAML file, because savers write the path
// that the picture had on the robot.
func (s settings) openImage(f *input.File, report *diag.Report) (*input.File, error) {
	picture, err := f.Follow(s.imageAt, "image", s.image)
	if !errors.Is(err, fs.ErrNotExist) {
		return picture, err
	}
	beside, besideErr := f.Follow(s.imageAt, "image", input.Base(s.image))
	if besideErr != nil {
		return nil, err
	}
	warn(f, report, "there is no image at %q, so the one beside the YAML file is used", s.image)
	return beside, nil
}

func (s settings) terrain(p raster.Pixel) grid.Terrain {
	if s.mode == raw {
		return ofPercent(float64(p.Grey))
	}
	occupancy := float64(255-p.Grey) / 255
	if s.negate {
		occupancy = float64(p.Grey) / 255
	}
	switch {
	case p.Alpha < 255:
		return palette.Unknown
	case occupancy >= s.occupied:
		return grid.Rock
	case occupancy <= s.free:
		return grid.Floor
	case s.mode == trinary:
		return palette.Unknown
	}
	return ofPercent(math.RoundToEven(100 * (occupancy - s.free) / (s.occupied - s.free)))
}

func ofPercent(percent float64) grid.Terrain {
	switch {
	case percent > 100:
		return palette.Unknown
	case percent == 100:
		return grid.Rock
	}
	return palette.OfCost(1 + percent/25)
}

func warn(f *input.File, report *diag.Report, format string, args ...any) {
	report.Warnings = append(report.Warnings, f.Say(format, args...))
}
