package store

import (
	"image"
	"sync"
	"sync/atomic"
)

// Follower keeps something derived from a World in step with its edits. The
// zero Follower has derived nothing yet.
type Follower struct {
	mu   sync.Mutex
	next atomic.Uint64 // the revision followed, plus one
}

// Derived is what a Follower keeps up to date.
type Derived interface {
	// Rebuild derives everything afresh.
	Rebuild()
	// Patch accounts for edits to the cell at p, its edges and its links. The World is
	// already in its final state, later edits included.
	Patch(p image.Point)
	// PatchCost returns about how many cells Rebuild gets through in the time of
	// one Patch.
	PatchCost() int64
}

// Finisher is a Derived with work to do once it has been told of all edits.
type Finisher interface{ Finish() }

// Begin has f follow what was derived from w as it is now.
func (f *Follower) Begin(w *World) { f.next.Store(w.Log.revision + 1) }

// CatchUp brings d up to date with w. Any number of goroutines may call it at
// once, but not during an edit.
func (f *Follower) CatchUp(w *World, d Derived) {
	if f.next.Load() != w.Log.revision+1 {
		f.replay(w, d)
	}
}

func (f *Follower) replay(w *World, d Derived) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.next.Load() == w.Log.revision+1 {
		return
	}
	// Rebuilding has a cost of its own, which matters on a small map.
	const overhead = 4096
	log, rebuildCost := &w.Log, int64(len(w.Cells))+overhead
	if next := f.next.Load(); next == 0 || !log.Covers(next-1) || int64(log.revision-(next-1))*d.PatchCost() > rebuildCost {
		d.Rebuild()
	} else {
		for r := next - 1; r < log.revision; r++ {
			d.Patch(log.Edit(r))
		}
	}
	if finisher, ok := d.(Finisher); ok {
		finisher.Finish()
	}
	f.Begin(w)
}
