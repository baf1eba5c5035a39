package render

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Printable returns s with control characters, which a terminal would obey,
// and other invisible ones spelled out as in Go source.
func Printable(s string) string {
	var b strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		if unicode.IsGraphic(r) && (r != utf8.RuneError || size > 1) {
			b.WriteRune(r)
		} else {
			quoted := strconv.Quote(s[:size])
			b.WriteString(quoted[1 : len(quoted)-1])
		}
		s = s[size:]
	}
	return b.String()
}

// Number formats a cost or a length for people: to three decimals at most.
func Number(v float64) string {
	return strconv.FormatFloat(math.Round(v*1000)/1000, 'f', -1, 64)
}

// shortName returns a name from a user's file, fit for a legend.
func shortName(name string) string {
	const longest = 28
	runes := []rune(Printable(name))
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
