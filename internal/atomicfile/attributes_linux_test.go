package atomicfile

import (
	"syscall"
	"testing"
)

func TestExtendedAttributesAreKept(t *testing.T) {
	inFolderWithMap(t)
	if err := syscall.Setxattr("map", "user.origin", []byte("survey"), 0); err != nil {
		t.Skipf("the file system has no extended attributes: %v", err)
	}
	must(t, Write("map", writes("new", nil)))
	wantContent(t, "map", "new")
	if got := attributes("map"); got["user.origin"] != "survey" {
		t.Errorf("the attributes are %q", got)
	}
}
