package plaintext

import (
	"errors"
	"strings"
	"testing"
	"unsafe"

	"golang.org/x/text/encoding/unicode"

	"github.com/waysight/waysight/grid"
)

func TestDecode(t *testing.T) {
	for data, want := range map[string]string{
		"a\r\nb\r\n":                       "a\r\nb\r\n",
		"\ufeffa\rb\r":                     "a\nb\n",
		"\xff\xfea\x00\r\x00\x48\x22":      "a\n≈",
		"\xfe\xff\x00a\x22\x48":            "a≈",
		"\xff\xfe\xfd\xff\x3d\xd8\x00\xde": "\ufffd😀",
		"\xff\xfe":                         "",
		"\xff":                             "\xff",
		"caf\xe9 \ufffd":                   "caf\xe9 \ufffd",
	} {
		if got, err := Decode(data); got != want || err != nil {
			t.Errorf("%q gives %q, %v; want %q", data, got, err, want)
		}
	}
}

func TestHalfACharacterIsRefused(t *testing.T) {
	for data, want := range map[string]string{
		"\xff\xfea\x00b":                   "ends in half a character",
		"\xff\xfea\x00\x3d\xd8":            "ends in half a character",
		"\xfe\xff\x00a\x00\n\xde\x00\x00b": "line 2 has half a character",
	} {
		if text, err := Decode(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %q, %v; want %q", data, text, err, want)
		}
	}
}

func TestUTF8IsNotCopied(t *testing.T) {
	body := strings.Repeat("..#\n", 1000)
	for _, data := range []string{body, "\ufeff" + body} {
		if text, _ := Decode(data); text != body || unsafe.StringData(text) != unsafe.StringData(data[len(data)-len(body):]) {
			t.Errorf("the text that starts %q was copied or changed", data[:4])
		}
	}
}

func TestAReaderGivesAllThatHasArrived(t *testing.T) {
	text := strings.Repeat("a😀\n", 10000)
	data, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, data := range []string{text, "\ufeff" + text, data} {
		got := make([]byte, 2*len(text))
		if n, err := NewReader(strings.NewReader(data)).Read(got); string(got[:n]) != text || err != nil {
			t.Errorf("read %d bytes of %d, %v", n, len(text), err)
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
