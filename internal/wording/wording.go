// Package wording puts things into words for people: numbers, counts, a user's
// own text, and messages that name an option as their reader knows it.
package wording

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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

// Count returns a number with its noun: "1 cell", "2 cells".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// OneOf returns "a, b or c".
func OneOf[T any](choices []T) string { return list(choices, " or ") }

// AllOf returns "a, b and c".
func AllOf[T any](items []T) string { return list(items, " and ") }

func list[T any](items []T, last string) string {
	var b strings.Builder
	for i, item := range items {
		if i > 0 && i == len(items)-1 {
			b.WriteString(last)
		} else if i > 0 {
			b.WriteString(", ")
		}
		fmt.Fprint(&b, item)
	}
	return b.String()
}
