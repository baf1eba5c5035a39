package jsonscan_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
)

func scan(text string) *jsonscan.Scanner {
	return jsonscan.New(text, 0, func(_ int, err error) error { return err })
}

// FuzzAgainstStandard holds the scanner to encoding/json.
func FuzzAgainstStandard(f *testing.F) {
	for _, seed := range []string{
		`{"a": [1, -0.5e+3, true, false, null, {}, []], "b": "\u00e9\ud83d\ude00\\ud800\/"}`, `"é\n"`, "123456789 ", "1234567890 ", "4294967296",
		"01 ", "-", "1.", "1e", ".5", "+1", "-0", "1E2 ", "[1,]", "[0,10,01,2]", "[1,,2]", "[1,2,3.5,-4, 5]", "[1 2]", `{"a" 1}`, `{"a":1,}`, `"\x"`, "\"\t\"", `"\`, "nul", "truex", "\x00", "",
		`{"\ud800":1}`, strings.Repeat("[", 2*jsonscan.MaxNesting) + strings.Repeat("]", 2*jsonscan.MaxNesting),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if json.Valid([]byte(text)) && utf8.ValidString(text) {
			s := jsonscan.OfValid(text)
			if got := s.Skip().Text; got != strings.TrimSpace(text) || s.Finish() != nil {
				t.Fatalf("valid text is read as %q, %v", got, s.Err())
			}
		}
		s := scan(text)
		s.Skip()
		err := s.Finish()
		if errors.Is(err, grid.ErrTooLarge) || err != nil && strings.Contains(err.Error(), "half of a character") {
			return
		}
		if valid := json.Valid([]byte(text)) && utf8.ValidString(text); valid != (err == nil) {
			t.Fatalf("valid is %v, but the error is %v", valid, err)
		}
		var want, got any
		if err != nil || json.Unmarshal([]byte(text), &want) != nil {
			return
		}
		switch s = scan(text); want.(type) {
		case float64:
			got = s.Float()
		case string:
			got = s.Text()
		default:
			return
		}
		if got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
