package answer

import (
	"encoding/json"
	"image"
	"iter"
	"math"
	"strconv"

	"github.com/waysight/waysight/internal/errcode"
)

// Encoder writes answers as lines of JSON. An answer can run to hundreds of
// megabytes, so it is passed on in parts as it is formatted.
type Encoder struct {
	// Write gets each part, which it must not keep.
	Write func(part []byte) error

	buf   []byte
	first bool // no member of the object has been written
	err   error

	floor, floorJSON string // the name that was written last
}

const partSize = 64 << 10

// Encode writes an answer, with the given ID if there is one.
func (e *Encoder) Encode(id []byte, a Answer) error {
	e.begin(id)
	a.encode(e)
	return e.end()
}

// EncodeError writes the object that stands for a request that failed.
func (e *Encoder) EncodeError(id []byte, failure error) error {
	e.begin(id)
	e.key("status").word("error")
	e.key("error").raw(quote(failure.Error()))
	e.key("code").word(errcode.Of(failure))
	return e.end()
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return string(quoted)
}

func (e *Encoder) begin(id []byte) {
	e.buf, e.first, e.err = append(e.buf[:0], '{'), true, nil
	if id != nil {
		e.key("id")
		// These can only be white space here, but would end the line for a reader.
		for _, c := range id {
			if c != '\r' && c != '\n' {
				e.buf = append(e.buf, c)
			}
		}
	}
}

func (e *Encoder) end() error {
	if e.raw("}\n"); e.err != nil {
		return e.err
	}
	return e.Write(e.buf)
}

// more passes on a full part, and reports whether it is worth going on.
func (e *Encoder) more() bool {
	if len(e.buf) >= partSize && e.err == nil {
		e.err = e.Write(e.buf)
		e.buf = e.buf[:0]
	}
	return e.err == nil
}

func (e *Encoder) raw(s string) { e.buf = append(e.buf, s...) }

// member makes way for another member of the object.
func (e *Encoder) member() *Encoder {
	if !e.first {
		e.raw(",")
	}
	e.first = false
	return e
}

func (e *Encoder) key(name string) *Encoder {
	e.member().word(name)
	e.raw(":")
	return e
}

// word writes a string that needs no escapes.
func (e *Encoder) word(s string) { e.buf = append(append(append(e.buf, '"'), s...), '"') }

func (e *Encoder) int(n int) { e.buf = appendInt(e.buf, n) }

// appendInt has short cuts for coordinates, which are most of
// what is written.
func appendInt(buf []byte, n int) []byte {
	digit := func(n uint) byte { return '0' + byte(n%10) }
	switch u := uint(n); {
	case u < 10:
		return append(buf, digit(u))
	case u < 100:
		return append(buf, digit(u/10), digit(u))
	case u < 1000:
		return append(buf, digit(u/100), digit(u/10), digit(u))
	case u < 10000:
		return append(buf, digit(u/1000), digit(u/100), digit(u/10), digit(u))
	}
	return strconv.AppendInt(buf, int64(n), 10)
}

// number writes six decimals, or nine below 1, less any trailing zeros. That
// holds a cost to a millionth, several times faster than strconv would.
func (e *Encoder) number(v float64) {
	if math.Abs(v) >= 1e12 {
		e.buf = strconv.AppendFloat(e.buf, v, 'g', -1, 64)
		return
	}
	one := int64(1e6)
	if math.Abs(v) < 1 {
		one = 1e9
	}
	scaled := int64(math.Round(v * float64(one)))
	if scaled < 0 {
		e.raw("-")
		scaled = -scaled
	}
	e.buf = strconv.AppendInt(e.buf, scaled/one, 10)
	if fraction := scaled % one; fraction != 0 {
		point := len(e.buf)
		e.buf = strconv.AppendInt(e.buf, one+fraction, 10) // the leading 1 keeps the zeros after it
		e.buf[point] = '.'
		for e.buf[len(e.buf)-1] == '0' {
			e.buf = e.buf[:len(e.buf)-1]
		}
	}
}

func (e *Encoder) numberOrNull(v float64, ok bool) {
	if ok {
		e.number(v)
	} else {
		e.raw("null")
	}
}

func (e *Encoder) array(n int, write func(i int)) {
	e.raw("[")
	for i := 0; i < n && e.more(); i++ {
		if i > 0 {
			e.buf = append(e.buf, ',')
		}
		write(i)
	}
	e.raw("]")
}

// grid writes an array of rows.
func (e *Encoder) grid(size image.Point, write func(image.Point)) {
	e.array(size.Y, func(y int) {
		e.array(size.X, func(x int) { write(image.Pt(x, y)) })
	})
}

func encodeSeq[T any](e *Encoder, values iter.Seq[T], write func(T)) {
	e.raw("[")
	separator := ""
	for v := range values {
		if !e.more() {
			break
		}
		e.raw(separator)
		write(v)
		separator = ","
	}
	e.raw("]")
}
