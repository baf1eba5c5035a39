package picture_test

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/picture"
)

func load(content string, opts picture.Options) (*grid.Map, diag.Report, error) {
	return picture.Load(maptest.FS("m", content), "m", opts)
}

type canvas interface {
	image.Image
	Set(x, y int, c color.Color)
}

var bounds = image.Rect(0, 0, 2, 2)

func encode(write func(io.Writer, image.Image) error, img canvas, colors ...color.Color) string {
	for i, c := range colors {
		img.Set(i%2, i/2, c)
	}
	var file strings.Builder
	maptest.Check(write(&file, img))
	return file.String()
}

// twins are one picture, of the greys 0, 127, 128 and 255.
func twins() []string {
	greys := color.Palette{color.Gray{0}, color.Gray{127}, color.Gray{128}, color.Gray{255}}
	files := []string{
		"P5 2 2 255\n\x00\x7f\x80\xff", "P5\r\n# a comment\r\n2 2\r\n255\r\n\x00\x7f\x80\xff", "P5 2#x\n2 255#x\n\x00\x7f\x80\xff\n",
		"P5 2 2 65535\n\x00\x00\x7f\x7f\x80\x80\xff\xff", "P2\n2 2 # size\n1000\n0 498\n502 1000\n# the end", "\ufeffP2 2 2 255 0 127 128 255",
	}
	for _, img := range []canvas{
		image.NewGray(bounds), image.NewGray16(bounds), image.NewRGBA(bounds), image.NewRGBA64(bounds), image.NewPaletted(bounds, greys),
	} {
		files = append(files, encode(png.Encode, img, greys...), encode(bmp.Encode, img, greys...))
	}
	return files
}

func TestThresholdInEveryEncoding(t *testing.T) {
	for _, content := range twins() {
		for want, opts := range map[string]picture.Options{
			"##/..": {}, "../##": {Invert: true}, "#./..": {Threshold: new(127)}, "##/#.": {Threshold: new(129)}, "../..": {Threshold: new(0)},
		} {
			m, _, err := load(content, opts)
			maptest.WantCells(t, m, err, want)
		}
	}
}

func TestColourAndTransparency(t *testing.T) {
	colors := color.Palette{color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 255, 0, 255}, color.NRGBA{}, color.NRGBA{200, 200, 200, 130}}
	for _, img := range []canvas{image.NewNRGBA(bounds), image.NewNRGBA64(bounds), image.NewPaletted(bounds, colors)} {
		content := encode(png.Encode, img, colors...)
		m, _, err := load(content, picture.Options{})
		maptest.WantCells(t, m, err, "#./..")
		m, _, err = load(content, picture.Options{Invert: true})
		maptest.WantCells(t, m, err, ".#/.#")
	}
}

func TestWarnsIfTheThresholdSplitsNothing(t *testing.T) {
	_, report, _ := load("P2 2 1 255 0 1", picture.Options{})
	maptest.WantMessage(t, report.Warnings, "every cell is rock")
}

// resized returns a small PNG whose header claims another size.
func resized(img canvas, width, height uint32) string {
	file := []byte(encode(png.Encode, img))
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return string(file)
}

func TestBadFiles(t *testing.T) {
	whole := encode(png.Encode, image.NewGray(bounds))
	huge := []byte(encode(bmp.Encode, image.NewRGBA(bounds)))
	huge[19], huge[23] = 0x20, 0x20
	for content, want := range map[string]string{
		whole[:len(whole)-20]:                         "damaged or cut short",
		resized(image.NewGray(bounds), 20000, 20000):  "too large",
		resized(image.NewGray16(bounds), 16384, 8192): "with 16 bits a channel",
		resized(image.NewNRGBA(bounds), 8192, 8192):   "too small for the size in its header",
		string(huge):               "too small for the size in its header",
		"P5 8192 8192 255\n\x00":   "too small for the size in its header",
		"P5 99999 99999 255\n\x00": "too large",
		"P5 1 1 255\n\x00\x00":     "1 bytes more",
		"P5 1 1 1\n\x02":           "a pixel is 2",
		"P5 2 1 256\n\x00\x00":     "too small",
		"P2 1 1 0\n0":              "from 1 to 65535",
		"P2 2 1 9\n1 10":           "m:2:3: expected a grey",
		"P2 2 1 9\n1    ":          "cut short",
		"P2 1 1 9\n1 1":            "more pixels",
		"hello":                    "not supported",
	} {
		_, _, err := load(content, picture.Options{})
		maptest.WantError(t, err, want)
	}
	_, _, err := load(whole, picture.Options{Threshold: new(-1)})
	maptest.WantError(t, err, "Options.Threshold -1")
}

func FuzzLoad(f *testing.F) {
	for _, content := range slices.Concat(twins(), slices.Sorted(maps.Keys(netpbmForms)), slices.Sorted(maps.Keys(bmpForms))) {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		m, _, err := load(content, picture.Options{})
		maptest.WantOutcome(t, m, err)
	})
}
