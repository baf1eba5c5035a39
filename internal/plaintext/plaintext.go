// Package plaintext evens out the encodings and line ends that editors save.
package plaintext

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/transform"

	"github.com/waysight/waysight/grid"
)

// MaxConverted is the most bytes of text that cannot be read in place. It is
// lower than the limit on a file, since such text is held more than once.
const MaxConverted = 160 << 20

// IsUTF16 reports whether data starts with a byte-order mark of UTF-16: two
// bytes that decode to nothing.
func IsUTF16(data string) bool {
	text, n, _ := transform.String(newDecoder(), data[:min(len(data), 2)])
	return n == 2 && text == ""
}

// Decode returns data as UTF-8 with no byte-order mark, whose lines end in LF
// or CRLF. What is that already is not copied.
func Decode(data string) (text string, err error) {
	if text = data; IsUTF16(data) {
		if text, err = fromUTF16(data); err != nil {
			return "", err
		}
	}
	text = strings.TrimPrefix(text, "\ufeff")
	if body := strings.TrimRight(text, " \t\r\n"); strings.Contains(body, "\n") || !strings.Contains(body, "\r") {
		return text, nil
	}
	if len(data) > MaxConverted {
		return "", tooLarge("text whose lines end in CR alone", "with LF")
	}
	return strings.ReplaceAll(text, "\r", "\n"), nil
}

func fromUTF16(data string) (string, error) {
	if len(data) > MaxConverted {
		return "", tooLarge("UTF-16 text", "as UTF-8")
	}
	var decoded strings.Builder
	decoded.Grow(len(data) / 2)
	if _, err := io.Copy(&decoded, NewReader(strings.NewReader(data))); err != nil {
		return "", err
	}
	switch before, after, damaged := strings.Cut(decoded.String(), damage); {
	case !damaged:
		return before, nil
	case after == "":
		return "", errors.New("the file is UTF-16, but ends in half a character")
	default:
		return "", fmt.Errorf("the file is UTF-16, but line %d has half a character", strings.Count(before, "\n")+1)
	}
}

func tooLarge(what, how string) error {
	return fmt.Errorf("the file is %w: the limit for %s is %d MiB, so save it %s", grid.ErrTooLarge, what, MaxConverted>>20, how)
}
