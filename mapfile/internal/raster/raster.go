// Package raster turns the pixels of a PNG, BMP or PGM file into terrains.
package raster

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"

	"golang.org/x/image/bmp"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// Pixel is a luminance, and an opacity from 0 for none to 255.
type Pixel struct{ Grey, Alpha uint8 }

// ToMap returns the map of a picture. It calls classify once for each
// different pixel.
func ToMap(f *input.File, classify func(Pixel) grid.Terrain) (*grid.Map, error) {
	img, err := decode(f)
	if err != nil {
		return nil, f.Wrap(err)
	}
	width, height := img.Bounds().Dx(), img.Bounds().Dy()
	cells, row, readRow := make([]uint8, width*height), make([]Pixel, width), rowReader(img)
	var terrains palette.Palette
	var known [256][256]uint16 // a terrain's index plus one
	for y := range height {
		readRow(row, y)
		for x, p := range row {
			slot := &known[p.Alpha][p.Grey]
			if *slot == 0 {
				i, err := terrains.Index(classify(p))
				if err != nil {
					return nil, f.Wrap(err)
				}
				*slot = uint16(i) + 1
			}
			cells[y*width+x] = uint8(*slot - 1)
		}
	}
	m, err := grid.FromPalette(width, height, terrains, cells)
	return m, f.Wrap(err)
}

// decode holds a header to the limits, and to the size of the file, before a
// decoder takes memory on its word.
func decode(f *input.File) (image.Image, error) {
	check, decode := checkPNG, png.Decode
	if strings.HasPrefix(f.Data, "BM") {
		check, decode = checkBMP, bmp.Decode
	} else if !strings.HasPrefix(f.Data, "\x89PNG") {
		return decodePGM(f)
	}
	if err := check(f.Data); err != nil {
		return nil, err
	}
	img, err := decode(strings.NewReader(f.Data))
	if err != nil {
		return nil, damaged(err)
	}
	return img, nil
}

func damaged(cause error) error { return fmt.Errorf("the picture is damaged or cut short: %w", cause) }

var errShort = damaged(errors.New("the file is too small for the size in its header"))

// maxDeepPixels keeps a picture of 8 bytes a pixel to 512 MiB.
const maxDeepPixels = 1 << 26

// checkPNG reads the header itself, since png.DecodeConfig gives no depth and,
// on 32-bit systems, no size that is too large.
func checkPNG(data string) error {
	const bestCompression = 1032 // of deflate
	if len(data) < 26 || data[12:16] != "IHDR" {
		return damaged(errors.New("it does not start with its header"))
	}
	side := func(at int) int { return int(min(binary.BigEndian.Uint32([]byte(data[at:at+4])), math.MaxInt32)) }
	if err := grid.CheckSize(side(16), side(20)); err != nil {
		return err
	}
	pixels, depth := int64(side(16)*side(20)), int64(data[24])
	channels := [8]int64{1, 0, 3, 1, 2, 0, 4}[data[25]%8] // by colour type
	switch {
	case depth == 16 && pixels > maxDeepPixels:
		return fmt.Errorf("the picture is %w: with 16 bits a channel the limit is %d pixels", grid.ErrTooLarge, maxDeepPixels)
	case pixels*depth*channels/8 > bestCompression*int64(len(data)):
		return errShort
	}
	return nil
}

func checkBMP(data string) error {
	c, err := bmp.DecodeConfig(strings.NewReader(data))
	if errors.Is(err, bmp.ErrUnsupported) {
		return fmt.Errorf("compressed, 16-bit and OS/2 BMP pictures are %w: save it as PNG", diag.ErrUnsupported)
	} else if err != nil {
		return damaged(err)
	}
	if err := grid.CheckSize(c.Width, c.Height); err != nil {
		return err
	}
	if bits := binary.LittleEndian.Uint16([]byte(data[28:30])); int64(c.Width*c.Height)*int64(bits)/8 > int64(len(data)) {
		return errShort
	}
	return nil
}

// rowReader returns what fills a row with the pixels of img.
func rowReader(img image.Image) func(row []Pixel, y int) {
	switch img := img.(type) {
	case *image.Gray:
		return func(row []Pixel, y int) {
			for x, grey := range img.Pix[y*img.Stride:][:len(row)] {
				row[x] = Pixel{grey, 0xff}
			}
		}
	case *image.Paletted:
		var pixels [256]Pixel
		for i, c := range img.Palette {
			pixels[i] = pixelOf(c)
		}
		return func(row []Pixel, y int) {
			for x, i := range img.Pix[y*img.Stride:][:len(row)] {
				row[x] = pixels[i]
			}
		}
	case *image.Gray16:
		return func(row []Pixel, y int) {
			for x := range row {
				row[x] = Pixel{img.Pix[y*img.Stride+2*x], 0xff}
			}
		}
	case *image.NRGBA:
		return channelReader(img.Pix, img.Stride, 1)
	case *image.NRGBA64:
		return channelReader(img.Pix, img.Stride, 2)
	case *image.RGBA: // the decoders use these two for opaque pictures only
		return channelReader(img.Pix, img.Stride, 1)
	case *image.RGBA64:
		return channelReader(img.Pix, img.Stride, 2)
	}
	return func(row []Pixel, y int) {
		for x := range row {
			row[x] = pixelOf(img.At(x, y))
		}
	}
}

// channelReader reads the high byte of red, green, blue and alpha.
func channelReader(pix []uint8, stride, size int) func([]Pixel, int) {
	return func(row []Pixel, y int) {
		for x := range row {
			c := pix[y*stride+4*size*x:]
			row[x] = Pixel{luminance(c[0], c[size], c[2*size]), c[3*size]}
		}
	}
}

func pixelOf(c color.Color) Pixel {
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	return Pixel{luminance(n.R, n.G, n.B), n.A}
}

// luminance has the weights of ITU-R BT.601.
func luminance(r, g, b uint8) uint8 {
	return uint8((299*uint32(r) + 587*uint32(g) + 114*uint32(b) + 500) / 1000)
}
