package region

import (
	"sync"
	"sync/atomic"

	"github.com/waysight/waysight/internal/lattice"
)

// exact makes a Map's Components when they are wanted, and keeps them for as
// long as they can be repaired.
type exact struct {
	current atomic.Pointer[Components] // nil if there are none, or edits await
	spent   atomic.Int64               // on searches, for lack of them

	mu     sync.Mutex
	edited *Components // those that current held before the edits
}

// update notes that some steps from c have opened or closed. The table is half
// patched at this point, so the repair must wait.
func (e *exact) update(c lattice.Cell, changed lattice.Set) {
	if changed == 0 {
		return
	}
	if e.current.Load() != nil {
		e.edited = e.current.Swap(nil)
	}
	if e.edited != nil && !e.edited.note(c, changed) {
		e.edited = nil
	}
}

func (e *exact) drop() {
	e.current.Store(nil)
	e.edited = nil
}

// settle returns the Components if they still hold or can be repaired. The
// caller has the lock.
func (e *exact) settle() *Components {
	if e.edited != nil && e.edited.repair() {
		e.current.Store(e.edited)
	}
	e.edited = nil
	return e.current.Load()
}

// Components returns the table's Components, and makes them if need be.
func (m *Map) Components() *Components {
	if c := m.exact.current.Load(); c != nil {
		return c
	}
	m.exact.mu.Lock()
	defer m.exact.mu.Unlock()
	return m.makeComponents(nil)
}

// CheapComponents returns the table's Components, or nil if it would have to
// make them or wait for them.
func (m *Map) CheapComponents() *Components {
	if c := m.exact.current.Load(); c != nil || !m.exact.mu.TryLock() {
		return c
	}
	defer m.exact.mu.Unlock()
	return m.exact.settle()
}

// PayForComponents is like [Map.Wasted], for work that Components would have spared.
func (m *Map) PayForComponents(cells int64, done <-chan struct{}) {
	if m.exact.spent.Add(cells) >= int64(m.table.Cells()) && m.exact.mu.TryLock() {
		defer m.exact.mu.Unlock()
		m.makeComponents(done)
	}
}

// makeComponents returns nil only if done closes. The caller has the lock.
func (m *Map) makeComponents(done <-chan struct{}) *Components {
	c := m.exact.settle()
	if c == nil {
		c = newComponents(m.table, done)
		m.exact.current.Store(c)
	}
	m.exact.spent.Store(0)
	return c
}
