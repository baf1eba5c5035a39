package atomicfile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"syscall"

	"github.com/waysight/waysight/internal/wording"
)

// A target is what a name leads to.
type target struct {
	name       string      // with its symbolic links followed
	old        fs.FileInfo // nil if there is no such file yet
	descriptor bool        // name stands for an open file, as /dev/fd/1 does
	standard   *os.File    // standard output or error, if it is that file
}

func (t target) isStream() bool { return t.descriptor || t.old != nil && !t.old.Mode().IsRegular() }

// find returns the target of a name, or why it cannot be written.
func find(name string) (t target, err error) {
	if t.old, err = os.Stat(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return t, err
	}
	if t.name, t.descriptor, err = follow(name); err != nil {
		return t, err
	}
	if t.old == nil && !t.descriptor {
		return t, nil
	}
	for _, f := range []*os.File{os.Stderr, os.Stdout} {
		// Opened anew, it would not share its position with what else is printed.
		if info, err := f.Stat(); t.descriptor && err == nil && os.SameFile(info, t.old) {
			t.standard = f
		}
	}
	return t, t.checkWritable()
}

// isDescriptorFolder keeps its pattern to itself, so that a program that saves nothing links no regexp.
func isDescriptorFolder(name string) bool {
	return regexp.MustCompile(`^/(dev|proc/\d+(/task/\d+)?)/fd$`).MatchString(name)
}

// follow is filepath.EvalSymlinks for a file that need not exist. It stops at a
// descriptor, whose link names a file that is in use and must not be replaced.
func follow(name string) (_ string, descriptor bool, _ error) {
	const mostLinks = 255
	for range mostLinks {
		// Not Dir and Join, which would cancel a ".." against a link before it.
		dir, _ := filepath.Split(name)
		if resolved, _ := filepath.EvalSymlinks(cmp.Or(dir, ".")); isDescriptorFolder(resolved) {
			return name, true, nil
		}
		link, err := os.Readlink(name)
		if err != nil { // it is no link
			return name, false, nil
		}
		if name = link; !filepath.IsAbs(link) {
			name = dir + link
		}
	}
	return "", false, &fs.PathError{Err: syscall.ELOOP}
}

func (t target) checkWritable() error {
	switch {
	case t.standard != nil:
		return nil
	case t.old == nil:
		return &fs.PathError{Err: syscall.ENOENT}
	case t.old.Mode().IsRegular() && t.old.Mode()&0o222 == 0:
		return &fs.PathError{Err: wording.Because(fs.ErrPermission, "permission denied: the file is read-only")}
	case t.old.Mode()&fs.ModeNamedPipe != 0: // closing it would end its reader's input
		return nil
	}
	f, err := os.OpenFile(t.name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return f.Close()
}
