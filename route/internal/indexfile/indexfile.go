// Package indexfile reads and writes an index. docs/formats.md has the layout.
package indexfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/bounded"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/hub"
	"github.com/waysight/waysight/route/internal/search"
)

const (
	magic   = "waysight index\r\n" // the line end shows up a transfer as text
	version = 1
	// preambleSize is the length of the magic, the version and the file's size.
	preambleSize = len(magic) + 4 + 8
	// A stream is held whole before it is decoded.
	maxStream = 512 << 20
)

// ErrDamaged is what every complaint about a file's content wraps.
var ErrDamaged = errors.New("the index is damaged")

// Content is all that a file holds. Exactly one of Labels and Landmarks is set.
type Content struct {
	Subject
	Labels    *hub.Labels
	Landmarks *search.Landmarks
}

// Subject is the map and rules that an index is for.
type Subject struct {
	Width, Height uint32
	Rules         Rules
	Fingerprint   [32]byte
}

// Rules are those that a file names, with costs in thousandths. Hexes have six
// moves and no corners, so their layout stands there.
type Rules struct {
	Moves, Corners, Size      uint32
	Jumps, JumpCost, TurnCost uint32
}

// Layout returns that of the map.
func (r Rules) Layout() lattice.Layout {
	if r.Moves != 6 {
		return lattice.Squares
	}
	return lattice.Layout(min(r.Corners, uint32(lattice.EvenQ)))
}

func (s *Subject) shape() lattice.Shape {
	return lattice.NewShape(int(s.Width), int(s.Height), s.Rules.Layout())
}

// SubjectOf describes t.
func SubjectOf(t *moves.Table) Subject {
	rules := Rules{Moves: uint32(t.Ways()), Corners: uint32(t.Corners), Size: uint32(t.Size), JumpCost: uint32(t.JumpPrice), TurnCost: uint32(t.TurnPrice)}
	if t.CanJump {
		rules.Jumps = 1
	}
	if t.Hex() {
		rules.Corners = uint32(t.Layout)
	}
	return Subject{uint32(t.Width), uint32(t.Height), rules, t.Fingerprint()}
}

const (
	methodLabels uint32 = 1 + iota
	methodLandmarks
)

const planeTo, planeFrom = 1, 2

// Size returns the length of c's file.
func (c *Content) Size() int64 {
	e := encoder{}
	c.encode(&e, 0)
	return e.written
}

// WriteTo writes c's file.
func (c *Content) WriteTo(w io.Writer) (int64, error) {
	e := encoder{w: w}
	c.encode(&e, c.Size())
	return e.written, e.err
}

func (c *Content) encode(e *encoder, size int64) {
	e.bytes([]byte(magic))
	e.fixed(uint32(version), uint64(size), c.Subject)
	if l := c.Labels; l != nil {
		e.fixed(methodLabels)
		for _, part := range parts(l) {
			part.encode(e)
		}
	} else {
		c.encodeLandmarks(e)
	}
	e.fixed(e.sum)
}

// parts lists the arrays of l in the order of the file.
func parts(l *hub.Labels) []part {
	return []part{
		array(&l.Points), array(&l.FirstEdge), array(&l.EdgeTo), array(&l.FirstTurn), array(&l.Turns),
		array(&l.FirstEntry), array(&l.Entries), array(&l.Via), array(&l.ListAt), array(&l.Lists),
	}
}

func (c *Content) encodeLandmarks(e *encoder) {
	unit := lattice.Cost(1)
	if len(c.Landmarks.Planes) > 0 {
		unit = c.Landmarks.Planes[0].Unit // those of one build share it
	}
	e.fixed(methodLandmarks, uint64(unit), uint32(len(c.Landmarks.Planes)))
	shape := c.shape()
	for _, p := range c.Landmarks.Planes {
		var sides uint32
		if p.To {
			sides |= planeTo
		}
		if p.From {
			sides |= planeFrom
		}
		e.fixed(sides)
		for y := range shape.Rows {
			put(e, p.Levels[shape.RowStart(y):][:shape.Columns])
		}
	}
}

// parsePreamble checks the start of a file, and returns the size it states.
func parsePreamble(preamble []byte) (int64, error) {
	if n := min(len(preamble), len(magic)); n == 0 || string(preamble[:n]) != magic[:n] {
		return 0, fmt.Errorf("%w, or the file is no index: it does not begin with %q", ErrDamaged, strings.TrimSpace(magic))
	}
	if len(preamble) < preambleSize {
		return 0, fmt.Errorf("%w: it is cut short", ErrDamaged)
	}
	if v := order.Uint32(preamble[len(magic):]); v != version {
		return 0, fmt.Errorf("%w, or from a newer release: its version is %d, and this release reads %d", ErrDamaged, v, version)
	}
	return int64(min(order.Uint64(preamble[len(magic)+4:]), math.MaxInt64-1)), nil
}

// Read reads a file, and takes no more memory than its real length justifies.
func Read(r io.Reader) (*Content, error) {
	size, buffered := bounded.Size(r), bufio.NewReaderSize(r, 1<<15)
	if size > 0 {
		return readSized(buffered, size)
	}
	preamble, err := buffered.Peek(preambleSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if size, err = parsePreamble(preamble); err != nil {
		return nil, err
	}
	if size > maxStream {
		return nil, fmt.Errorf("%w, or %w: it claims %d bytes, and only a file may have over %d MiB", ErrDamaged, grid.ErrTooLarge, size, maxStream>>20)
	}
	data, err := bounded.ReadAll(buffered, size)
	if errors.Is(err, bounded.ErrTooLong) {
		return nil, fmt.Errorf("%w: it has more than the %d bytes that it should", ErrDamaged, size)
	} else if err != nil {
		return nil, err
	}
	return readSized(strings.NewReader(data), int64(len(data)))
}

func readSized(r io.Reader, size int64) (*Content, error) {
	d := &decoder{r: r, left: size}
	stated, err := parsePreamble(d.next(int(min(size, int64(preambleSize)))))
	switch {
	case d.err != nil:
		return nil, d.err
	case err != nil:
		return nil, err
	case stated != size:
		return nil, fmt.Errorf("%w: it has %d bytes, and should have %d", ErrDamaged, size, stated)
	}
	c := new(Content)
	c.decode(d)
	sum, stored := d.sum, uint32(0)
	if d.fixed(&stored); stored != sum || d.left != 0 {
		d.fail("its checksum is wrong")
	}
	if d.err == nil && c.Labels != nil {
		if err := c.Labels.Check(int(c.Width), int(c.Height)); err != nil {
			d.fail(err.Error())
		}
	}
	if d.err != nil {
		return nil, d.err
	}
	return c, nil
}

func (c *Content) decode(d *decoder) {
	var method uint32
	d.fixed(&c.Subject, &method)
	switch {
	case max(c.Width, c.Height) > grid.MaxSide || grid.CheckSize(int(c.Width), int(c.Height)) != nil:
		d.fail("no map has its size")
	case method == methodLabels:
		c.Labels = new(hub.Labels)
		for _, part := range parts(c.Labels) {
			part.decode(d)
		}
	case method == methodLandmarks:
		c.decodeLandmarks(d)
	default:
		d.fail("its method is unknown")
	}
}

func (c *Content) decodeLandmarks(d *decoder) {
	const maxPlanes = 1024
	var unit uint64
	var planes uint32
	d.fixed(&unit, &planes)
	shape := c.shape()
	if unit == 0 || unit > uint64(search.MaxUnit) || planes > maxPlanes || int64(planes)*4*int64(c.Width)*int64(c.Height) > d.left {
		d.fail("its landmarks are out of bounds")
	}
	c.Landmarks = new(search.Landmarks)
	for ; planes > 0 && d.err == nil; planes-- {
		var sides uint32
		d.fixed(&sides)
		p := search.Plane{Levels: make([]uint32, shape.Cells()), Unit: lattice.Cost(unit), To: sides&planeTo != 0, From: sides&planeFrom != 0}
		for y := range shape.Rows {
			get(d, p.Levels[shape.RowStart(y):][:shape.Columns])
		}
		c.Landmarks.Planes = append(c.Landmarks.Planes, p)
	}
}
