package batch

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
)

// MaxLine is the length in bytes of the longest line that is answered.
const MaxLine = 16 << 20

type line struct {
	text    []byte
	tooLong bool  // then there is no text
	number  int64 // in the input, from 1
}

// A share is the lines that a worker takes at once. An edit has one to itself.
type share struct {
	lines   []line
	turn    int64
	awaited bool // nothing had followed it, so its sender may be waiting
}

// mayEdit is true of every edit, however its op is spelled, and is quicker
// than parsing.
func mayEdit(text []byte) bool {
	return bytes.Contains(text, []byte("set_")) || bytes.Contains(text, []byte(`\u00`))
}

type lineReader struct {
	in           *bufio.Reader
	workers      int
	number, turn int64
	err          error // what ended the input
}

func newLineReader(in io.Reader, workers int) *lineReader {
	return &lineReader{in: bufio.NewReaderSize(in, 256<<10), workers: workers}
}

// take reads at most n lines that aren't blank into s, reusing its memory, and
// reports whether there was one. It waits only for the first.
func (r *lineReader) take(s *share, n int) bool {
	s.lines = s.lines[:0]
	for len(s.lines) == 0 && r.err == nil {
		r.readInto(s)
	}
	if len(s.lines) == 0 {
		return false
	}
	// Most of what has arrived is left to others, in case it is slow.
	arrived, _ := r.in.Peek(r.in.Buffered() / (4 * r.workers))
	for len(s.lines) < n && !mayEdit(s.lines[0].text) {
		next, rest, whole := bytes.Cut(arrived, []byte("\n"))
		if !whole || mayEdit(next) {
			break
		}
		r.readInto(s)
		arrived = rest
	}
	s.turn, s.awaited = r.turn, r.in.Buffered() == 0
	r.turn++
	return true
}

// readInto reads a line, and adds it to s unless it is blank.
func (r *lineReader) readInto(s *share) {
	grown := slices.Grow(s.lines, 1)[:len(s.lines)+1]
	l := &grown[len(s.lines)]
	r.number++
	*l = line{text: l.text[:0], number: r.number}
	for r.err = bufio.ErrBufferFull; errors.Is(r.err, bufio.ErrBufferFull); {
		var part []byte
		part, r.err = r.in.ReadSlice('\n')
		part = bytes.TrimSuffix(part, []byte("\n"))
		if l.tooLong = l.tooLong || len(l.text)+len(part) > MaxLine; l.tooLong {
			l.text = l.text[:0]
		} else {
			l.text = append(l.text, part...)
		}
	}
	if l.number == 1 {
		l.text = bytes.TrimPrefix(l.text, []byte("\ufeff"))
	}
	if l.tooLong || len(bytes.TrimSpace(l.text)) > 0 {
		s.lines = grown
	}
}
