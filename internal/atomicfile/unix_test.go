//go:build unix

package atomicfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"
	"testing"
)

const nobody = 65534

// asNormalUser gives up root's rights for the rest of a test, and its folder with them.
func asNormalUser(t *testing.T) {
	t.Helper()
	if os.Geteuid() == 0 {
		must(t, os.Chown(".", nobody, nobody), syscall.Seteuid(nobody))
		t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
	}
}

func statMap(t *testing.T) *syscall.Stat_t {
	t.Helper()
	var s syscall.Stat_t
	must(t, syscall.Lstat("map", &s))
	return &s
}

func TestAFileIsRenamedIntoPlaceWithItsOwnerAndMode(t *testing.T) {
	inFolderWithMap(t)
	must(t, os.Chmod("map", 0o646))
	if os.Geteuid() == 0 {
		must(t, os.Chown("map", nobody, nobody-1), os.Chmod("map", 0o646|fs.ModeSetuid))
	}
	old := statMap(t)
	must(t, Write("map", writes("new", nil)))
	wantContent(t, "map", "new")
	if now := statMap(t); now.Ino == old.Ino || now.Uid != old.Uid || now.Gid != old.Gid || now.Mode != old.Mode {
		t.Errorf("it was %+v, and is %+v", old, now)
	}
}

func TestAnotherUsersFileStaysTheirs(t *testing.T) {
	inFolderWithMap(t)
	must(t, os.Chmod("map", 0o666))
	owner := statMap(t).Uid
	asNormalUser(t)
	must(t, Write("map", writes("new", nil)))
	wantContent(t, "map", "new")
	wantFiles(t, "map")
	if now := statMap(t).Uid; now != owner {
		t.Errorf("the owner is %d, not %d", now, owner)
	}
}

func TestAFileThatOnlyOthersMayWriteIsRefused(t *testing.T) {
	inFolderWithMap(t)
	must(t, os.Chmod("map", 0o444|0o002))
	if os.Geteuid() == 0 {
		must(t, os.Chown("map", nobody, nobody))
	}
	asNormalUser(t)
	wantRefused(t, "map", fs.ErrPermission)
	wantContent(t, "map", "old")
}

func TestHardLinksGoOnSharing(t *testing.T) {
	inFolderWithMap(t)
	must(t, os.Link("map", "twin"))
	for _, text := range []string{"much longer", "", "new"} {
		must(t, Write("map", writes(text, nil)))
		wantContent(t, "twin", text)
	}
	if err := Write("map", writes("half", io.ErrShortWrite)); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v, want the writer's error", err)
	}
	wantContent(t, "twin", "new")
	wantFiles(t, "map", "twin")
}

func TestAFolderThatCannotBeWritten(t *testing.T) {
	inFolderWithMap(t)
	must(t, os.Chmod("map", 0o666))
	asNormalUser(t)
	must(t, os.Chmod(".", 0o555))
	defer func() { must(t, os.Chmod(".", 0o755)) }()
	must(t, Check("map"), Write("map", writes("new", nil)))
	wantContent(t, "map", "new")
	wantRefused(t, "other", fs.ErrPermission)
}

func TestSymbolicLinksAreWrittenThrough(t *testing.T) {
	inFolderWithMap(t)
	must(t, os.MkdirAll("a/b", 0o777), os.Symlink("a/b", "short"), os.Symlink("../later", "a/b/up"), os.Symlink("short/up", "chain"),
		os.Symlink("map", "link"), os.Symlink("loop", "loop"), os.Symlink("missing/map", "lost"))
	for name, file := range map[string]string{"link": "map", "chain": "a/later", "short/../beside": "a/beside"} {
		must(t, Check(name), Write(name, writes(name, nil)))
		wantContent(t, file, name)
		wantContent(t, name, name)
	}
	wantRefused(t, "loop", syscall.ELOOP)
	wantRefused(t, "lost", fs.ErrNotExist)
}

func TestAnOpenFileIsAddedTo(t *testing.T) {
	inFolderWithMap(t)
	log, err := os.OpenFile("map", os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	defer log.Close()
	must(t, Write(fmt.Sprintf("/dev/fd/%d", log.Fd()), writes(" new", nil)))
	fmt.Fprint(log, " later")
	wantContent(t, "map", "old new later")
	wantRefused(t, "/dev/fd/999", nil)
}

func TestANamedPipeIsOpenedOnlyToWrite(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("pipe", 0o666), Check("pipe"))
	done := make(chan error)
	go func() { done <- Write("pipe", writes("new", nil)) }()
	wantContent(t, "pipe", "new")
	must(t, <-done)
}
