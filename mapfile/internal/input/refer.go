package input

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/wording"
)

// OS is the real file system. Unlike a proper fs.FS it takes any path that the
// system does, so files on it can refer to one another through "../".
type OS struct{}

// Open implements fs.FS.
func (OS) Open(name string) (fs.File, error) { return os.Open(name) }

// Stat implements fs.StatFS, and unlike Open does not wait on a pipe.
func (OS) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// Locate returns the path of a regular file that f refers to.
func (f *File) Locate(ref string) (string, error) {
	name, err := f.resolve(ref)
	if err != nil {
		return "", err
	}
	info, err := fs.Stat(f.fsys, name)
	if err != nil {
		return "", withoutPath(err)
	}
	if !info.Mode().IsRegular() {
		return "", errors.New("it is not a regular file")
	}
	return name, nil
}

func (f *File) resolve(ref string) (string, error) {
	ref = strings.ReplaceAll(ref, `\`, "/")
	switch f.fsys.(type) {
	case nil:
		return "", wording.Because(fs.ErrNotExist, "a stream has no folder to find it in: open the map by its name")
	case OS:
		if ref = filepath.FromSlash(ref); filepath.IsAbs(ref) {
			return ref, nil
		}
		return filepath.Join(filepath.Dir(f.Name), ref), nil
	}
	name := path.Join(path.Dir(f.Name), ref)
	if path.IsAbs(ref) || !fs.ValidPath(name) {
		return "", wording.Because(fs.ErrNotExist, "it lies outside the files that were given")
	}
	return name, nil
}

// Follow reads a file that f refers to at an offset. What says what it is for.
func (f *File) Follow(offset int, what, ref string) (*File, error) {
	name, err := f.Locate(ref)
	if err != nil {
		return nil, f.ErrorAt(offset, "cannot open the %s %q: %w", what, Clip(ref), err)
	}
	f.Mention(ref)
	other, err := Open(f.fsys, name)
	if err != nil {
		return nil, err
	}
	other.root, other.parent = cmp.Or(f.root, f), f
	if err := f.Budget().Bytes(len(other.Data)); err != nil {
		return nil, f.WrapAt(offset, err)
	}
	return other, nil
}

// CheckNesting returns an error if f is among the files that led to it, or those
// are too many. The limit also ends a loop that goes by ever new names.
func (f *File) CheckNesting() error {
	chain := []string{strconv.Quote(f.Name)}
	for outer := f.parent; outer != nil; outer = outer.parent {
		if chain = slices.Insert(chain, 0, strconv.Quote(outer.Name)); filepath.Clean(outer.Name) == filepath.Clean(f.Name) {
			return fmt.Errorf("the files form a loop: %s", strings.Join(chain, " → "))
		}
	}
	if len(chain) > MaxDepth {
		return fmt.Errorf("the nesting of files is %w: the limit is %d levels", grid.ErrTooLarge, MaxDepth)
	}
	return nil
}

// Mention adds a file that f refers to, and that need not exist, to the map's sources.
func (f *File) Mention(ref string) {
	if name, err := f.resolve(ref); err == nil && ref != "" {
		root := cmp.Or(f.root, f)
		root.followed = append(root.followed, name)
	}
}

// Sources returns the name of f, unless it is a stream, and of each file that
// has been followed or mentioned from it, however indirectly.
func (f *File) Sources() []string {
	if f.fsys == nil {
		return nil
	}
	return append([]string{f.Name}, f.followed...)
}

// Siblings returns the names of the files in f's folder.
func (f *File) Siblings() (names []string, err error) {
	folder, err := f.resolve(".")
	if err != nil {
		return nil, err
	}
	entries, err := fs.ReadDir(f.fsys, folder)
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names, withoutPath(err)
}

// Base returns the last element of a path written on any system.
func Base(ref string) string { return ref[strings.LastIndexAny(ref, `/\`)+1:] }
