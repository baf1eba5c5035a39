package cli

import (
	"io"
	"math"
	"runtime/debug"
	"testing"

	"github.com/spf13/cobra"
)

// limitWatcher is a map of one cell that notes the memory limit as it is read.
type limitWatcher struct{ limit int64 }

func (w *limitWatcher) Read(p []byte) (int, error) {
	w.limit = debug.SetMemoryLimit(-1)
	return copy(p, "."), io.EOF
}

func TestMemoryIsHeldDownOnlyWhileReading(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1))
	for usual, want := range map[int64]int64{math.MaxInt64: readingMemory, 100 << 20: 100 << 20} {
		debug.SetMemoryLimit(usual)
		cmd, in := &cobra.Command{}, &limitWatcher{}
		cmd.SetIn(in)
		if _, err := addMapFlags(cmd).open(standardStream); err != nil {
			t.Fatal(err)
		}
		if after := debug.SetMemoryLimit(-1); in.limit != want || after != usual {
			t.Errorf("the limit is %d while reading and %d after, want %d and %d", in.limit, after, want, usual)
		}
	}
}
