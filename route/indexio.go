package route

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/waysight/waysight/internal/atomicfile"
	"github.com/waysight/waysight/route/internal/indexfile"
)

// ErrIndexDamaged is the error for a file that is changed, cut short, from a
// newer release, or no index at all.
var ErrIndexDamaged = indexfile.ErrDamaged

// Size returns the length of ix as a file, which is about what it takes in memory.
func (ix *Index) Size() int64 {
	if ix.empty() {
		return 0
	}
	return ix.content.Size()
}

func (ix *Index) empty() bool { return ix == nil || ix.content.Width == 0 }

// WriteTo writes ix in the form that [ReadIndex] reads.
func (ix *Index) WriteTo(w io.Writer) (int64, error) {
	if ix.empty() {
		return 0, errors.New("the Index was neither built nor read")
	}
	return ix.content.WriteTo(w)
}

// Save writes ix to a file. A failure leaves any existing file as it was.
func (ix *Index) Save(name string) error {
	return atomicfile.Write(name, func(w io.Writer) error {
		_, err := ix.WriteTo(w)
		return err
	})
}

// LoadIndex reads an index from a file. Give it to [Router.UseIndex].
func LoadIndex(name string) (*Index, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var ix *Index
	if info, statErr := f.Stat(); statErr == nil && info.Mode().IsRegular() {
		ix, err = readIndex(bufio.NewReaderSize(f, 1<<15), info.Size())
	} else {
		ix, err = ReadIndex(f)
	}
	if errors.Is(err, ErrIndexDamaged) {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return ix, err
}

// ReadIndex reads an index that is the whole of r.
func ReadIndex(r io.Reader) (*Index, error) {
	// Only bytes that have arrived justify memory, so they are gathered first.
	var data bytes.Buffer
	if _, err := data.ReadFrom(io.LimitReader(r, int64(indexfile.PreambleSize))); err != nil {
		return nil, err
	}
	size, err := indexfile.ParsePreamble(data.Bytes())
	if err != nil {
		return nil, err
	}
	if _, err := data.ReadFrom(io.LimitReader(r, size+1-int64(data.Len()))); err != nil {
		return nil, err
	}
	return readIndex(&data, int64(data.Len()))
}

func readIndex(r io.Reader, size int64) (*Index, error) {
	content, err := indexfile.Read(r, size)
	if err != nil {
		return nil, err
	}
	return &Index{*content}, nil
}
