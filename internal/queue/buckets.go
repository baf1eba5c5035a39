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
//
// The order of two items never depends on what else waits, so a source that
// leads nowhere changes nothing for the others.
type Buckets struct {
	heads [ringSize]int32 // a ring of linked lists; 0 ends a list
	nodes []node
	free  int32
	shift uint8

	cursor int64 // the number of the bucket being emptied
	top    int64 // of the last one in the ring that was used
	end    int64 // of the first one past the ring: Reach above the highest cursor

	// Items past the ring wait in a heap, as their nodes, by bucket and age.
	far      Heap
	farFirst int64 // its lowest bucket
	farCount lattice.Cost
}

// Reach is how many buckets the ring has on each side of the highest Floor so
// far. Items beyond them are slower, and those before them come out late.
const Reach = 2048

const (
	ringSize = 2 * Reach
	noBucket = int64(lattice.Infinite)
)

type node struct {
	Item
	next int32
}

// Reset empties q for priorities from about floor up, in buckets no wider than
// width. The floor must be no higher than the first priority that is popped.
func (q *Buckets) Reset(floor, width lattice.Cost) {
	from, to := q.cursor%ringSize, q.top%ringSize
	if from > to {
		clear(q.heads[from:])
		from = 0
	}
	clear(q.heads[from : to+1])
	q.nodes, q.free = append(q.nodes[:0], node{}), 0
	q.shift = uint8(bits.Len64(uint64(width)) - 1)
	q.cursor = int64(floor >> q.shift)
	q.top, q.end = q.cursor, q.cursor+Reach
	q.far.Reset()
	q.farFirst, q.farCount = noBucket, 0
}

// Floor returns the lower edge of the bucket being emptied.
func (q *Buckets) Floor() lattice.Cost { return lattice.Cost(q.cursor << (q.shift & 63)) }

// Width returns that of a bucket.
func (q *Buckets) Width() lattice.Cost { return 1 << (q.shift & 63) }

// Push adds an item. The hottest loops spell it out, as its first two parts are
// small enough to be inlined.
func (q *Buckets) Push(priority lattice.Cost, item Item) {
	if bucket, ok := q.Bucket(priority); ok {
		q.Put(bucket, item)
	} else {
		q.pushOutlier(bucket, item)
	}
}

// Bucket returns the bucket of a priority, and whether Put can take it.
func (q *Buckets) Bucket(priority lattice.Cost) (int64, bool) {
	bucket := int64(priority >> (q.shift & 63))
	return bucket, bucket >= q.cursor && bucket < q.end
}

// Put adds an item to a bucket.
func (q *Buckets) Put(bucket int64, item Item) {
	q.top = max(q.top, bucket)
	if q.free == 0 {
		q.free = int32(len(q.nodes))
		q.nodes = append(q.nodes, node{})
	}
	n, head := &q.nodes[q.free], &q.heads[bucket&(ringSize-1)]
	n.Item, n.next, *head, q.free = item, *head, q.free, n.next
}

func (q *Buckets) pushOutlier(bucket int64, item Item) {
	if bucket < q.cursor {
		q.cursor = max(bucket, q.end-ringSize)
		q.Put(q.cursor, item)
		return
	}
	i := q.free
	if i == 0 {
		i = int32(len(q.nodes))
		q.nodes = append(q.nodes, node{})
	}
	q.nodes[i].Item, q.free = item, q.nodes[i].next
	q.farFirst, q.farCount = min(q.farFirst, bucket), q.farCount+1
	q.far.Push(lattice.Cost(bucket), Item{Cost: -q.farCount, Cell: lattice.Cell(i)})
}

// Ready moves on to the lowest bucket that holds an item, and reports false if
// q is empty.
func (q *Buckets) Ready() bool { return q.heads[q.cursor&(ringSize-1)] != 0 || q.advance() }

// Take removes an item of the lowest bucket. q must be Ready.
func (q *Buckets) Take() Item {
	head := &q.heads[q.cursor&(ringSize-1)]
	i := *head
	n := &q.nodes[i]
	*head, n.next, q.free = n.next, q.free, i
	return n.Item
}

// TakeSome fills the start of items from the lowest bucket, and returns how many
// it gave.
func (q *Buckets) TakeSome(items []Item) int {
	head := &q.heads[q.cursor&(ringSize-1)]
	n, i, free := 0, *head, q.free
	for ; i != 0 && n < len(items); n++ {
		node := &q.nodes[i]
		items[n], i, node.next, free = node.Item, node.next, free, i
	}
	*head, q.free = i, free
	return n
}

func (q *Buckets) advance() bool {
	cursor, top := q.cursor+1, q.top
	for cursor <= top && q.heads[cursor&(ringSize-1)] == 0 {
		cursor++
	}
	if cursor > top {
		if q.farFirst == noBucket {
			return false
		}
		cursor = q.farFirst
	}
	if q.cursor, q.end = cursor, max(q.end, cursor+Reach); q.farFirst < q.end {
		q.admit()
	}
	return true
}

// admit moves into the ring the far items that it now reaches.
func (q *Buckets) admit() {
	for ; q.farFirst < q.end; q.farFirst = int64(q.far.Least()) {
		waiting, _ := q.far.Pop()
		n := &q.nodes[waiting.Cell]
		n.next, q.free = q.free, int32(waiting.Cell)
		q.Put(q.farFirst, n.Item)
	}
}
