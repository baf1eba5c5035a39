package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func writes(text string, result error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, result)
	}
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// inFolderWithMap moves to a folder whose only file is map, which holds "old".
func inFolderWithMap(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, Write("map", writes("old", nil)))
}

func wantContent(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); string(got) != want {
		t.Errorf("%s holds %q, %v; want %q", name, got, err, want)
	}
}

func wantFiles(t *testing.T, want ...string) {
	t.Helper()
	if got, _ := filepath.Glob("*"); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestFailureKeepsTheOldFile(t *testing.T) {
	inFolderWithMap(t)
	for _, name := range []string{"map", "other"} {
		if err := Write(name, writes("new", io.ErrShortWrite)); !errors.Is(err, io.ErrShortWrite) {
			t.Fatalf("got %v, want the writer's error", err)
		}
	}
	wantContent(t, "map", "old")
	wantFiles(t, "map")
}

func TestCheckChangesNothing(t *testing.T) {
	inFolderWithMap(t)
	must(t, Check("map"), Check("other"), Check(os.DevNull))
	wantContent(t, "map", "old")
	wantFiles(t, "map")
}

func wantRefused(t *testing.T, name string, cause error) {
	t.Helper()
	for _, err := range []error{Check(name), Write(name, writes("new", nil))} {
		if err == nil || cause != nil && !errors.Is(err, cause) || !strings.HasPrefix(err.Error(), "write "+name+": ") {
			t.Errorf("%s: got %v, want %v", name, err, cause)
		}
	}
}

func TestBadTargetsAreRefusedByName(t *testing.T) {
	inFolderWithMap(t)
	must(t, os.Chmod("map", 0o444), os.Mkdir("folder", 0o777))
	for name, cause := range map[string]error{
		"missing/map": fs.ErrNotExist, "missing/": fs.ErrNotExist, "map": fs.ErrPermission,
		"folder": nil, "map/inside": nil, strings.Repeat("long", 100): nil,
	} {
		wantRefused(t, name, cause)
	}
	wantContent(t, "map", "old")
	wantFiles(t, "folder", "map")
}

func TestAbandonLeavesOnlyTheOldFile(t *testing.T) {
	inFolderWithMap(t)
	err := Write("map", func(io.Writer) error {
		Abandon()
		defer unfinished.Unlock() // since this process goes on
		wantFiles(t, "map")
		return nil
	})
	if err == nil {
		t.Error("the write was finished")
	}
	wantContent(t, "map", "old")
}
