// Package input opens the files that the readers parse, evens out their
// encodings and line ends, and turns offsets into errors with a line and column.
package input

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/bounded"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/internal/wording"
)

// The limits that all formats share.
const (
	MaxFileSize   = 512 << 20 // leaves room in 1 GB for MaxItems parts beside it
	MaxStreamSize = 160 << 20 // lower, since an endless stream must fill it before it can be refused
	MaxNesting    = jsonscan.MaxNesting
	MaxItems      = 1 << 20 // layers, objects, levels and the like in one map
	MaxGoals      = 1 << 20
	MaxDepth      = 16        // files that are floors of one another
	MaxCopied     = 256 << 20 // bytes of objects' properties
	MaxWork       = 1 << 30   // tiles and cells under shapes, over all layers
)

// ErrFileSize is a file past MaxFileSize.
var ErrFileSize = fmt.Errorf("the file is %w: the limit is %d MiB", grid.ErrTooLarge, MaxFileSize>>20)

// File is a file's whole content, and where to look for those it refers to.
type File struct {
	Name string
	Data string
	Log  wording.Log
	fsys fs.FS // nil for a stream

	root     *File    // the map that led to this file; nil for the map itself
	parent   *File    // the file that refers to this one
	followed []string // in the root: every file that was reached from it
	budget   Budget   // in the root
}

// Budget returns the one that f shares with all other files of its map.
func (f *File) Budget() *Budget { return &cmp.Or(f.root, f).budget }

// Open reads a file that must not be empty.
func Open(fsys fs.FS, name string) (*File, error) {
	if held, ok := fsys.(heldFS); ok {
		return held.file, nil
	}
	f := &File{Name: name, fsys: fsys}
	if fsys == nil {
		return nil, f.Errorf("the file system is nil")
	}
	r, err := fsys.Open(name)
	if err != nil {
		return nil, f.Wrap(withoutPath(err))
	}
	defer r.Close()
	return f, f.fill(r)
}

// Read reads a stream, which can refer to no other file.
func Read(r io.Reader, name string) (*File, error) {
	f := &File{Name: name}
	if r == nil {
		return nil, f.Errorf("the reader is nil")
	}
	return f, f.fill(r)
}

// FS returns a file system on which [Open] gives f without reading it again.
func (f *File) FS() fs.FS { return heldFS{f.fsys, f} }

type heldFS struct {
	fs.FS
	file *File
}

func (f *File) fill(r io.Reader) (err error) {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.IsDir() {
			return f.Errorf("this is a folder, not a file")
		}
	}
	if f.Data, err = readAll(r); err != nil {
		return f.Wrap(withoutPath(err))
	}
	if f.Data == "" {
		return f.Wrap(errEmpty)
	}
	return nil
}

var errEmpty = errors.New("the file is empty")

func readAll(r io.Reader) (string, error) {
	size := bounded.Size(r)
	if size > MaxFileSize {
		return "", ErrFileSize
	}
	data, err := bounded.ReadAll(r, max(size, MaxStreamSize))
	if errors.Is(err, bounded.ErrTooLong) {
		err = fmt.Errorf("the stream is %w: the limit is %d MiB, or %d MiB for a file", grid.ErrTooLarge, MaxStreamSize>>20, MaxFileSize>>20)
	}
	return data, err
}

// withoutPath drops the path from an error that is about to be given one.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
