package engine

import (
	"fmt"
	"runtime"
	"runtime/metrics"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/js/go/internal/wire"
)

// Running out of memory would end the instance, which can have 4 GiB. So a map is smaller than in Go, and what
// could take much is refused while the heap is large.
const (
	maxCells     = 1 << 24
	maxHeap      = 1536 << 20 // which leaves room for garbage, and for the tables of a plan
	bytesPerCell = 32         // that one call may take
)

var errNoMemory = fmt.Errorf("what is in use is %w for WebAssembly: dispose of some objects, or use a smaller map or fewer agents", grid.ErrTooLarge)

// afford returns an error if there may not be memory for a call on a map of some cells.
func (e *engine) afford(cells int) error {
	// Asking takes as long as a short path, so on a small map it is seldom done.
	if e.checks += 1024 + cells; e.checks < 1<<20 {
		return nil
	}
	fits := func() bool { return heapSize()+uint64(bytesPerCell*cells) <= maxHeap }
	if !fits() {
		if runtime.GC(); !fits() {
			return errNoMemory
		}
	}
	e.checks = 0
	return nil
}

func checkCells(width, height int) error {
	if width*height > maxCells {
		return fmt.Errorf("a map of %d×%d is %w: the limit in JavaScript is %d cells", width, height, grid.ErrTooLarge, maxCells)
	}
	return nil
}

func (e *engine) affordMap(width, height int) error {
	if err := checkCells(width, height); err != nil {
		return err
	}
	return e.afford(width * height)
}

// affordPart is asked before a wall or link is set. The first of each may need a table of all cells.
func (e *engine) affordPart(w *world, hasTable *bool) error {
	if *hasTable {
		return e.afford(0)
	}
	err := e.afford(w.cells() / 4)
	*hasTable = err == nil
	return err
}

// affordScene is asked by the calls that need no memory once there is one.
func (e *engine) affordScene(w *world) error {
	if w.scene != nil {
		return nil
	}
	return e.afford(w.cells() / 16)
}

// heapSize includes the garbage that has not been collected yet.
func heapSize() uint64 {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	return heap[0].Value.Uint64()
}

// live tells tests how many bytes are left after a collection.
func live(_ *wire.Reader, out *wire.Message) error {
	runtime.GC()
	out.Floats(float64(heapSize()))
	return nil
}
