// Package wire is how JavaScript and Go pass values: as a list of numbers in shared memory, beside a list of
// bytes for what is bulky. src/wire.ts is the other end. A call is one way there and one back.
//
// A truth is 0 or 1. A text is its length, and then its UTF-16 units. Bytes are their count, and are next in
// the list of bytes. A list is its length, and then its items. Options are a list of names, each followed by a value.
package wire

import (
	"image"
	"iter"
	"unicode/utf16"
)

// Message is what is passed one way.
type Message struct {
	Numbers []float64
	Bytes   []byte
}

// Reader takes values from the front of a Message. JavaScript has checked their types, so it panics if one is missing.
type Reader struct {
	Message
	units []uint16
	name  []byte
}

// Float reads a number.
func (r *Reader) Float() float64 {
	v := r.Numbers[0]
	r.Numbers = r.Numbers[1:]
	return v
}

// Int reads a whole one.
func (r *Reader) Int() int { return int(r.Float()) }

// Bool reads a truth.
func (r *Reader) Bool() bool { return r.Float() != 0 }

// Point reads x and y.
func (r *Reader) Point() image.Point { return image.Point{r.Int(), r.Int()} }

// Rect reads x, y, width and height.
func (r *Reader) Rect() image.Rectangle {
	at := r.Point()
	return image.Rectangle{at, at.Add(r.Point())}
}

// Points appends a list of them.
func (r *Reader) Points(points []image.Point) []image.Point {
	for range r.Int() {
		points = append(points, r.Point())
	}
	return points
}

// Text reads one.
func (r *Reader) Text() string {
	r.units = r.units[:0]
	for range r.Int() {
		r.units = append(r.units, uint16(r.Int()))
	}
	return string(utf16.Decode(r.units))
}

// Blob reads bytes, which are valid until the next call.
func (r *Reader) Blob() []byte {
	n := r.Int()
	blob := r.Bytes[:n]
	r.Bytes = r.Bytes[n:]
	return blob
}

// Option reads the name of one, which is in ASCII and valid until the next. A switch on it allocates nothing.
func (r *Reader) Option() []byte {
	r.name = r.name[:0]
	for range r.Int() {
		r.name = append(r.name, byte(r.Int()))
	}
	return r.name
}

// Floats writes numbers.
func (m *Message) Floats(values ...float64) { m.Numbers = append(m.Numbers, values...) }

// Int writes a whole one.
func (m *Message) Int(n int) { m.Numbers = append(m.Numbers, float64(n)) }

// Bool writes a truth, and returns it.
func (m *Message) Bool(b bool) bool {
	if b {
		m.Int(1)
	} else {
		m.Int(0)
	}
	return b
}

// Point writes x and y.
func (m *Message) Point(p image.Point) { m.Numbers = append(m.Numbers, float64(p.X), float64(p.Y)) }

// MaybePoint writes a truth and, if that holds, a point.
func (m *Message) MaybePoint(p image.Point, ok bool) {
	if m.Bool(ok) {
		m.Point(p)
	}
}

// Points writes a list of them.
func (m *Message) Points(points []image.Point) {
	m.Int(len(points))
	for _, p := range points {
		m.Point(p)
	}
}

// Text writes one.
func (m *Message) Text(s string) {
	units := utf16.Encode([]rune(s))
	m.Int(len(units))
	for _, unit := range units {
		m.Int(int(unit))
	}
}

// Blob writes bytes.
func (m *Message) Blob(blob []byte) {
	m.Int(len(blob))
	m.Bytes = append(m.Bytes, blob...)
}

// List writes one, given how to write an item.
func List[T any](m *Message, items iter.Seq[T], write func(T)) {
	length := len(m.Numbers)
	m.Int(0)
	for item := range items {
		write(item)
		m.Numbers[length]++
	}
}
