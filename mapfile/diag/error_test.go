package diag_test

import (
	"testing"

	"github.com/waysight/waysight/mapfile/diag"
)

func TestAnErrorSpellsOutWhatCannotBePrinted(t *testing.T) {
	err := &diag.Error{File: "é\xff\x1b.tmx", Line: 2, Err: diag.ErrUnsupported}
	if want := `é\xff\x1b.tmx:2: not supported`; err.Error() != want {
		t.Errorf("got %q, want %q", err, want)
	}
}
