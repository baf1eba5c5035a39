package queue

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/internal/lattice"
)

// exercise pushes and pops at random, never below the last priority popped, and
// checks that what comes out is within slack of the least that waits.
func exercise(t *testing.T, r *rand.Rand, slack lattice.Cost, push func(lattice.Cost, Item), pop func() (Item, bool)) {
	t.Helper()
	var waiting []lattice.Cost
	var last lattice.Cost
	for range 3000 {
		if r.IntN(2) == 0 {
			priority := last + lattice.Cost(r.IntN(1+r.IntN(5000)))
			waiting = append(waiting, priority)
			push(priority, Item{Cost: priority})
			continue
		}
		item, ok := pop()
		if !ok && len(waiting) == 0 {
			continue
		}
		i := slices.Index(waiting, item.Cost)
		if !ok || i < 0 || item.Cost > slices.Min(waiting)+slack {
			t.Fatalf("got %v, %v from %v", item, ok, waiting)
		}
		waiting, last = slices.Delete(waiting, i, i+1), item.Cost
	}
}

func TestQueuesGiveTheLeastFirst(t *testing.T) {
	var heap Heap
	var buckets Buckets
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 0))
		heap.Reset()
		exercise(t, r, 0, heap.Push, heap.Pop)
		buckets.Reset(0, 4)
		exercise(t, r, 3, buckets.Push, func() (Item, bool) {
			if !buckets.Ready() {
				return Item{}, false
			}
			return buckets.Take(), true
		})
	}
}
