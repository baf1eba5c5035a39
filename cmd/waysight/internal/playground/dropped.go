package playground

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"
)

// dropped is a file system of what the page was given. A browser tells only the end
// of a path, from the folder or file that was dropped, so a file is found by that end.
type dropped struct {
	files   map[string][]byte
	missing []string // the names, without folders, of those that were asked for in vain
}

// find returns the file whose path is the longest end of name.
func (d *dropped) find(name string) (string, bool) {
	for more := true; more; _, name, more = strings.Cut(name, "/") {
		if _, ok := d.files[name]; ok {
			return name, true
		}
	}
	return "", false
}

func (d *dropped) Open(name string) (fs.File, error) {
	base := path.Base(name)
	if found, ok := d.find(name); ok {
		return fstest.MapFS{base: {Data: d.files[found]}}.Open(base)
	}
	if !slices.Contains(d.missing, base) {
		d.missing = append(d.missing, base)
	}
	return nil, fmt.Errorf("%w among those that were given: drop it too, or its folder", fs.ErrNotExist)
}

// ReadDir lists the files that may lie in a folder, for a world's patterns to match.
func (d *dropped) ReadDir(dir string) ([]fs.DirEntry, error) {
	folder := fstest.MapFS{}
	for name := range d.files {
		if _, ok := d.find(path.Join(dir, path.Base(name))); ok {
			folder[path.Base(name)] = &fstest.MapFile{}
		}
	}
	return folder.ReadDir(".")
}
