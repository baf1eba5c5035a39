package ros_test

import (
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/ros"
)

const (
	place    = "image: m.pgm\nresolution: 0.5\norigin: [-1, 2, 0]\n"
	settings = place + "occupied_thresh: 0.8\nfree_thresh: 0.2\n"
	// The occupancies are 1, exactly 0.8, two between, exactly 0.2, and 0.
	greys = "P2 6 1 255  0 51 52 100 204 255"
)

func load(yaml, picture string, opts ros.Options) (*grid.Map, diag.Report, error) {
	return ros.Load(maptest.FS("maps/m.yaml", yaml, "maps/m.pgm", picture), "maps/m.yaml", opts)
}

func TestModes(t *testing.T) {
	for more, want := range map[string]string{
		"": "##xx..", "negate: 1": "..xx##", "negate: true": "..xx##", "Negate: False": "##xx..",
		"mode: scale": "##++..", "mode: RAW": ".++#xx",
	} {
		m, _, err := load(settings+more, greys, ros.Options{})
		maptest.WantCells(t, m, err, want)
	}
}

func TestCosts(t *testing.T) {
	for mode, want := range map[string][]float64{"scale": {4.96, 3.72}, "raw": {3.08, 1}} {
		m, _, _ := load(settings+"mode: "+mode, greys, ros.Options{})
		if got := []float64{m.At(image.Pt(2, 0)).Cost, m.At(image.Pt(3, 0)).Cost}; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", mode, got, want)
		}
	}
}

func TestTransparencyIsUnknownOutsideRaw(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	img.Pix = []uint8{0, 0, 0, 254, 0, 0, 0, 255}
	var picture strings.Builder
	maptest.Check(png.Encode(&picture, img))
	for mode, want := range map[string]string{"trinary": "x#", "scale": "x#", "raw": ".."} {
		m, _, err := load(settings+"mode: "+mode, picture.String(), ros.Options{})
		maptest.WantCells(t, m, err, want)
	}
}

func TestColourAndDepthAreRoundedDown(t *testing.T) {
	for picture, want := range map[string]string{
		"P3 3 1 255  0 255 0  203 204 204  204 204 204": "xx.", // not the mean of the three, which is rock for green
		"P2 2 1 65535  52427 52428":                     "x.",
		"P1 2 1 10":                                     "#.",
		"P7\nWIDTH 2\nHEIGHT 1\nDEPTH 2\nMAXVAL 65535\nENDHDR\n\x00\x00\xff\xfe\x00\x00\xff\xff": "x#",
	} {
		m, _, err := load(settings, picture, ros.Options{})
		maptest.WantCells(t, m, err, want)
	}
}

func TestFrameStartsAtTheBottomRow(t *testing.T) {
	m, report, err := load(settings, "P2 2 2 1  1 1 0 1", ros.Options{})
	maptest.WantCells(t, m, err, "../#.")
	if x, y := m.Center(image.Pt(0, 1)); x != -0.75 || y != 2.25 || len(report.Warnings) > 0 {
		t.Errorf("the centre is %v,%v, with warnings %q", x, y, report.Warnings)
	}
	if unknown, ok := m.Terrain("unknown"); !ok || !unknown.Blocked {
		t.Error("the terrain unknown is missing")
	}
}

func TestWarnings(t *testing.T) {
	for _, c := range [][3]string{
		{"2, 0]", "2, -nan]", "yaw of NaN"}, {"2, 0]", "2, 1.5]", "yaw of 1.5"},
		{"m.pgm", "/home/robot/m.pgm", "the one beside"}, {"0.2", "0.25", "Options.FreeThresh 0.196"},
	} {
		m, report, err := load(strings.Replace(settings, c[0], c[1], 1), "P2 1 1 255 205", ros.Options{})
		maptest.WantCells(t, m, err, ".")
		maptest.WantMessage(t, report.Warnings, c[2])
	}
	m, _, err := load(settings, "P2 1 1 255 205", ros.Options{FreeThresh: new(0.196)})
	maptest.WantCells(t, m, err, "x")
}

func TestBadFiles(t *testing.T) {
	for _, c := range [][3]string{
		{"m.pgm", "lost.pgm", `maps/m.yaml:1:8: cannot open the image "lost.pgm"`},
		{"m.pgm", "../../lost.pgm", "outside the files"},
		{"m.pgm", "m.yaml", "not supported"},
		{"0.5", "0", "2:13: resolution must be above 0"},
		{"0.5", "0,5", `resolution must be a number, not "0,5"`},
		{"-1, ", "", "three numbers"},
		{"-1", ".nan", "origin's x"},
		{"0.8", "80", "not between 0 and 1"},
		{"0.2", "0.9", "free_thresh 0.9"},
		{"free_thresh", "free", `"free_thresh" is missing`},
		{"origin", "image", "3:1: the key \"image\" is given twice"},
		{"0.2\n", "0.2\nmode: binary", `the mode "binary" is not supported`},
		{"0.2\n", "0.2\nnegate: maybe", "negate"},
		{"resolution:", "resolution: :", "m.yaml:2: bad YAML"},
		{settings, "- a", "expected lines such as"},
		{"0.2", strings.Repeat("2", 1<<20), "too large"},
	} {
		_, _, err := load(strings.Replace(settings, c[0], c[1], 1), greys, ros.Options{})
		maptest.WantError(t, err, c[2])
	}
	_, _, err := load(place+"mode: raw", greys, ros.Options{FreeThresh: new(0.1)})
	maptest.WantError(t, err, "no effect in the mode raw")
}

func FuzzLoad(f *testing.F) {
	f.Add(settings+"mode: scale\nnegate: &a 1\nother: *a", greys)
	f.Add(settings, "P6 1 1 255\n\x00\x80\xff")
	f.Fuzz(func(t *testing.T, yaml, picture string) {
		m, _, err := load(yaml, picture, ros.Options{})
		maptest.WantOutcome(t, m, err)
	})
}
