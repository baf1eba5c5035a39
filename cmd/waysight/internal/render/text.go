package render

import (
	"unicode"

	"golang.org/x/text/width"

	"github.com/waysight/waysight/internal/wording"
)

// shortName returns a name from a user's file, fit for a legend.
func shortName(name string) string {
	const longest = 28
	runes := []rune(wording.Printable(name))
	if len(runes) > longest {
		return string(runes[:longest-1]) + "…"
	}
	return string(runes)
}

// fillsOneColumn reports whether r is visible and keeps a terminal's columns
// in line.
func fillsOneColumn(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) &&
		kind != width.EastAsianWide && kind != width.EastAsianFullwidth
}
