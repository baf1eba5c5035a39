package sight

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"math/bits"
	"strings"

	"github.com/waysight/waysight/grid"
)

// ErrViewDamaged is the error for a saved [View] that is changed, cut short, from
// a newer release, or no View at all.
var ErrViewDamaged = errors.New("the saved view is damaged")

// docs/sight.md gives the format, which users' saved games depend on.
const (
	magic        = "waysight view\r\n" // the line end shows up a transfer as text
	version      = 1
	headerSize   = len(magic) + 7*4
	checksumSize = 4
)

var order = binary.LittleEndian

// MarshalBinary returns the cells of v and the size of its map, in a format that
// every later release will read.
func (v View) MarshalBinary() ([]byte, error) {
	// The receiver is no pointer, or encoding/json would write {} for a View in a
	// struct that is passed by value.
	r, size := v.extent(), v.mapSize()
	if r.Empty() {
		size = image.Point{}
	}
	data := append(make([]byte, 0, savedSize(r)), magic...)
	for _, n := range [...]int{version, size.X, size.Y, r.Min.X, r.Min.Y, r.Max.X, r.Max.Y} {
		data = order.AppendUint32(data, uint32(n))
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		data = append(data, v.cells[v.index(r.Min.X, y)/8:][:rowSize(r)]...)
	}
	return order.AppendUint32(data, crc32.ChecksumIEEE(data)), nil
}

// UnmarshalBinary replaces the content of v with what [View.MarshalBinary] gave.
// v then has no map: see [View.Attach]. Bad data is [ErrViewDamaged], and leaves
// v as it was.
func (v *View) UnmarshalBinary(data []byte) error {
	if v == nil {
		return errNilView
	}
	size, r, err := readHeader(data)
	if err != nil {
		return err
	}
	if len(data) != savedSize(r) {
		return fmt.Errorf("%w: it has %d bytes, and should have %d", ErrViewDamaged, len(data), savedSize(r))
	}
	end := len(data) - checksumSize
	if crc32.ChecksumIEEE(data[:end]) != order.Uint32(data[end:]) {
		return fmt.Errorf("%w: its checksum is wrong", ErrViewDamaged)
	}
	row := func(y int) []byte { return data[headerSize+(y-r.Min.Y)*rowSize(r):][:rowSize(r)] }
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if row(y)[rowSize(r)-1]>>((r.Dx()-1)%8+1) != 0 {
			return fmt.Errorf("%w: row %d has a cell outside its rectangle", ErrViewDamaged, y)
		}
	}
	v.reset(nil, r)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		copy(v.cells[v.index(r.Min.X, y)/8:], row(y))
	}
	v.size, v.used = size, r
	return nil
}

// MarshalText is [View.MarshalBinary] in base64, for JSON and the like.
func (v View) MarshalText() ([]byte, error) {
	data, err := v.MarshalBinary()
	return base64.StdEncoding.AppendEncode(nil, data), err
}

// UnmarshalText is [View.UnmarshalBinary] for what [View.MarshalText] gave.
func (v *View) UnmarshalText(text []byte) error {
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrViewDamaged, err)
	}
	return v.UnmarshalBinary(data)
}

// extent returns the least rectangle that holds v's cells and begins at a
// multiple of 8.
func (v *View) extent() (r image.Rectangle) {
	for at, w := range v.words {
		r = r.Union(image.Rect(at.X+bits.TrailingZeros64(w)&^7, at.Y, at.X+bits.Len64(w), at.Y+1))
	}
	return r
}

func rowSize(r image.Rectangle) int { return (r.Dx() + 7) / 8 }

func savedSize(r image.Rectangle) int { return headerSize + r.Dy()*rowSize(r) + checksumSize }

// readHeader returns the size of the map, and the rectangle of it that is stored.
func readHeader(data []byte) (size image.Point, r image.Rectangle, err error) {
	if n := min(len(data), len(magic)); string(data[:n]) != magic[:n] {
		return size, r, fmt.Errorf("%w, or is no view: it does not begin with %q", ErrViewDamaged, strings.TrimSpace(magic))
	}
	if len(data) >= len(magic)+4 {
		if n := order.Uint32(data[len(magic):]); n != version {
			return size, r, fmt.Errorf("%w, or from a newer release: its version is %d, and this release reads %d", ErrViewDamaged, n, version)
		}
	}
	if len(data) < headerSize {
		return size, r, fmt.Errorf("%w: it is cut short, at %d bytes", ErrViewDamaged, len(data))
	}
	point := func(i int) image.Point {
		pair := data[len(magic)+4+8*i:]
		return image.Pt(int(order.Uint32(pair)), int(order.Uint32(pair[4:])))
	}
	size, r = point(0), image.Rectangle{point(1), point(2)}
	if size == (image.Point{}) && r == (image.Rectangle{}) {
		return size, r, nil
	}
	if err := grid.CheckSize(size.X, size.Y); err != nil {
		return size, r, fmt.Errorf("%w: %w", ErrViewDamaged, err)
	}
	if r.Empty() || !r.In(image.Rectangle{Max: size}) || r.Min.X%8 != 0 {
		return size, r, fmt.Errorf("%w: its rectangle %v cannot be that of a map of %s", ErrViewDamaged, r, sizeText(size))
	}
	return size, r, nil
}
