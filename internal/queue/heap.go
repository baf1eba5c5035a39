package queue

import "github.com/waysight/waysight/internal/lattice"

// Heap returns items in exact order of priority. Of equals, it returns first
// the one that has come further, which is nearer the goal. The order of two
// items never depends on what else waits.
type Heap struct {
	entries []entry
	// The best of the items pushed since the last Pop stays out of the heap, as
	// it is often the next to go.
	held    entry
	holding bool
}

type entry struct {
	priority lattice.Cost
	Item
}

func (a *entry) before(b *entry) bool {
	if a.priority != b.priority {
		return a.priority < b.priority
	}
	return a.Cost > b.Cost || a.Cost == b.Cost && (a.Cell < b.Cell || a.Cell == b.Cell && a.Tag < b.Tag)
}

// Reset empties h.
func (h *Heap) Reset() { h.entries, h.holding = h.entries[:0], false }

// Push adds an item.
func (h *Heap) Push(priority lattice.Cost, item Item) {
	e := entry{priority, item}
	if !h.holding {
		h.held, h.holding = e, true
		return
	}
	if e.before(&h.held) {
		e, h.held = h.held, e
	}
	h.entries = append(h.entries, entry{})
	h.rise(len(h.entries)-1, e)
}

// Least returns the priority of the first item, or [lattice.Infinite].
func (h *Heap) Least() lattice.Cost {
	least := lattice.Infinite
	if h.holding {
		least = h.held.priority
	}
	if len(h.entries) > 0 {
		least = min(least, h.entries[0].priority)
	}
	return least
}

// Pop removes the first item, if there is one.
func (h *Heap) Pop() (item Item, ok bool) {
	last, n := h.held, len(h.entries)
	switch {
	case h.holding && (n == 0 || !h.entries[0].before(&h.held)):
		h.holding = false
		return h.held.Item, true
	case n == 0:
		return item, false
	case !h.holding:
		n--
		last = h.entries[n]
	}
	item, h.entries, h.holding = h.entries[0].Item, h.entries[:n], false
	// Sink the hole to a leaf first: the last entry nearly always belongs there.
	entries, hole := h.entries, 0
	for child := 1; child < n; child = 2*hole + 1 {
		if child+1 < n && entries[child+1].before(&entries[child]) {
			child++
		}
		entries[hole], hole = entries[child], child
	}
	if n > 0 {
		h.rise(hole, last)
	}
	return item, true
}

func (h *Heap) rise(hole int, e entry) {
	for hole > 0 && e.before(&h.entries[(hole-1)/2]) {
		h.entries[hole], hole = h.entries[(hole-1)/2], (hole-1)/2
	}
	h.entries[hole] = e
}
