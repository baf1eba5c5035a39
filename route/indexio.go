package route

import (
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
	ix, err := ReadIndex(f)
	if errors.Is(err, ErrIndexDamaged) {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return ix, err
}

// ReadIndex reads an index that is the whole of r. If r does not tell its
// length, as a file or a [bytes.Reader] does, the index may be up to 512 MiB.
func ReadIndex(r io.Reader) (*Index, error) {
	content, err := indexfile.Read(r)
	if err != nil {
		return nil, err
	}
	return &Index{*content}, nil
}
