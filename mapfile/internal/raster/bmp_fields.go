package raster

import (
	"fmt"
	"math/bits"
)

// fields says which bits of a BMP's pixel are red, green, blue and alpha.
type fields struct {
	size     int // of a pixel, in bytes
	channels [4]field
}

// A field's value is levels[pixel>>shift&mask].
type field struct {
	shift  int
	mask   uint32
	levels []uint16
}

func (b *bmp) fields() (*fields, error) {
	masks, hasAlpha := b.masks, b.version >= alphaHeader && b.version != os2Header || b.compression == alphaBitFields
	switch {
	case b.compression != uncompressed:
	case b.bits == 16:
		masks = [4]uint32{0x7c00, 0x3e0, 0x1f}
	default:
		masks = [4]uint32{0xff0000, 0xff00, 0xff, 0xff000000}
		hasAlpha = hasAlpha && b.bits == 32 && b.usesFourthByte()
	}
	if !hasAlpha {
		masks[3] = 0
	}
	f := &fields{size: b.bits / 8}
	for i, mask := range masks {
		shift := bits.TrailingZeros32(mask)
		if run := mask >> shift; run&(run+1) != 0 || uint64(mask)>>b.bits != 0 || masks[0]|masks[1]|masks[2] == 0 {
			return nil, damaged(fmt.Errorf("the bit field %#x is not a run of a pixel's %d bits", mask, b.bits))
		}
		shift += max(bits.OnesCount32(mask)-16, 0)
		f.channels[i] = field{shift, mask >> shift, levelsUpTo(mask >> shift)}
	}
	if masks[3] == 0 {
		f.channels[3].levels[0] = full
	}
	return f, nil
}

// usesFourthByte tells alpha from padding, which the header leaves open.
func (b *bmp) usesFourthByte() bool {
	for i := range b.width * b.height {
		if b.pixels[4*i+3] != 0 {
			return true
		}
	}
	return false
}

func (f *fields) read(row []shade, data string) error {
	for x := range row {
		var pixel uint32
		for i := range f.size {
			pixel |= uint32(data[f.size*x+i]) << (8 * i)
		}
		c := &f.channels
		row[x] = shade{luminance(c[0].of(pixel), c[1].of(pixel), c[2].of(pixel)), c[3].of(pixel)}
	}
	return nil
}

func (f *field) of(pixel uint32) uint16 { return f.levels[pixel>>f.shift&f.mask] }
