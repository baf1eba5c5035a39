package route

import (
	"slices"
	"sync"
	"sync/atomic"
)

// pool keeps a Router's idle workers, which the collector would take from a
// sync.Pool. A caller remembers the slot where it left one, and looks there
// first: that worker's memory is still in its core's cache, and goroutines
// that keep to their own slots write nothing that they share.
type pool struct {
	growing sync.Mutex
	slots   atomic.Pointer[[]*slot]
}

type slot struct {
	idle atomic.Pointer[worker]
	_    [120]byte // keeps each on its own cache line
}

func (p *pool) all() []*slot {
	if slots := p.slots.Load(); slots != nil {
		return *slots
	}
	return nil
}

// take returns an idle worker, or nil, and sets *home to where it was.
func (p *pool) take(home *int) *worker {
	slots := p.all()
	for i := range slots {
		at := wrap(*home+i, len(slots))
		if w := slots[at].idle.Load(); w != nil && slots[at].idle.CompareAndSwap(w, nil) {
			*home = at
			return w
		}
	}
	return nil
}

// put leaves w in slot *home or, if that is full, moves *home to another.
func (p *pool) put(w *worker, home *int) {
	slots := p.all()
	for i := range slots {
		if at := wrap(*home+i, len(slots)); slots[at].idle.CompareAndSwap(nil, w) {
			*home = at
			return
		}
	}
	added := new(slot)
	added.idle.Store(w)
	p.growing.Lock()
	defer p.growing.Unlock()
	*home = len(p.all())
	p.slots.Store(new(append(slices.Clip(p.all()), added)))
}

// clear drops the idle workers.
func (p *pool) clear() {
	for _, s := range p.all() {
		s.idle.Store(nil)
	}
}

// wrap is i%n, without a division in the usual case.
func wrap(i, n int) int {
	if i < n {
		return i
	}
	return i % n
}
