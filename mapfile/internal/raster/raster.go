// Package raster turns the pixels of a PNG, BMP or Netpbm file into terrains.
package raster

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// Pixel is a luminance, and an opacity from 0 for none to 255.
type Pixel struct{ Grey, Alpha uint8 }

// Rounding says how a colour, or a sample of over 8 bits, becomes one of a
// Pixel's levels. It is what is added to 16 bits before they are divided by 257.
type Rounding uint32

// The roundings.
const (
	Down    Rounding = 0
	Nearest Rounding = 128
)

func (r Rounding) level(v uint16) uint8 { return uint8((uint32(v) + uint32(r)) / 257) }

// ToMap returns the map of a picture, and adds any warning to report. It calls
// classify once for each different pixel.
func ToMap(f *input.File, rounding Rounding, report *diag.Report, classify func(Pixel) grid.Terrain) (*grid.Map, error) {
	pic, err := decode(f)
	if err != nil {
		return nil, f.Wrap(err)
	}
	cells, row := make([]uint8, pic.width*pic.height), make([]shade, pic.width)
	var terrains palette.Palette
	var known [256][256]uint16 // a terrain's index plus one
	for y := range pic.height {
		if err := pic.readRow(row, y); err != nil {
			return nil, f.Wrap(err)
		}
		for x, s := range row {
			p := Pixel{rounding.level(s.grey), rounding.level(s.alpha)}
			slot := &known[p.Alpha][p.Grey]
			if *slot == 0 {
				i, err := terrains.Index(classify(p))
				if err != nil {
					return nil, f.Wrap(err)
				}
				*slot = uint16(i) + 1
			}
			cells[y*pic.width+x] = uint8(*slot - 1)
		}
	}
	if pic.warning != "" {
		report.Warnings = append(report.Warnings, pic.warning)
	}
	m, err := grid.FromPalette(pic.width, pic.height, terrains, cells)
	return m, f.Wrap(err)
}

// A picture has a size that is within the limits, and that its file can hold.
type picture struct {
	width, height int
	readRow       func(row []shade, y int) error // to be called for each row in turn, from the top
	warning       string                         // known once all rows are read
}

func decode(f *input.File) (*picture, error) {
	switch {
	case strings.HasPrefix(f.Data, "\x89PNG"):
		return decodePNG(f.Data)
	case strings.HasPrefix(f.Data, "BM"):
		return decodeBMP(f.Data)
	}
	return decodeNetpbm(f)
}

func damaged(cause error) error { return fmt.Errorf("the picture is damaged or cut short: %w", cause) }

var errShort = damaged(errors.New("the file is too small for the size in its header"))

// A shade is a Pixel at 16 bits.
type shade struct{ grey, alpha uint16 }

const full = math.MaxUint16

// levelsUpTo stretches each sample from 0 to most over 16 bits.
func levelsUpTo(most uint32) []uint16 {
	levels := make([]uint16, most+1)
	for sample := uint32(1); sample <= most; sample++ {
		levels[sample] = uint16((sample*full + most/2) / most)
	}
	return levels
}

// luminance has the weights of ITU-R BT.601.
func luminance(r, g, b uint16) uint16 {
	return uint16((299*uint32(r) + 587*uint32(g) + 114*uint32(b) + 500) / 1000)
}

// shadeOf takes channels of 8 bits.
func shadeOf(r, g, b, alpha uint8) shade {
	return shade{luminance(257*uint16(r), 257*uint16(g), 257*uint16(b)), 257 * uint16(alpha)}
}
