package picture_test

import (
	"encoding/binary"
	"testing"

	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/picture"
)

// A bitmap describes a BMP file. Its masks go in the header if there is room, and else after it.
type bitmap struct {
	header, width, height, bits, compression int
	masks                                    []uint32
	palette, pixels                          string
}

func (b bitmap) file() string {
	var fields any = []int32{int32(b.header), int32(b.width), int32(b.height), int32(b.bits<<16 | 1), int32(b.compression), 0, 0, 0, 0, 0}
	if b.header == 12 {
		fields = []int16{12, 0, int16(b.width), int16(b.height), 1, int16(b.bits)}
	}
	head := maptest.Must(binary.Append(nil, binary.LittleEndian, fields))
	head = maptest.Must(binary.Append(head[:min(len(head), b.header)], binary.LittleEndian, b.masks))
	head = append(head, make([]byte, max(b.header-len(head), 0))...)
	start := binary.LittleEndian.AppendUint32([]byte("BM\x00\x00\x00\x00\x00\x00\x00\x00"), uint32(14+len(head)+len(b.palette)))
	return string(start) + string(head) + b.palette + b.pixels
}

const whiteAndBlack = "\xff\xff\xff\x00\x00\x00\x00\x00"

// bmpForms gives the cells of each file. Of red, green and blue, only green is light.
var bmpForms = map[string]string{
	bitmap{40, 3, 2, 1, 0, nil, whiteAndBlack, "\x20\x00\x00\x00\xa0\x00\x00\x00"}.file():                                "#.#/..#",
	bitmap{40, 3, -2, 2, 0, nil, whiteAndBlack, "\x44\x00\x00\x00\x04"}.file():                                           "#.#/..#",
	bitmap{124, 3, 1, 4, 0, nil, whiteAndBlack + "a gap", "\x10\x10\x00\x00"}.file():                                     "#.#",
	bitmap{12, 3, 1, 8, 0, nil, "\xff\xff\xff\x00\x00\x00", "\x01\x00\x01\x00"}.file():                                   "#.#",
	bitmap{16, 3, 1, 8, 0, nil, whiteAndBlack, "\x01\x00\x01\x00"}.file():                                                "#.#",
	bitmap{64, 2, 1, 24, 0, nil, whiteAndBlack, "\xff\x00\x00\x00\xff\x00\x00\x00"}.file():                               "#.",
	bitmap{40, 3, 1, 16, 0, nil, "", "\x00\x7c\xe0\x03\x1f\x00\x00\x00"}.file():                                          "#.#",
	bitmap{40, 3, 1, 16, 3, []uint32{0xf800, 0x7e0, 0x1f}, "", "\x00\xf8\xe0\x07\x1f\x00"}.file():                        "#.#",
	bitmap{56, 2, 1, 16, 3, []uint32{0xf00, 0xf0, 0xf, 0xf000}, "", "\x00\xf0\x00\x70"}.file():                           "#.",
	bitmap{40, 2, 1, 16, 6, []uint32{0x7c00, 0x3e0, 0x1f, 0x8000}, "", "\x00\x80\x00\x00"}.file():                        "#.",
	bitmap{108, 2, 1, 32, 3, []uint32{0xff << 24, 0xff << 16, 0xff << 8}, "", "\x00\x00\x00\xff\x00\x00\xff\x00"}.file(): "#.",
	bitmap{52, 2, 1, 32, 3, []uint32{0x3f, 0xfffff << 6, 0x3f << 26}, "", "\x3f\x00\x00\x00\x00\x00\xff\x03"}.file():     "#.",

	// With no masks, the fourth byte is alpha only after a later header, and if it is used.
	bitmap{40, 2, 1, 32, 0, nil, "", "\x00\x00\x00\xff\x00\x00\x00\x00"}.file():  "##",
	bitmap{108, 2, 1, 32, 0, nil, "", "\x00\x00\x00\xff\x00\x00\x00\x00"}.file(): "#.",
	bitmap{108, 2, 1, 32, 0, nil, "", "\x00\x00\x00\x00\xff\xff\xff\x00"}.file(): "#.",

	// Runs, pixels that are spelled out, a move, and a run into the padding.
	bitmap{40, 5, 3, 8, 1, nil, whiteAndBlack, "\x02\x01\x00\x03\x00\x01\x00\x00\x00\x00\x00\x02\x03\x01\x05\x01\x00\x01"}.file(): "...##/...../##.#.",
	bitmap{40, 5, 2, 4, 2, nil, whiteAndBlack, "\x05\x10\x00\x00\x00\x05\x01\x10\x10\x00"}.file():                                 ".##.#/#.#.#",
}

func TestBMPForms(t *testing.T) {
	for content, want := range bmpForms {
		m, _, err := load(content, picture.Options{})
		if err != nil || maptest.Draw(m) != want {
			t.Errorf("%q", content)
			maptest.WantCells(t, m, err, want)
		}
	}
}

func TestBadBMPFiles(t *testing.T) {
	for content, want := range map[string]string{
		"BM": "not that of a BMP",
		bitmap{40, 1, 1, 8, 0, nil, whiteAndBlack, "\x00"}.file()[:50]:              "too small",
		bitmap{40, 1, 1, 8, 0, nil, whiteAndBlack, "\x02"}.file():                   "colour 2, but the palette holds only 2",
		bitmap{40, -1, 1, 8, 0, nil, whiteAndBlack, "\x00"}.file():                  "no cells",
		bitmap{40, 1, -1 << 31, 8, 0, nil, whiteAndBlack, "\x00"}.file():            "too large",
		bitmap{40, 1, 1, 0, 4, nil, "", "\xff\xd8"}.file():                          "compression 4 are not supported",
		bitmap{40, 1, 1, 16, 3, []uint32{5, 2, 8}, "", "\x00\x00"}.file():           "bit field 0x5",
		bitmap{40, 1, 1, 16, 3, []uint32{0, 0, 0}, "", "\x00\x00"}.file():           "bit field 0x0",
		bitmap{40, 20000, 20000, 8, 1, nil, whiteAndBlack, "\x00\x01"}.file():       "too large",
		bitmap{40, 8192, 8192, 8, 1, nil, whiteAndBlack, "\x05\x01\x00\x00"}.file(): "too small",
		bitmap{40, 4, 1, 8, 1, nil, whiteAndBlack, "\x00\x04\x01"}.file():           "too small",
		bitmap{40, 4, 1, 8, 1, nil, whiteAndBlack, "\x05\x01\x00\x01"}.file():       "passes the end of its row",
	} {
		_, _, err := load(content, picture.Options{})
		maptest.WantError(t, err, want)
	}
}
