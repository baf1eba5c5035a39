// Package testenv tells tests about their surroundings: what lies outside the
// repository, and the memory in use.
package testenv

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func skipsNothing() bool { return os.Getenv("WAYSIGHT_NO_SKIP") != "" }

// Rounds returns how many of n random rounds to run: all if WAYSIGHT_NO_SKIP is
// set, otherwise a quarter, and under -short one in so many.
func Rounds(n, short int) int {
	switch {
	case testing.Short():
		return (n + short - 1) / short
	case skipsNothing():
		return n
	}
	return (n + 3) / 4
}

// Missing skips a test that lacks something, or fails it if WAYSIGHT_NO_SKIP
// is set, as it is in CI.
func Missing(t testing.TB, what string) {
	t.Helper()
	if skipsNothing() {
		t.Fatalf("needs %s", what)
	}
	t.Skipf("needs %s", what)
}

// A test starts in its package's folder, but may leave it.
var packageDir, _ = os.Getwd()

// Root returns the top folder of the repository.
func Root() string {
	for dir := packageDir; ; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil || dir == filepath.Dir(dir) {
			return dir
		}
	}
}

// Shared returns the path of something in the folder of sample data, shared,
// which lies beside the repository.
func Shared(t testing.TB, elem ...string) string {
	t.Helper()
	path := filepath.Join(Root(), "..", "shared", filepath.Join(elem...))
	if _, err := os.Stat(path); err != nil {
		Missing(t, "the sample data at "+path)
	}
	return path
}

// LiveBytes collects garbage, and returns the size of what is left on the heap.
func LiveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}
