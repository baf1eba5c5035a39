package raster

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
)

// The values of a BMP header's compression.
const (
	uncompressed   = 0
	runsOf8        = 1
	runsOf4        = 2
	bitFields      = 3
	alphaBitFields = 6
)

// The sizes of the headers. The second of a file's two has a size that tells its version.
const (
	fileHeader   = 14
	coreHeader   = 12 // OS/2 1.x
	infoHeader   = 40
	alphaHeader  = 56 // the first with a mask for alpha
	os2Header    = 64 // OS/2 2.x, which may be cut down to 16
	latestHeader = 124
)

// bmp is a BMP file. x/image's decoder is not used, since it refuses much that
// GIMP and ROS's map savers write: run lengths, 16 bits and most bit fields.
type bmp struct {
	width, height int
	topDown       bool
	bits          int // to a pixel
	compression   uint32
	version       int
	masks         [4]uint32 // of red, green, blue and alpha
	palette       []shade
	pixels        string
}

func decodeBMP(data string) (*picture, error) {
	b := &bmp{}
	if err := b.readHeader(data); err != nil {
		return nil, err
	}
	if err := grid.CheckSize(b.width, b.height); err != nil {
		return nil, err
	}
	stride := b.stride()
	if b.compression == runsOf8 || b.compression == runsOf4 {
		if err := b.expandRuns(); err != nil {
			return nil, err
		}
		stride = b.width
	}
	// The last row need not be padded.
	if int64(stride)*int64(b.height-1)+int64(b.width*b.bits+7)/8 > int64(len(b.pixels)) {
		return nil, errShort
	}
	read := b.readIndexes
	if b.bits > 8 {
		fields, err := b.fields()
		if err != nil {
			return nil, err
		}
		read = fields.read
	}
	return &picture{width: b.width, height: b.height, readRow: func(row []shade, y int) error {
		if !b.topDown {
			y = b.height - 1 - y
		}
		return read(row, b.pixels[y*stride:])
	}}, nil
}

// stride returns the bytes in a row, which is padded to a multiple of 4.
func (b *bmp) stride() int { return (b.width*b.bits + 31) / 32 * 4 }

var errBMPHeader = damaged(errors.New("its header is not that of a BMP file"))

func (b *bmp) readHeader(data string) error {
	var header [fileHeader + latestHeader]byte
	copy(header[:], data)
	short := func(at int) int { return int(binary.LittleEndian.Uint16(header[at:])) }
	long := func(at int) uint32 { return binary.LittleEndian.Uint32(header[at:]) }
	start, version := int64(long(10)), int64(long(14))
	if version != coreHeader && (version < 16 || version > latestHeader) || start < fileHeader+version {
		return errBMPHeader
	}
	if start > int64(len(data)) {
		return errShort
	}
	b.version, b.pixels = int(version), data[start:]
	table := data[fileHeader+version : start]
	if version == coreHeader {
		b.width, b.height, b.bits = short(18), short(20), short(24)
		b.readPalette(table, 3, 0)
		return b.checkKind()
	}
	for i := range b.masks { // which are in the header, or follow a short one
		b.masks[i] = long(fileHeader + infoHeader + 4*i)
	}
	clear(header[fileHeader+version:])
	height := int64(int32(long(22)))
	b.width, b.height, b.topDown = int(int32(long(18))), int(min(max(height, -height), math.MaxInt32)), height < 0
	b.bits, b.compression = short(28), long(30)
	b.readPalette(table, 4, long(46))
	return b.checkKind()
}

func (b *bmp) checkKind() error {
	depths := map[uint32][]int{
		uncompressed: {1, 2, 4, 8, 16, 24, 32}, runsOf8: {8}, runsOf4: {4}, bitFields: {16, 32}, alphaBitFields: {16, 32},
	}
	if !slices.Contains(depths[b.compression], b.bits) {
		return fmt.Errorf("BMP pictures of %d bits with compression %d are %w: save it as PNG", b.bits, b.compression, diag.ErrUnsupported)
	}
	return nil
}

// readPalette takes entries of blue, green and red. A count of 0 is all that there are.
func (b *bmp) readPalette(table string, entrySize int, count uint32) {
	if count == 0 || count > 256 {
		count = 256
	}
	for ; len(table) >= entrySize && len(b.palette) < int(count); table = table[entrySize:] {
		b.palette = append(b.palette, shadeOf(table[2], table[1], table[0], 0xff))
	}
}

func (b *bmp) readIndexes(row []shade, data string) error {
	for x := range row {
		bit := x * b.bits
		i := int(data[bit/8]) >> (8 - b.bits - bit%8) & (1<<b.bits - 1)
		if i >= len(b.palette) {
			return damaged(fmt.Errorf("a pixel has colour %d, but the palette holds only %d", i, len(b.palette)))
		}
		row[x] = b.palette[i]
	}
	return nil
}
