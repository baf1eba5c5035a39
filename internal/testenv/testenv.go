// Package testenv finds what some tests need from outside the repository.
package testenv

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Missing skips a test that lacks something, or fails it if WAYSIGHT_NO_SKIP
// is set, as it is in CI.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("WAYSIGHT_NO_SKIP") != "" {
		t.Fatalf("needs %s", what)
	}
	t.Skipf("needs %s", what)
}

// Root returns the top folder of the repository.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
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
