package raster

import "errors"

// What follows a count of 0 in run-length encoding. Any other number is that of
// the pixels that are spelled out next.
const (
	endOfRow     = 0
	endOfPicture = 1
	moveOn       = 2
)

// expandRuns turns the pixels into a byte each, with no padding. Those that the
// runs pass over have the palette's first colour.
func (b *bmp) expandRuns() error {
	// A few bytes can stand for any size, so the runs are checked before memory is taken.
	if err := b.eachRun(func(int, int, byte) {}); err != nil {
		return err
	}
	pixels := make([]byte, b.width*b.height)
	err := b.eachRun(func(x, y int, index byte) { pixels[y*b.width+x] = index })
	b.pixels, b.bits = string(pixels), 8
	return err
}

func (b *bmp) eachRun(set func(x, y int, index byte)) error {
	data, x, y := b.pixels, 0, 0
	paddedWidth := b.stride() * 8 / b.bits // some programs encode the padding too
	for y < b.height && len(data) >= 2 {
		count, code := int(data[0]), data[1]
		source, step := data[1:], 0 // a run repeats one byte
		switch data = data[2:]; {
		case count > 0:
		case code == endOfPicture:
			return nil
		case code == endOfRow:
			x, y = 0, y+1
		case code == moveOn && len(data) >= 2:
			x, y, data = x+int(data[0]), y+int(data[1]), data[2:]
		default:
			size := (int(code)*b.bits + 15) / 16 * 2
			if size > len(data) {
				return errShort
			}
			count, source, step, data = int(code), data, b.bits, data[size:]
		}
		if x+count > paddedWidth {
			return damaged(errors.New("a run of pixels passes the end of its row"))
		}
		for i := range min(count, b.width-x) {
			index := source[i*step/8]
			if b.bits == 4 {
				index = index >> (4 - i%2*4) & 0xf
			}
			set(x+i, y, index)
		}
		x += count
	}
	if y < b.height-1 || y < b.height && x < b.width {
		return errShort
	}
	return nil
}
