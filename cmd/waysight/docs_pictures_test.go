package main

import (
	"bytes"
	"flag"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/waysight/waysight/internal/testkit/testenv"
)

var update = flag.Bool("update", false, "replace the pictures in docs/images that the manual's commands no longer draw")

var picturesFolder = filepath.Join(testenv.Root(), "docs", "images")

// checkPicture compares a file that a command wrote with the manual's picture
// of that name, if there is one.
func checkPicture(t *testing.T, dir, name string) {
	kept := filepath.Join(picturesFolder, name)
	shown, err := os.ReadFile(kept)
	if err != nil {
		return
	}
	switch drawn, err := os.ReadFile(filepath.Join(dir, name)); {
	case err != nil:
		t.Error(err)
	case bytes.Equal(shown, drawn) || lookAlike(shown, drawn):
	case *update:
		if err := os.WriteFile(kept, drawn, 0o666); err != nil {
			t.Error(err)
		}
	default:
		t.Errorf("docs/images/%s is not what its command draws: run go test ./cmd/waysight -run Docs -update, and look at it", name)
	}
}

// lookAlike compares two PNGs by their pixels, since compression differs between
// versions of Go, and the rounding of soft edges between processors.
func lookAlike(first, second []byte) bool {
	const tolerance = 8 << 8
	a, errA := png.Decode(bytes.NewReader(first))
	b, errB := png.Decode(bytes.NewReader(second))
	if errA != nil || errB != nil || a.Bounds() != b.Bounds() {
		return false
	}
	near := func(u, v uint32) bool { return max(u, v)-min(u, v) <= tolerance }
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, a1 := a.At(x, y).RGBA()
			r2, g2, b2, a2 := b.At(x, y).RGBA()
			if !near(r1, r2) || !near(g1, g2) || !near(b1, b2) || !near(a1, a2) {
				return false
			}
		}
	}
	return true
}

func TestDocsShowTheCommandOfEachPicture(t *testing.T) {
	commands := map[string]int{}
	for _, p := range readPages(t) {
		for _, example := range consoleExamples(p) {
			name := example.outputFile()
			if commands[name]++; strings.HasPrefix(name, "docs/") || strings.HasPrefix(name, "examples/") {
				t.Errorf("%s:%d: a reader who types this writes over %s", p.name, example.line, name)
			}
		}
	}
	pictures, err := os.ReadDir(picturesFolder)
	if err != nil {
		t.Fatal(err)
	}
	for _, picture := range pictures {
		name := picture.Name()
		if isScreenshot := strings.HasPrefix(name, "playground"); !isScreenshot && commands[name] != 1 {
			t.Errorf("%d commands have -o %s, want 1", commands[name], name)
		}
	}
}
