package bounded_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/waysight/waysight/internal/bounded"
)

func TestReadAllStopsAtTheLimit(t *testing.T) {
	text := strings.Repeat("0123456789", 500)
	for name, open := range map[string]func() io.Reader{
		"known size":   func() io.Reader { return strings.NewReader(text) },
		"unknown size": func() io.Reader { return iotest.HalfReader(strings.NewReader(text)) },
	} {
		if got, err := bounded.ReadAll(open(), 5000); got != text || err != nil {
			t.Errorf("%s: read %d bytes, with error %v", name, len(got), err)
		}
		if _, err := bounded.ReadAll(open(), 4999); !errors.Is(err, bounded.ErrTooLong) {
			t.Errorf("%s: one byte too many gives %v", name, err)
		}
	}
}
