package atomicfile

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
)

// replace writes a regular file.
func (t target) replace(write func(io.Writer) error) error {
	f, err := t.createTemporary()
	if err != nil && t.old == nil {
		return err
	} else if err != nil { // the file can be written, though its folder cannot
		return t.overwrite(write)
	}
	defer discard(f)
	if t.old != nil && !t.imitate(f) {
		return t.overwrite(write)
	}
	if err := fill(f, write); err != nil {
		return err
	}
	if err := errors.Join(f.Sync(), f.Close()); err != nil {
		return err
	}
	if err := os.Rename(f.Name(), t.name); err == nil || t.old == nil {
		return err
	}
	// No rename replaces a file that is mounted by itself, as in a container.
	content, err := os.ReadFile(f.Name())
	if err != nil {
		return err
	}
	return t.copyIn(content)
}

// imitate gives f the old file's owner and mode, and reports whether it can
// then take that file's place with no difference but in content.
func (t target) imitate(f *os.File) bool {
	// The owner comes first, since a change of it clears the set-ID bits.
	return !hasOtherNames(t.old) && copyOwner(f, t.old) == nil && f.Chmod(t.old.Mode()) == nil &&
		maps.Equal(attributes(f.Name()), attributes(t.name))
}

// overwrite leaves the old file alone until all of the new content is at hand.
func (t target) overwrite(write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	return t.copyIn(content.Bytes())
}

func (t target) copyIn(content []byte) error {
	unfinished.Lock()
	defer unfinished.Unlock()
	f, err := os.OpenFile(t.name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer f.Close()
	// What lies past the old end goes first, so that a full disk harms nothing.
	shared := min(t.old.Size(), int64(len(content)))
	if _, err := f.WriteAt(content[shared:], shared); err != nil {
		return errors.Join(err, f.Truncate(t.old.Size()))
	}
	if _, err := f.WriteAt(content[:shared], 0); err != nil {
		return err
	}
	return errors.Join(f.Truncate(int64(len(content))), f.Sync(), f.Close())
}
