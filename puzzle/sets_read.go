package puzzle

import (
	"io"
	"unicode"

	"github.com/waysight/waysight/grid"
)

// maxNesting is how deep the braces of a set may go.
const maxNesting = 10_000_000

// ReadSets reads the two sets for [Sets], a line each, in quotes or not.
func ReadSets(r io.Reader) (a, b string, err error) {
	c, err := readInput(r)
	if err != nil {
		return "", "", err
	}
	each := c.lines
	if ahead := *c; (ahead.take('{') || ahead.take('[')) && ahead.take('"') {
		each = c.list
	}
	var sets []string
	err = each(func(item cursor) error {
		if !item.more() {
			return nil
		}
		if len(sets) == 2 {
			return item.end("the two sets")
		}
		if text := item.rest(); len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' {
			item = cursor{item.text[:len(item.text)-1], item.at + 1}
		}
		sets = append(sets, item.rest())
		return checkSet(&item)
	})
	if err != nil {
		return "", "", err
	}
	if len(sets) < 2 {
		c.more()
		return "", "", c.expected("two sets, each on a line of its own")
	}
	return sets[0], sets[1], nil
}

// isAtomChar takes in marks, without which many scripts cannot spell a word.
func isAtomChar(char rune) bool {
	return isDigit(char) || unicode.IsLetter(char) || char == '_' ||
		char > unicode.MaxASCII && unicode.In(char, unicode.Digit, unicode.Mark)
}

// checkSet checks that the rest of c is one set.
func checkSet(c *cursor) error {
	if len(c.rest()) > maxInputBytes {
		return c.errorf("the set is %w: the limit is %d MiB", grid.ErrTooLarge, maxInputBytes>>20)
	}
	for depth := 0; ; {
		switch {
		case c.take('{'):
			if depth++; depth > maxNesting {
				c.at--
				return c.errorf("the nesting is %w: the limit is %d levels", grid.ErrTooLarge, maxNesting)
			}
			if ahead := *c; !ahead.take('}') {
				continue
			}
		case depth == 0:
			return c.expected("a set, which begins with '{'")
		case c.run(isAtomChar) == "":
			return c.expected("an atom or '{'")
		}
		for c.take('}') {
			if depth--; depth == 0 {
				return c.end("the set")
			}
		}
		if !c.take(',') {
			return c.expected("',' or '}'")
		}
	}
}
