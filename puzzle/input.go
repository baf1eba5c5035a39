// Package puzzle solves five classic problems exactly: [Less], [Rooks], [Hill],
// [Lasers] and [Sets].
//
// Each has a Read function for its text forms. Those take UTF-8, or UTF-16 with
// a byte-order mark, and report a mistake as a [*SyntaxError]. A list is one
// item a line, or in the notation of programming contests: {"ab", "cd"}.
// Any Unicode space, such as a no-break one, counts as a blank.
// An input past a limit gives an error that wraps [grid.ErrTooLarge].
package puzzle

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/bounded"
	"github.com/waysight/waysight/internal/plaintext"
)

const maxInputBytes = 256 << 20

// SyntaxError is a mistake in a puzzle's input.
type SyntaxError struct {
	Line, Column int // both count from 1, the column in characters
	Err          error
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err)
}

func (e *SyntaxError) Unwrap() error { return e.Err }

// cursor is a place in some input. A cursor for a part of the input ends with
// that part but keeps the text before it, so as to know its line.
type cursor struct {
	text string
	at   int
}

func readInput(r io.Reader) (*cursor, error) {
	if r == nil {
		return &cursor{}, nil
	}
	text, err := bounded.ReadAll(r, maxInputBytes)
	if errors.Is(err, bounded.ErrTooLong) {
		return nil, fmt.Errorf("the input is %w: the limit is %d MiB", grid.ErrTooLarge, maxInputBytes>>20)
	}
	if err != nil {
		return nil, err
	}
	text, err = plaintext.Decode(text)
	return &cursor{text: text}, err
}

// isBlank takes in the no-break and zero-width spaces of text from a web page.
func isBlank(char rune) bool {
	return unicode.IsSpace(char) || char == '\u200b' || char == '\u2060' || char == '\ufeff'
}

func trimEnd(text string) string { return strings.TrimRightFunc(text, isBlank) }

func (c *cursor) rest() string { return c.text[c.at:] }

// more skips blanks, and reports whether anything follows.
func (c *cursor) more() bool {
	for c.at < len(c.text) {
		if b := c.text[c.at]; ' ' < b && b < utf8.RuneSelf { // as most are
			return true
		}
		char, size := utf8.DecodeRuneInString(c.rest())
		if !isBlank(char) {
			return true
		}
		c.at += size
	}
	return false
}

// take skips blanks, and then b if that is next.
func (c *cursor) take(b byte) bool {
	found := c.more() && c.text[c.at] == b
	if found {
		c.at++
	}
	return found
}

// run skips blanks, and takes the characters that belong together.
func (c *cursor) run(belongs func(rune) bool) string {
	c.more()
	start := c.at
	for c.at < len(c.text) {
		char, size := utf8.DecodeRuneInString(c.rest())
		if !belongs(char) {
			break
		}
		c.at += size
	}
	return c.text[start:c.at]
}

func isDigit(char rune) bool { return '0' <= char && char <= '9' }

// number takes a whole number between two bounds.
func (c *cursor) number(what string, least, most int) (int, error) {
	digits := c.run(isDigit)
	if digits == "" {
		return 0, c.expected(fmt.Sprintf("%s from %d to %d", what, least, most))
	}
	var n int64
	for _, digit := range digits {
		n = min(n*10+int64(digit-'0'), int64(most)+1)
	}
	if n < int64(least) || n > int64(most) {
		c.at -= len(digits)
		return 0, c.errorf("expected %s from %d to %d, found %s", what, least, most, shortened(digits))
	}
	return int(n), nil
}

// size takes a number whose upper bound is a limit, and whose lower is 0 or 1.
func (c *cursor) size(what string, least, most int) (int, error) {
	ahead := *c
	n, err := c.number(what, least, most)
	if digits := ahead.run(isDigit); err != nil && strings.Trim(digits, "0") != "" {
		return 0, c.errorf("%s of %s is %w: the limit is %d", what, shortened(digits), grid.ErrTooLarge, most)
	}
	return n, err
}

// quoted takes a string in double quotes, and returns what is between them.
func (c *cursor) quoted() (cursor, error) {
	if !c.take('"') {
		return cursor{}, c.expected(`a string in double quotes`)
	}
	length := strings.IndexAny(c.rest(), "\"\n")
	if length < 0 || c.rest()[length] != '"' {
		c.at--
		return cursor{}, c.errorf("this quote is not closed on its line")
	}
	inside := cursor{c.text[:c.at+length], c.at}
	c.at += length + 1
	return inside, nil
}

// sequence takes items with commas between them, up to a closing bracket.
func (c *cursor) sequence(closing byte, item func() error) error {
	for first := true; !c.take(closing); first = false {
		if !first && !c.take(',') {
			return c.expected(fmt.Sprintf("',' or %q", closing))
		}
		if err := item(); err != nil {
			return err
		}
	}
	return nil
}

// list visits the items of the list that is the rest of the input.
func (c *cursor) list(visit func(item cursor) error) error {
	closing := byte('}')
	if c.take('[') {
		closing = ']'
	} else if !c.take('{') {
		return c.lines(visit)
	}
	err := c.sequence(closing, func() error {
		item, err := c.quoted()
		if err != nil {
			return err
		}
		return visit(item)
	})
	if err != nil {
		return err
	}
	return c.end("the list")
}

// lines visits each line without the blanks around it, from the first to the
// last that holds anything.
func (c *cursor) lines(visit func(line cursor) error) error {
	c.more()
	for line := range strings.Lines(trimEnd(c.rest())) {
		item := cursor{c.text[:c.at+len(trimEnd(line))], c.at}
		item.more()
		if err := visit(item); err != nil {
			return err
		}
		c.at += len(line)
	}
	return nil
}

// end checks that only blanks are left.
func (c *cursor) end(after string) error {
	if c.more() {
		return c.expected("nothing after " + after)
	}
	return nil
}

func (c *cursor) expected(what string) error {
	if char, size := utf8.DecodeRuneInString(c.rest()); size > 0 {
		return c.errorf("expected %s, found %q", what, char)
	}
	end := cursor{c.text, len(trimEnd(c.text))}
	return end.errorf("expected %s, found the end", what)
}

func (c *cursor) errorf(format string, args ...any) error {
	before := c.text[:c.at]
	return &SyntaxError{
		Line:   strings.Count(before, "\n") + 1,
		Column: utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1,
		Err:    fmt.Errorf(format, args...),
	}
}

func shortened(s string) string {
	const most = 20
	if utf8.RuneCountInString(s) > most {
		return fmt.Sprintf("%.*s…", most, s)
	}
	return s
}
