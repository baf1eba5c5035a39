// Package maptest has what the tests of all formats share.
package maptest

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
)

// FS returns a file system of names and contents, given by turns.
func FS(pairs ...string) fs.FS {
	files := fstest.MapFS{}
	for pair := range slices.Chunk(pairs, 2) {
		files[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return files
}

// Draw returns m's rows, joined by '/': '#' is blocked and opaque, 'x' only
// blocked, '.' of cost 1, a digit that cost, and '+' any other cost.
func Draw(m *grid.Map) string {
	var b strings.Builder
	for y := range m.Height() {
		for x := range m.Width() {
			b.WriteByte(letter(m.At(image.Pt(x, y))))
		}
		b.WriteByte('/')
	}
	return strings.TrimSuffix(b.String(), "/")
}

func letter(t grid.Terrain) byte {
	switch whole := int(t.Cost); {
	case t.Blocked && t.Opaque:
		return '#'
	case t.Blocked:
		return 'x'
	case t.Cost == 1:
		return '.'
	case t.Cost == float64(whole) && whole <= 9:
		return '0' + byte(whole)
	}
	return '+'
}

// WantCells ends the test unless a map was read that [Draw] draws as want.
func WantCells(t testing.TB, m *grid.Map, err error, want string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if got := Draw(m); got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
}

// WantError checks that err is a *diag.Error whose text holds want.
func WantError(t testing.TB, err error, want string) {
	t.Helper()
	if _, ok := errors.AsType[*diag.Error](err); !ok || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want a *diag.Error with %q", err, want)
	}
}

// WantMessage checks that one of a report's messages holds want.
func WantMessage(t testing.TB, messages []string, want string) {
	t.Helper()
	if !strings.Contains(strings.Join(messages, "\n"), want) {
		t.Errorf("got the messages %q, want one with %q", messages, want)
	}
}

// WantOutcome checks what must hold for any input: there is either a map, or a
// short, printable error that names a file. It reports whether there is a map.
func WantOutcome(t testing.TB, m *grid.Map, err error) bool {
	t.Helper()
	if err == nil {
		if m == nil || grid.CheckSize(m.Width(), m.Height()) != nil {
			t.Fatal("neither a map nor an error")
		}
		return true
	}
	e, ok := errors.AsType[*diag.Error](err)
	if !ok || m != nil || e.File == "" || len(err.Error()) > 1<<14 || strings.ContainsFunc(err.Error(), unicode.IsControl) {
		t.Fatalf("bad error %q, with a map: %v", err, m != nil)
	}
	return false
}

// WantSoundObjects checks what must hold for the objects of any input.
func WantSoundObjects(t testing.TB, objects diag.Objects) {
	t.Helper()
	for _, o := range objects {
		if _, err := json.Marshal(o); err != nil || !o.Cell.In(o.Cells) {
			t.Fatalf("bad object %+v: %v", o, err)
		}
	}
}

// WantSame is grid.Map.Equal, and also compares unused terrains and meta.
func WantSame(t testing.TB, got, want *grid.Map) {
	t.Helper()
	if !got.Equal(want) || !slices.Equal(got.Terrains(), want.Terrains()) || !bytes.Equal(got.Meta(), want.Meta()) {
		t.Fatalf("the maps differ:\n%s %v\n%s %v", Draw(got), got.Terrains(), Draw(want), want.Terrains())
	}
}

// Must panics on an error from building a test's own data.
func Must[T any](v T, err error) T {
	Check(err)
	return v
}

// Check is [Must] for an error alone.
func Check(err error) {
	if err != nil {
		panic(err)
	}
}

// Random returns a map whose cells are drawn from terrains.
func Random(rng *rand.Rand, width, height int, terrains ...grid.Terrain) *grid.Map {
	cells := make([]uint8, width*height)
	for i := range cells {
		cells[i] = uint8(rng.IntN(len(terrains)))
	}
	return Must(grid.FromPalette(width, height, terrains, cells))
}
