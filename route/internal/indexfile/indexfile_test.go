package indexfile

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/tabletest"
	"github.com/waysight/waysight/route/internal/hub"
	"github.com/waysight/waysight/route/internal/search"
)

// samples returns a content of each method.
func samples(t *testing.T) map[string]*Content {
	s := tabletest.Draw(tabletest.Eight,
		". . .",
		". # .",
		". . .")
	levels := make([]uint32, s.Cells()) // 0 in the margin, which is not stored
	for i, c := range s.All() {
		levels[c] = ^uint32(i)
	}
	planes := []search.Plane{
		{Levels: levels, Unit: 1000, To: true}, {Levels: levels, Unit: 1000, From: true}, {Levels: levels, Unit: 1000, To: true, From: true},
	}
	return map[string]*Content{
		"labels":    {Subject: SubjectOf(s.Table), Labels: maptest.Must(hub.Build(t.Context(), s.Table, 1<<20, func(float64) {}))},
		"landmarks": {Subject: SubjectOf(s.Table), Landmarks: &search.Landmarks{Planes: planes}},
	}
}

func encode(t *testing.T, c *Content) []byte {
	t.Helper()
	var file bytes.Buffer
	if n, err := c.WriteTo(&file); err != nil || n != c.Size() || n != int64(file.Len()) {
		t.Fatalf("wrote %d bytes, counted %d and expected %d: %v", file.Len(), n, c.Size(), err)
	}
	return file.Bytes()
}

// readers returns one that tells its length, and one that does not.
func readers(file []byte) []io.Reader {
	return []io.Reader{bytes.NewReader(file), iotest.HalfReader(bytes.NewReader(file))}
}

func TestRoundTrip(t *testing.T) {
	for name, want := range samples(t) {
		for _, r := range readers(encode(t, want)) {
			got, err := Read(r)
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("%s from a %T: %v\n%s", name, r, err, diff)
			}
		}
	}
}

func wantDamaged(t *testing.T, what string, file []byte) {
	t.Helper()
	for _, r := range readers(file) {
		if _, err := Read(r); !errors.Is(err, ErrDamaged) {
			t.Fatalf("%s, from a %T: got %v for\n%x", what, r, err, file)
		}
	}
}

func TestAnyChangeIsDamage(t *testing.T) {
	for name, content := range samples(t) {
		file := encode(t, content)
		wantDamaged(t, name+" with a byte added", append(slices.Clone(file), 0))
		for i := range file {
			changed := slices.Clone(file)
			changed[i] ^= 1 << (i % 8)
			wantDamaged(t, name+" with a bit changed", changed)
			wantDamaged(t, name+" cut short", file[:i])
		}
	}
}

func TestARightChecksumDoesNotExcuseWrongNumbers(t *testing.T) {
	for _, unit := range []lattice.Cost{0, search.MaxUnit + 1} {
		content := samples(t)["landmarks"]
		content.Landmarks.Planes[0].Unit = unit
		wantDamaged(t, "a unit out of bounds", encode(t, content))
	}
	content := samples(t)["labels"]
	content.Width--
	wantDamaged(t, "corners off the map", encode(t, content))
}

func TestAReadersErrorIsNotDamage(t *testing.T) {
	broken := errors.New("the disk is gone")
	r := io.MultiReader(bytes.NewReader(encode(t, samples(t)["labels"])[:100]), iotest.ErrReader(broken))
	if _, err := Read(r); !errors.Is(err, broken) || errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}
