// Package plaintext evens out the encodings and line ends that editors save.
package plaintext

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/waysight/waysight/grid"
)

// MaxConverted is the most bytes of text that cannot be read in place. It is
// lower than the limit on a file, since such text is held more than once.
const MaxConverted = 160 << 20

// IsUTF16 reports whether data starts with a byte-order mark of UTF-16.
func IsUTF16(data string) bool {
	return strings.HasPrefix(data, "\xff\xfe") || strings.HasPrefix(data, "\xfe\xff")
}

// Decode returns data as UTF-8 with no byte-order mark, whose lines end in LF
// or CRLF.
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
	if len(data)%2 != 0 {
		return "", errors.New("the file is UTF-16, but ends in half a character")
	}
	var text strings.Builder
	text.Grow(len(data) / 2)
	_, err := io.Copy(&text, unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM).NewDecoder().Reader(strings.NewReader(data)))
	return text.String(), err
}

func tooLarge(what, how string) error {
	return fmt.Errorf("the file is %w: the limit for %s is %d MiB, so save it %s", grid.ErrTooLarge, what, MaxConverted>>20, how)
}
