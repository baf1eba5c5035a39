package indexfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"slices"
)

var (
	order      = binary.LittleEndian
	castagnoli = crc32.MakeTable(crc32.Castagnoli)
)

type number interface{ uint16 | uint32 | uint64 }

// chunk is how many numbers go through a buffer at a time.
const chunk = 8192

// encoder writes values and sums them. With no writer it only counts.
type encoder struct {
	w       io.Writer
	buffer  []byte
	written int64
	sum     uint32
	err     error
}

func (e *encoder) bytes(b []byte) {
	n := len(b)
	if e.err != nil {
		return
	}
	if e.w != nil {
		e.sum = crc32.Update(e.sum, castagnoli, b)
		n, e.err = e.w.Write(b)
	}
	e.written += int64(n)
}

func (e *encoder) fixed(values ...any) {
	for _, v := range values {
		if e.w == nil {
			e.written += int64(binary.Size(v))
		} else if e.err == nil {
			e.buffer, e.err = binary.Append(e.buffer[:0], order, v)
			e.bytes(e.buffer)
		}
	}
}

func put[T number](e *encoder, values []T) {
	for part := range slices.Chunk(values, chunk) {
		e.fixed(part)
	}
}

// decoder reads values and sums them. After an error it reads nothing more.
type decoder struct {
	r      io.Reader
	left   int64
	buffer []byte
	sum    uint32
	err    error
}

func (d *decoder) fail(why string) {
	if d.err == nil {
		d.err = fmt.Errorf("%w: %s", ErrDamaged, why)
	}
}

// next returns n bytes, which hold until the next call, or none after an error.
func (d *decoder) next(n int) []byte {
	if d.err != nil {
		return nil
	}
	d.buffer = slices.Grow(d.buffer[:0], n)[:n]
	if _, err := io.ReadFull(d.r, d.buffer); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		d.fail("it is cut short")
		return nil
	} else if err != nil {
		d.err = err
		return nil
	}
	d.left, d.sum = d.left-int64(n), crc32.Update(d.sum, castagnoli, d.buffer)
	return d.buffer
}

func (d *decoder) fixed(into ...any) {
	for _, v := range into {
		if b := d.next(binary.Size(v)); d.err == nil {
			_, d.err = binary.Decode(b, order, v)
		}
	}
}

func get[T number](d *decoder, into []T) {
	for part := range slices.Chunk(into, chunk) {
		b := d.next(len(part) * binary.Size(T(0)))
		if d.err != nil {
			return
		}
		// Several times faster than binary.Decode, which calls through an interface.
		switch part := any(part).(type) {
		case []uint16:
			for i := range part {
				part[i] = order.Uint16(b[2*i : 2*i+2])
			}
		case []uint32:
			for i := range part {
				part[i] = order.Uint32(b[4*i : 4*i+4])
			}
		case []uint64:
			for i := range part {
				part[i] = order.Uint64(b[8*i : 8*i+8])
			}
		}
	}
}

// part is an array that is stored after its length.
type part struct {
	encode func(*encoder)
	decode func(*decoder)
}

func array[T number](values *[]T) part {
	return part{
		encode: func(e *encoder) {
			e.fixed(uint64(len(*values)))
			put(e, *values)
		},
		decode: func(d *decoder) {
			var n uint64
			if d.fixed(&n); n > uint64(min(max(d.left, 0), math.MaxInt))/uint64(binary.Size(T(0))) {
				d.fail("a part is longer than the file")
				return
			}
			*values = make([]T, n)
			get(d, *values)
		},
	}
}
