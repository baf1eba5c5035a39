package queue

import "github.com/waysight/waysight/route/internal/moves"

// Heap returns items in exact order of priority. Of equals, it returns first
// the one that has come further, which is nearer the goal.
type Heap struct{ entries []entry }

type entry struct {
	priority moves.Cost
	Item
}

func (a *entry) before(b *entry) bool {
	return a.priority < b.priority || a.priority == b.priority && a.Cost > b.Cost
}

// Reset empties h.
func (h *Heap) Reset() { h.entries = h.entries[:0] }

// Push adds an item.
func (h *Heap) Push(priority moves.Cost, item Item) {
	h.entries = append(h.entries, entry{})
	h.rise(len(h.entries)-1, entry{priority, item})
}

// Pop removes the first item, if there is one.
func (h *Heap) Pop() (item Item, ok bool) {
	n := len(h.entries) - 1
	if n < 0 {
		return item, false
	}
	entries := h.entries
	item, h.entries = entries[0].Item, entries[:n]
	// Sink the hole to a leaf first: the last entry nearly always belongs there.
	hole := 0
	for child := 1; child < n; child = 2*hole + 1 {
		if entries[child+1].before(&entries[child]) && child+1 < n {
			child++
		}
		entries[hole], hole = entries[child], child
	}
	if n > 0 {
		h.rise(hole, entries[n])
	}
	return item, true
}

func (h *Heap) rise(hole int, e entry) {
	for hole > 0 && e.before(&h.entries[(hole-1)/2]) {
		h.entries[hole], hole = h.entries[(hole-1)/2], (hole-1)/2
	}
	h.entries[hole] = e
}
