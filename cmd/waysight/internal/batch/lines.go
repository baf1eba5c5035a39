package batch

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/waysight/waysight/internal/plaintext"
)

// MaxLine is the length, in bytes of UTF-8, of the longest line that is answered.
const MaxLine = 16 << 20

type line struct {
	text    []byte
	tooLong bool  // then there is no text
	number  int64 // in the input, from 1
}

// A share is the lines that a worker takes at once.
type share struct {
	lines   []line
	turn    int64
	awaited bool // nothing had followed it, so its sender may be waiting

	// The first is closed once all edits in earlier shares are made. The share's
	// worker closes the second once its own are too.
	earlierEdits <-chan struct{}
	ownEdits     chan<- struct{}
}

type lineReader struct {
	in           *bufio.Reader
	workers      int
	number, turn int64
	lastEdits    chan struct{} // the ownEdits of the latest share
	err          error         // what ended the input
}

func newLineReader(in io.Reader, workers int) *lineReader {
	none := make(chan struct{})
	close(none)
	return &lineReader{in: bufio.NewReaderSize(plaintext.NewReader(in), 256<<10), workers: workers, lastEdits: none}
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
	for len(s.lines) < n {
		_, rest, whole := bytes.Cut(arrived, []byte("\n"))
		if !whole {
			break
		}
		r.readInto(s)
		arrived = rest
	}
	s.turn, s.awaited = r.turn, r.in.Buffered() == 0
	r.turn++
	s.earlierEdits, r.lastEdits = r.lastEdits, make(chan struct{})
	s.ownEdits = r.lastEdits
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
	if l.tooLong || len(bytes.TrimSpace(l.text)) > 0 {
		s.lines = grown
	}
}
