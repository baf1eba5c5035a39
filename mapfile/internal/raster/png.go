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

	"github.com/waysight/waysight/grid"
)

func decodePNG(data string) (*picture, error) {
	if err := checkPNG(data); err != nil {
		return nil, err
	}
	img, err := png.Decode(strings.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	read := rowReader(img)
	return &picture{width: img.Bounds().Dx(), height: img.Bounds().Dy(), readRow: func(row []shade, y int) error {
		read(row, y)
		return nil
	}}, nil
}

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

// rowReader returns what fills a row with the pixels of img.
func rowReader(img image.Image) func(row []shade, y int) {
	switch img := img.(type) {
	case *image.Gray:
		return func(row []shade, y int) {
			for x, grey := range img.Pix[y*img.Stride:][:len(row)] {
				row[x] = shade{257 * uint16(grey), full}
			}
		}
	case *image.Paletted:
		var shades [256]shade
		for i, c := range img.Palette {
			n := color.NRGBAModel.Convert(c).(color.NRGBA)
			shades[i] = shadeOf(n.R, n.G, n.B, n.A)
		}
		return func(row []shade, y int) {
			for x, i := range img.Pix[y*img.Stride:][:len(row)] {
				row[x] = shades[i]
			}
		}
	case *image.NRGBA:
		return channelReader(img.Pix, img.Stride, 1)
	case *image.NRGBA64:
		return channelReader(img.Pix, img.Stride, 2)
	case *image.RGBA: // the decoder uses these two for opaque pictures only
		return channelReader(img.Pix, img.Stride, 1)
	case *image.RGBA64:
		return channelReader(img.Pix, img.Stride, 2)
	}
	grey := img.(*image.Gray16) // the one kind that is left
	return func(row []shade, y int) {
		for x := range row {
			row[x] = shade{binary.BigEndian.Uint16(grey.Pix[y*grey.Stride+2*x:]), full}
		}
	}
}

// channelReader reads red, green, blue and alpha, of size bytes each.
func channelReader(pix []uint8, stride, size int) func([]shade, int) {
	return func(row []shade, y int) {
		for x := range row {
			c := pix[y*stride+4*size*x:]
			channel := func(i int) uint16 { return uint16(c[i*size])<<8 | uint16(c[i*size+size-1]) }
			row[x] = shade{luminance(channel(0), channel(1), channel(2)), channel(3)}
		}
	}
}
