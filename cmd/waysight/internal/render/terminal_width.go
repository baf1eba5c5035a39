package render

import (
	"unicode"

	"golang.org/x/text/width"
)

// columnsOf returns how wide a line is in a terminal.
func columnsOf(line []char) (columns int) {
	for _, c := range line {
		switch {
		case unicode.In(c.glyph, unicode.Mn, unicode.Me):
		case isWide(c.glyph):
			columns += 2
		default:
			columns++
		}
	}
	return columns
}

func isWide(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}

// fillsOneColumn reports whether r is visible and keeps a terminal's columns
// in line.
func fillsOneColumn(r rune) bool {
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && !isWide(r)
}
