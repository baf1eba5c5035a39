package picture_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/picture"
)

func pam(depth, maxval int, tupleType, samples string) string {
	if tupleType != "" {
		tupleType = "TUPLTYPE " + tupleType + "\n"
	}
	return fmt.Sprintf("P7\nWIDTH 3\nHEIGHT 1\nDEPTH %d\nMAXVAL %d\n%sENDHDR\n%s", depth, maxval, tupleType, samples)
}

// netpbmForms gives the cells of each file.
var netpbmForms = map[string]string{
	"P1 3 2\n1 0 1\n0 0 1\n":               "#.#/..#",
	"P1\n3 2\n10100 # why\n1":              "#.#/..#",
	"P4 3 2\n\xbf\x20":                     "#.#/..#",
	"P4 9 2\n\x80\x80\x0a\x7f":             "#.......#/....#.#..",
	"P4 8 1\n#":                            "..#...##",
	"P2 3 1 7 3 4 0000007":                 "#..",
	"P5 3 1 300\n\x00\x95\x00\x97\x01\x2c": "#..",
	"P5 3 1 40\r\n \x23":                   "#..",
	"P5\f3\v1\t40 \t \x23":                 "#..",

	// Red, green and blue, of which only green is light.
	"P3 3 1 9  9 0 0  0 9 0  0 0 9":                                 "#.#",
	"\ufeffP3\r\n3 1 9\r\n9 0 0  0 9 0  0 0 9\r\n":                  "#.#",
	"P6 3 1 255\n\xff\x00\x00\x00\xff\x00\x00\x00\xff":              "#.#",
	"P6 1 2 1023\n\x03\xff\x00\xff\x00\x00\x00\x00\x03\xff\x00\x00": "#/.",

	// A comment ends a word, as for Netpbm's programs, or lies within it, as in their specification.
	"P5#a\n2#b\n1#c\n255#d\n\x00\xff":   "#.",
	"P5 2 1 2#a\n5#b\r5#c\n\n\x00\xff":  "#.",
	"P5 2 1 255#a\r\n\x00\xff":          "#.",
	"P1 1#a\n0 1 1000000001":            "#........#",
	"P5 #a\r#b\n2 1 # 7\n255\n\x00\xff": "#.",

	pam(1, 1, "BLACKANDWHITE", "\x00\x01\x00"):                                             "#.#",
	pam(2, 1, "BLACKANDWHITE_ALPHA", "\x00\x01\x01\x01\x00\x00"):                           "#..",
	pam(1, 65535, "GRAYSCALE", "\x7f\xff\x80\x00\x00\xff"):                                 "#.#",
	pam(2, 9, "GRAYSCALE", "\x00\x00\x09\x09\x00\x00"):                                     "#.#",
	pam(2, 9, "GRAYSCALE_ALPHA", "\x00\x05\x09\x09\x00\x04"):                               "#..",
	pam(3, 1, "RGB", "\x01\x00\x00\x00\x01\x00\x00\x00\x01"):                               "#.#",
	pam(4, 1, "RGB_ALPHA", "\x01\x00\x00\x01\x00\x01\x00\x01\x00\x00\x01\x00"):             "#..",
	pam(2, 1, "", "\x00\x01\x01\x01\x00\x00"):                                              "#..",
	"P7\r\n# a\r\n\r\n MAXVAL\t9 \r\nDEPTH 1\r\nHEIGHT 1\r\nWIDTH 2\r\nENDHDR\r\n\x00\x09": "#.",
}

func TestNetpbmForms(t *testing.T) {
	for content, want := range netpbmForms {
		m, report, err := load(content, picture.Options{})
		if err != nil || maptest.Draw(m) != want || len(report.Warnings) > 0 {
			t.Errorf("%q: %v, with the warnings %q", content, err, report.Warnings)
			maptest.WantCells(t, m, err, want)
		}
	}
}

func TestWhatIsNotReadGetsAWarning(t *testing.T) {
	for content, want := range map[string]string{
		"P5 2 1 1\n\x00\x01P5 1 1 1\n\x00": `"m" holds more than one picture`,
		"P2 2 1 1 0 1\nP2 1 1 1 0":         "more than one picture",
		"P1 2 1 10 11":                     "after the 2×1 pixels",
	} {
		m, report, err := load(content, picture.Options{})
		maptest.WantCells(t, m, err, "#.")
		maptest.WantMessage(t, report.Warnings, want)
	}
}

func TestBadNetpbmFiles(t *testing.T) {
	good := pam(1, 9, "GRAYSCALE", "\x00\x00\x00")
	for content, want := range map[string]string{
		"P1 2 1 12":                                  `m:1:9: expected a pixel, from 0 to 1, not "2"`,
		"P1 2 1 101":                                 "more pixels",
		"P1 2 1 1  ":                                 "cut short",
		"P4 9 2\n\x00\x00\x00":                       "too small",
		"P4 99999 99999\n\x00":                       "too large",
		"P3 1 1 9 1 2 10":                            "expected a red, green or blue",
		"P6 8192 8192 65535\n\x00":                   "too small",
		"P6 2 1 1\n\x00\x00\x00\x00\x02\x00":         "at 1,0 a pixel is 2",
		"P5 1 1 65536\n\x00\x00":                     "from 1 to 65535",
		"P5 1 1 255\x00\x00":                         "expected a blank",
		"\ufeffP5 1 1 255\nA":                        "saved as text",
		"P8 1 1":                                     "not supported",
		"P7 332\n":                                   `not "332"`,
		"P7\nWIDTH 1\n":                              "expected ENDHDR",
		pam(1<<31-1, 999, "RGB", ""):                 "too small",
		pam(4, 9, "CMYK", ""):                        `m:6:10: the TUPLTYPE "CMYK" is not supported`,
		pam(3, 9, "RGB_ALPHA", ""):                   "needs a DEPTH of 4, not 3",
		pam(5, 9, "", ""):                            "with no TUPLTYPE",
		pam(0, 9, "", ""):                            "m:4:7: expected DEPTH",
		strings.Replace(good, "HEIGHT 1\n", "", 1):   "gives no HEIGHT",
		strings.Replace(good, "HEIGHT", "WIDTH", 1):  "gives WIDTH twice",
		strings.Replace(good, "WIDTH 3", "WIDTH", 1): "expected WIDTH",
	} {
		_, _, err := load(content, picture.Options{})
		maptest.WantError(t, err, want)
	}
}
