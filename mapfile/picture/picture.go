// Package picture reads a PNG, BMP or Netpbm (PBM, PGM, PPM, PAM) picture as a
// map, one pixel a cell, and writes a map as such a PNG.
package picture

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"io/fs"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/output"
	"github.com/waysight/waysight/mapfile/internal/palette"
	"github.com/waysight/waysight/mapfile/internal/raster"
)

// Options say which pixels are rock. One that is more than half transparent is
// always floor.
type Options struct {
	// Threshold is the luminance, from 0 to 256, under which a pixel is dark
	// and so rock. It defaults to 128.
	Threshold *int
	// Invert makes the light pixels rock instead.
	Invert bool
}

const midGrey = 128

// Load reads a picture. Its errors are of type [*diag.Error].
func Load(fsys fs.FS, name string, opts Options) (*grid.Map, diag.Report, error) {
	var report diag.Report
	f, err := input.Open(fsys, name)
	if err != nil {
		return nil, report, err
	}
	threshold := midGrey
	if opts.Threshold != nil {
		threshold = *opts.Threshold
	}
	if threshold < 0 || threshold > 256 {
		return nil, report, f.Wrap(wording.Sprintf("%v %d is not between 0 and 256", option.Threshold, threshold))
	}
	darkest, lightest := uint8(255), uint8(0)
	m, err := raster.ToMap(f, raster.Nearest, &report, func(p raster.Pixel) grid.Terrain {
		if p.Alpha < 128 {
			return grid.Floor
		}
		darkest, lightest = min(darkest, p.Grey), max(lightest, p.Grey)
		if dark := int(p.Grey) < threshold; dark != opts.Invert {
			return grid.Rock
		}
		return grid.Floor
	})
	if err == nil && darkest < lightest && len(m.Terrains()) == 1 {
		report.Warnings = append(report.Warnings, f.Say("every cell is %s: the luminance runs from %d to %d, and %v is %d",
			m.Terrains()[0].Name, darkest, lightest, option.Threshold, threshold))
	} else if err == nil && palette.NearlyAllRock(m) {
		report.Warnings = append(report.Warnings, f.Say("nearly all of the map is rock: check %v and %v", option.Invert, option.Threshold))
	}
	return m, report, err
}

// Write writes a PNG that is black where m is blocked, and white elsewhere.
func Write(w io.Writer, m *grid.Map) error {
	if err := output.Check(w, m); err != nil {
		return err
	}
	img := image.NewPaletted(m.Bounds(), color.Palette{color.White, color.Black})
	speller := output.NewSpeller(m, func(t grid.Terrain) byte {
		if t.Blocked {
			return 1
		}
		return 0
	})
	for y := range m.Height() {
		speller.Row(img.Pix[y*img.Stride:], y)
	}
	return png.Encode(w, img)
}
