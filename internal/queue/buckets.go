// Package queue has the priority queues of the searches.
package queue

import (
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
)

// Item is a cell that waits to be expanded.
type Item struct {
	Cost lattice.Cost // of the way to it
	Cell lattice.Cell
	Tag  uint32 // how it was reached, in the search's own terms
}

// Buckets sorts items only as far as the bucket of their priority, and within
// a bucket returns the newest first, which breaks ties toward the goal. A
// search stays exact if it expands a cell again when its cost falls, and ends
// only once Floor has reached the cost of its answer.
type Buckets struct {
	heads  [RingSize]int32 // a ring of linked lists; 0 ends a list
	nodes  []node
	free   int32
	shift  uint8
	cursor int64 // the number of the bucket being emptied
	top    int64 // and of the last one that was used
}

// RingSize is how many buckets lie ahead of the cursor. An item beyond them
// goes in the last, and so comes out early.
const RingSize = 4096

type node struct {
	Item
	next int32
}

// Reset empties q for priorities from floor up, in buckets no wider than width.
func (q *Buckets) Reset(floor, width lattice.Cost) {
	from, to := q.cursor%RingSize, q.top%RingSize
	if from > to {
		clear(q.heads[from:])
		from = 0
	}
	clear(q.heads[from : to+1])
	q.nodes, q.free = append(q.nodes[:0], node{}), 0
	q.shift = uint8(bits.Len64(uint64(width)) - 1)
	q.cursor = int64(floor >> q.shift)
	q.top = q.cursor
}

// Floor returns a lower bound for the priority of the item last popped, and of
// all that wait.
func (q *Buckets) Floor() lattice.Cost { return lattice.Cost(q.cursor << (q.shift & 63)) }

// Push adds an item, whose priority must be at least Floor.
func (q *Buckets) Push(priority lattice.Cost, item Item) {
	bucket := min(int64(priority>>(q.shift&63)), q.cursor+RingSize-1)
	q.top = max(q.top, bucket)
	if q.free == 0 {
		q.free = int32(len(q.nodes))
		q.nodes = append(q.nodes, node{})
	}
	n, head := &q.nodes[q.free], &q.heads[bucket&(RingSize-1)]
	n.Item, n.next, *head, q.free = item, *head, q.free, n.next
}

// Pop removes an item of the lowest bucket, if there is one.
func (q *Buckets) Pop() (item Item, ok bool) {
	for {
		head := &q.heads[q.cursor&(RingSize-1)]
		if i := *head; i != 0 {
			n := &q.nodes[i]
			*head, n.next, q.free = n.next, q.free, i
			return n.Item, true
		}
		if q.cursor == q.top {
			return
		}
		q.cursor++
	}
}

// PopSome fills the start of items from the lowest bucket, and returns how many
// it gave: none only if q is empty.
func (q *Buckets) PopSome(items []Item) int {
	first, ok := q.Pop()
	if !ok {
		return 0
	}
	items[0] = first
	head := &q.heads[q.cursor&(RingSize-1)]
	n, i, free := 1, *head, q.free
	for ; i != 0 && n < len(items); n++ {
		node := &q.nodes[i]
		items[n], i, node.next, free = node.Item, node.next, free, i
	}
	*head, q.free = i, free
	return n
}
