package batch

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// MaxLine is the length in bytes of the longest line that is answered.
const MaxLine = 16 << 20

type line struct {
	text    []byte
	tooLong bool  // then there is no text
	number  int64 // in the input, from 1
	turn    int64 // among the lines that aren't blank, from 0
	awaited bool  // nothing had followed it, so its sender may be waiting
}

type lineReader struct {
	in           *bufio.Reader
	number, turn int64
	err          error // what ended the input
}

func newLineReader(in io.Reader) *lineReader {
	return &lineReader{in: bufio.NewReaderSize(in, 64<<10)}
}

// next reads the next line that isn't blank into l, reusing its memory, and
// reports whether there was one.
func (r *lineReader) next(l *line) bool {
	for r.err == nil {
		r.read(l)
		if r.number++; r.number == 1 {
			l.text = bytes.TrimPrefix(l.text, []byte("\ufeff"))
		}
		if l.tooLong || len(bytes.TrimSpace(l.text)) > 0 {
			l.number, l.turn, l.awaited = r.number, r.turn, r.in.Buffered() == 0
			r.turn++
			return true
		}
	}
	return false
}

func (r *lineReader) read(l *line) {
	l.text, l.tooLong = l.text[:0], false
	for {
		part, err := r.in.ReadSlice('\n')
		part = bytes.TrimSuffix(part, []byte("\n"))
		if l.tooLong = l.tooLong || len(l.text)+len(part) > MaxLine; l.tooLong {
			l.text = l.text[:0]
		} else {
			l.text = append(l.text, part...)
		}
		if err == nil || !errors.Is(err, bufio.ErrBufferFull) {
			r.err = err
			return
		}
	}
}
