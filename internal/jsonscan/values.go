package jsonscan

import (
	"encoding/json"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/plaintext"
)

// Null reads a null if one is next.
func (s *Scanner) Null() bool { return s.Peek() == 'n' && s.word("null") }

// Bool reads true or false.
func (s *Scanner) Bool() bool {
	if s.word("true") {
		return true
	}
	if !s.word("false") {
		s.expected("true or false")
	}
	return false
}

func (s *Scanner) word(w string) bool {
	if s.Peek() != w[0] || !strings.HasPrefix(s.data[s.pos:], w) {
		return false
	}
	s.pos += len(w)
	return true
}

// Int reads a whole number that fits in 32 bits.
func (s *Scanner) Int() int { return int(s.whole(math.MinInt32, math.MaxInt32)) }

// Uint32 reads a whole number from 0 to 2³²−1.
func (s *Scanner) Uint32() uint32 { return uint32(s.whole(0, math.MaxUint32)) }

func (s *Scanner) whole(least, most float64) int64 {
	if n, ok := s.smallNumber(); ok {
		return int64(n)
	}
	at := s.pos
	v := s.float("a whole number")
	switch {
	case v != math.Trunc(v):
		s.Fail(at, "expected a whole number, not %v", v)
	case v < least || v > most:
		s.Fail(at, "the number %v is out of range", v)
	default:
		return int64(v)
	}
	return 0
}

// Float reads a number.
func (s *Scanner) Float() float64 {
	if n, ok := s.smallNumber(); ok {
		return float64(n)
	}
	return s.float("a number")
}

// smallNumber is the fast path, for up to nine digits and nothing else.
func (s *Scanner) smallNumber() (n int, ok bool) {
	start := s.Offset()
	for i := start; i < len(s.data) && i-start <= 9; i++ {
		c := s.data[i]
		if c-'0' <= 9 {
			n = n*10 + int(c-'0')
			continue
		}
		if i == start || c == '.' || c|0x20 == 'e' || s.data[start] == '0' && i > start+1 {
			break
		}
		s.pos = i
		return n, true
	}
	return 0, false
}

func (s *Scanner) float(what string) float64 {
	at := s.Offset()
	v, err := strconv.ParseFloat(s.number(what), 64)
	if err != nil {
		s.Fail(at, "the number is out of range")
		return 0
	}
	return v
}

func (s *Scanner) number(what string) string {
	start := s.Offset()
	s.optional('-', '-')
	ok := s.optional('0', '0') || s.digits()
	if ok && s.optional('.', '.') {
		ok = s.digits()
	}
	if ok && s.optional('e', 'E') {
		s.optional('+', '-')
		ok = s.digits()
	}
	if !ok || s.digits() {
		s.pos = start
		s.expected(what)
		return ""
	}
	return s.data[start:s.pos]
}

func (s *Scanner) optional(a, b byte) bool {
	if s.pos >= len(s.data) || s.data[s.pos] != a && s.data[s.pos] != b {
		return false
	}
	s.pos++
	return true
}

func (s *Scanner) digits() bool {
	start := s.pos
	for s.pos < len(s.data) && s.data[s.pos]-'0' <= 9 {
		s.pos++
	}
	return s.pos > start
}

// Text reads a string.
func (s *Scanner) Text() string { return s.quoted("a string") }

// escapes matches every escape sequence, and captures half a surrogate pair,
// which encoding/json would quietly replace.
var escapes = regexp.MustCompile(`(?i)\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)|\\.`)

func (s *Scanner) quoted(what string) string {
	at := s.Offset()
	raw, escaped := s.rawString(what)
	if s.err != nil {
		return ""
	}
	if !escaped {
		return raw[1 : len(raw)-1]
	}
	var text string
	s.Check(at, json.Unmarshal([]byte(raw), &text))
	if !s.lenient && strings.ContainsRune(text, utf8.RuneError) {
		for _, match := range escapes.FindAllStringSubmatch(raw, -1) {
			if match[1] != "" {
				s.Fail(at, "%s is half of a character", match[1])
			}
		}
	}
	return text
}

// rawString returns a string with its quotes and escapes.
func (s *Scanner) rawString(what string) (raw string, escaped bool) {
	if s.Peek() != '"' {
		s.expected(what)
		return "", false
	}
	var seen byte
	for i := s.pos + 1; i < len(s.data); i++ {
		switch c := s.data[i]; {
		case c == '"':
			raw = s.data[s.pos : i+1]
			if seen >= utf8.RuneSelf && !utf8.ValidString(raw) {
				s.Fail(s.pos, "the string is not UTF-8: save the file as UTF-8")
			} else if escaped && len(raw) > plaintext.MaxConverted {
				s.Fail(s.pos, "the string is %w: with escapes in it the limit is %d MiB", grid.ErrTooLarge, plaintext.MaxConverted>>20)
			} else if escaped && !json.Valid([]byte(raw)) {
				s.Fail(s.pos, `the string has a bad escape: a backslash is written \\`)
			}
			s.pos = i + 1
			return raw, escaped
		case c == '\\':
			escaped = true
			i++
		case c < ' ':
			s.Fail(i, "a string cannot hold %q: is a closing quote missing?", c)
		default:
			seen |= c
		}
	}
	s.Fail(s.pos, "the string has no closing quote")
	return "", false
}

// Pair reads [x, y].
func Pair[T any](s *Scanner, read func(*Scanner) T) (x, y T) {
	at, n := s.Offset(), 0
	for range s.Array() {
		x, y = y, read(s)
		n++
	}
	if n != 2 {
		s.Fail(at, "expected two numbers, [x, y], not %d", n)
	}
	return x, y
}
