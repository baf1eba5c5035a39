// Package jsonscan walks through JSON in place. Unlike encoding/json it knows
// the offset of every value, matches keys exactly, never takes null
// for a value, and reads an array of millions of numbers without storing it.
package jsonscan

import (
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/waysight/waysight/grid"
)

// MaxNesting is how deep arrays and objects may lie in one another.
const MaxNesting = 1000

// Scanner reads one value after another. After its first error it reads only
// zero values and empty lists, so a caller checks Err once, at the end.
type Scanner struct {
	data    string // emptied by an error
	pos     int
	depth   int
	err     error
	place   func(offset int, err error) error
	lenient bool
}

// New returns a Scanner for the value at an offset into data. Place adds to an
// error where it happened.
func New(data string, offset int, place func(offset int, err error) error) *Scanner {
	return &Scanner{data: data, pos: offset, place: place}
}

// OfValid returns a Scanner for UTF-8 that json.Valid accepts. It is as lenient
// as that package about nesting and halves of characters, so it fails only if
// asked for the wrong kind of value.
func OfValid(data string) *Scanner {
	return &Scanner{data: data, lenient: true, place: func(_ int, err error) error { return err }}
}

// Span is the text of a value, and the offset at which it starts.
type Span struct {
	At   int
	Text string
}

// Err returns the first error.
func (s *Scanner) Err() error { return s.err }

// Check makes err, placed at an offset, the Scanner's error if it is the first.
func (s *Scanner) Check(offset int, err error) {
	if err != nil && s.err == nil {
		s.err, s.data = s.place(offset, err), ""
	}
}

// Fail is Check with a new error.
func (s *Scanner) Fail(offset int, format string, args ...any) {
	s.Check(offset, fmt.Errorf(format, args...))
}

// Finish returns the first error, or one for any text that is left.
func (s *Scanner) Finish() error {
	if s.Offset() < len(s.data) {
		s.expected("the end of the file")
	}
	return s.err
}

// Peek returns the first byte of the next value, or 0 at the end.
func (s *Scanner) Peek() byte {
	for ; s.pos < len(s.data); s.pos++ {
		if c := s.data[s.pos]; c > ' ' || c != ' ' && c != '\n' && c != '\t' && c != '\r' {
			return c
		}
	}
	return 0
}

// Offset returns where the next value starts.
func (s *Scanner) Offset() int {
	s.Peek()
	return s.pos
}

// Object yields each key and its offset. The loop's body must read or skip the value.
func (s *Scanner) Object() iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for more := s.open('{', '}', "an object"); more; more = s.next('}') {
			at := s.Offset()
			key := s.quoted("a key in double quotes")
			if !s.take(':') {
				s.expected("a colon")
			}
			if s.err != nil || !yield(key, at) {
				return
			}
		}
	}
}

// Array yields each index. The loop's body must read or skip the element.
func (s *Scanner) Array() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, more := 0, s.open('[', ']', "an array"); more && yield(i); i++ {
			more = s.next(']')
		}
	}
}

// Skip passes over a value, and returns its text.
func (s *Scanner) Skip() Span {
	start := s.Offset()
	switch s.Peek() {
	case '{':
		for range s.Object() {
			s.Skip()
		}
	case '[':
		for range s.Array() {
			s.skipWholeNumbers()
			s.Skip()
		}
	case '"':
		s.rawString("a string")
	case 't', 'f':
		s.Bool()
	default:
		if _, small := s.smallNumber(); !small && !s.Null() {
			s.number("a value")
		}
	}
	if s.err != nil {
		return Span{At: start}
	}
	return Span{At: start, Text: s.data[start:s.pos]}
}

// skipWholeNumbers is the fast path through an array's elements, for as long
// as they are digits with a comma behind.
func (s *Scanner) skipWholeNumbers() {
	start := s.Offset()
	for i, data := start, s.data; i < len(data); i++ {
		if c := data[i]; c == ',' && i > start && (i == start+1 || data[start] != '0') {
			start = i + 1
		} else if c-'0' > 9 {
			break
		}
	}
	s.pos = start
}

// open enters a list, and reports whether it has a first element.
func (s *Scanner) open(opening, closing byte, what string) bool {
	if !s.take(opening) {
		s.expected(what)
		return false
	}
	if s.take(closing) {
		return false
	}
	if s.depth++; s.depth > MaxNesting && !s.lenient {
		s.Fail(s.pos, "the nesting is %w: the limit is %d levels", grid.ErrTooLarge, MaxNesting)
	}
	return s.err == nil
}

// next reports whether a list goes on.
func (s *Scanner) next(closing byte) bool {
	if s.take(',') {
		return true
	}
	if s.depth--; !s.take(closing) {
		s.expected("a comma or " + string(closing))
	}
	return false
}

func (s *Scanner) take(c byte) bool {
	if s.Peek() != c {
		return false
	}
	s.pos++
	return true
}

func (s *Scanner) expected(what string) {
	if s.Offset() >= len(s.data) {
		s.Fail(s.pos, "expected %s, but the file ends", what)
		return
	}
	rest := s.data[s.pos:min(len(s.data), s.pos+40)]
	end := strings.IndexAny(rest, " \t\r\n,:[]{}")
	if end < 0 {
		end = len(rest)
	}
	_, first := utf8.DecodeRuneInString(rest)
	s.Fail(s.pos, "expected %s, not %s", what, rest[:max(end, first)])
}
