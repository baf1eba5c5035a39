package answer

import (
	"encoding"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/waysight/waysight/route"
)

// A value ties an option to a field of Request.
type value struct {
	set     func(r *Request, text string) error
	setJSON func(r *Request, raw string) error // raw is valid JSON, and not null
	texts   func(r *Request) []string          // what to give set to get the field; none for its default
	// Repeats tells that the flag may be given more than once.
	Repeats bool
}

func scalar(set func(*Request, string) error, texts func(*Request) []string) value {
	return value{set: set, texts: texts, setJSON: func(r *Request, raw string) error {
		if raw[0] == '[' || raw[0] == '{' {
			return errors.New("want a single value")
		}
		return set(r, unquoted(raw))
	}}
}

// plain is a field whose zero value is its default.
func plain[T comparable](field func(*Request) *T, parse func(string) (T, error)) value {
	return scalar(func(r *Request, text string) (err error) {
		*field(r), err = parse(text)
		return err
	}, func(r *Request) []string {
		if v := *field(r); v != *new(T) {
			return []string{fmt.Sprint(v)}
		}
		return nil
	})
}

// optional is a field that is nil until it is given.
func optional[T any](field func(*Request) **T, parse func(string) (T, error)) value {
	return scalar(func(r *Request, text string) error {
		v, err := parse(text)
		*field(r) = &v
		return err
	}, func(r *Request) []string {
		if v := *field(r); v != nil {
			return []string{fmt.Sprint(*v)}
		}
		return nil
	})
}

// orFalse is a plain or optional number that JSON can take away again.
func orFalse[T any](field func(*Request) *T, kind func(func(*Request) *T, numberParser) value, parse numberParser) value {
	v := kind(field, parse)
	setNumber := v.setJSON
	v.setJSON = func(r *Request, raw string) error {
		if raw == "false" {
			*field(r) = *new(T)
			return nil
		}
		return setNumber(r, raw)
	}
	return v
}

// noted is a single value that also records that it was given, even as its default.
func noted(given func(*Request) *bool, v value) value {
	return scalar(func(r *Request, text string) error {
		*given(r) = true
		return v.set(r, text)
	}, v.texts)
}

type numberParser = func(string) (float64, error)

func textsOf[T fmt.Stringer](values []T) (texts []string) {
	for _, v := range values {
		texts = append(texts, v.String())
	}
	return texts
}

// parseString copies text, which may be kept when the line around it is not.
func parseString(text string) (string, error) { return strings.Clone(text), nil }

func parseName(text string) (string, error) {
	if text == "" {
		return "", errors.New("a name cannot be empty")
	}
	return parseString(text)
}

func parseChar(text string) (rune, error) {
	char, size := utf8.DecodeRuneInString(text)
	if size == 0 || size != len(text) || char == 0 {
		return 0, errors.New("want one character")
	}
	return char, nil
}

func parseBool(text string) (bool, error) {
	if text != "true" && text != "false" {
		return false, errors.New("want true or false")
	}
	return text == "true", nil
}

var errNumber = errors.New("want a number")

func parseNumber(text string) (float64, error) {
	v, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
		return 0, errNumber
	}
	return v, nil
}

func isWhole(v float64) bool { return v == math.Trunc(v) }

func parseNotNegative(text string) (float64, error) {
	v, err := parseNumber(text)
	if err != nil || v < 0 {
		return 0, errors.New("want a number, 0 or more")
	}
	return v, nil
}

func parseBetween(least, most float64) numberParser {
	return func(text string) (float64, error) {
		v, err := parseNumber(text)
		if err != nil || v < least || v > most {
			return 0, fmt.Errorf("want a number from %s to %s", exact(least), exact(most))
		}
		return v, nil
	}
}

// parseAtLeast reads whole numbers, also as 3.0 or 1e6, which is how some
// languages write them.
func parseAtLeast(least int) func(string) (int, error) {
	return func(text string) (int, error) {
		v, err := parseNumber(text)
		if err != nil || !isWhole(v) || v < float64(least) {
			return 0, fmt.Errorf("want a whole number, %d or more", least)
		}
		if v > math.MaxInt32 {
			return 0, errTooLarge
		}
		return int(v), nil
	}
}

var errTooLarge = errors.New("the number is too large")

// parseLimit reads a bound on a count, where a huge one is as good as none.
func parseLimit(text string) (int, error) {
	n, err := parseAtLeast(0)(text)
	if errors.Is(err, errTooLarge) {
		return math.MaxInt32, nil
	}
	return n, err
}

// parseSeed keeps all 64 bits of a seed, which a float would round.
func parseSeed(text string) (uint64, error) {
	if seed, err := strconv.ParseUint(text, 10, 64); err == nil {
		return seed, nil
	}
	n, err := parseAtLeast(0)(text)
	return uint64(n), err
}

// parseMoves takes 8.0 for 8, like any other whole number.
func parseMoves(text string) (route.Moves, error) {
	if n, err := parseAtLeast(0)(text); err == nil {
		text = strconv.Itoa(n)
	}
	return parseText[route.Moves](text)
}

func parseText[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](text string) (v T, err error) {
	err = P(&v).UnmarshalText([]byte(text))
	return v, err
}

// exact writes a number so that it reads back equal, with an exponent only
// where it would otherwise be mostly zeros.
func exact(v float64) string {
	if size := math.Abs(v); size >= 1e21 || size < 1e-6 {
		return strconv.FormatFloat(v, 'g', -1, 64)
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}
