package plaintext

import (
	"errors"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
)

func TestDecode(t *testing.T) {
	for data, want := range map[string]string{
		"a\r\nb\r\n":                  "a\r\nb\r\n",
		"\ufeffa\rb\r":                "a\nb\n",
		"\xff\xfea\x00\r\x00\x48\x22": "a\n≈",
		"\xfe\xff\x00a\x22\x48":       "a≈",
	} {
		if got, err := Decode(data); got != want || err != nil {
			t.Errorf("%q gives %q, %v; want %q", data, got, err, want)
		}
	}
}

func TestOnlyWhatNeedsACopyIsLimited(t *testing.T) {
	data := "\xff\xfe" + strings.Repeat(".\r", MaxConverted/2+1) + "\n."
	for advice, text := range map[string]string{"as UTF-8": data, "with LF": data[2 : len(data)-2]} {
		if _, err := Decode(text); !errors.Is(err, grid.ErrTooLarge) || !strings.Contains(err.Error(), advice) {
			t.Errorf("got %v, want a refusal that says to save it %s", err, advice)
		}
	}
	if text, err := Decode(data[2:]); err != nil || len(text) != len(data)-2 {
		t.Errorf("UTF-8 with LF gives %d bytes, %v", len(text), err)
	}
}
