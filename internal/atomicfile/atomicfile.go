// Package atomicfile writes a file as cp would, but so that a failure never
// destroys what was there before.
//
// Symbolic links are followed, and a file keeps its owner, mode and hard links.
// New content is renamed into place if that changes nothing else, and is
// otherwise copied over the old once it is complete. A read-only file is
// refused, even to root.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Write makes what write writes the content of the file name. A device, a pipe
// or an open file such as /dev/stdout is added to instead.
func Write(name string, write func(io.Writer) error) error {
	t, err := find(name)
	switch {
	case err != nil:
	case t.isStream():
		err = t.stream(write)
	default:
		err = t.replace(write)
	}
	return about(name, err)
}

// Check returns the error that [Write] would begin with, and changes nothing.
func Check(name string) error {
	t, err := find(name)
	if err == nil && t.old == nil {
		var f *os.File
		if f, err = t.createTemporary(); err == nil {
			discard(f)
		}
	}
	return about(name, err)
}

// about puts name in an error of the system, where that of a temporary file
// would only confuse.
func about(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("write %s: %w", name, pathErr.Err)
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return fmt.Errorf("write %s: %w", name, linkErr.Err)
	}
	return err
}

func (t target) stream(write func(io.Writer) error) error {
	if t.standard != nil {
		return fill(t.standard, write)
	}
	f, err := os.OpenFile(t.name, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	return errors.Join(fill(f, write), f.Close())
}

func fill(f *os.File, write func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(f, 1<<16)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}
