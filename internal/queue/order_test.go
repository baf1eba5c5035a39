package queue

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/internal/lattice"
)

// drain empties q, and returns the cells in the order in which they came out.
func drain(q *Buckets) (cells []lattice.Cell) {
	for q.Ready() {
		cells = append(cells, q.Take().Cell)
	}
	return cells
}

func TestBucketsOrder(t *testing.T) {
	const floor = 10 * Reach
	var q Buckets
	for name, test := range map[string]struct {
		priorities []lattice.Cost
		want       []lattice.Cell // as indices into priorities
	}{
		"newest first":        {[]lattice.Cost{floor + 1, floor, floor + 1, floor}, []lattice.Cell{3, 1, 2, 0}},
		"far items":           {[]lattice.Cost{1 << 60, floor + Reach, 1 << 60, floor + Reach - 1, floor + Reach}, []lattice.Cell{3, 4, 1, 2, 0}},
		"below the floor":     {[]lattice.Cost{floor - 1, floor - Reach, floor, floor - 2}, []lattice.Cell{1, 3, 0, 2}},
		"far below, and late": {[]lattice.Cost{0, 1, floor - Reach, floor - Reach + 1}, []lattice.Cell{2, 1, 0, 3}},
	} {
		q.Reset(floor, 1)
		for i, priority := range test.priorities {
			q.Push(priority, Item{Cell: lattice.Cell(i)})
		}
		if got := drain(&q); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestResetLeavesNothingBehind(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var q Buckets
	for range 200 {
		floor := lattice.Cost(r.IntN(10 * Reach))
		q.Reset(floor, 1)
		q.Push(floor+Reach-1, Item{Cell: 1})
		q.Push(max(floor-Reach, 0), Item{Cell: 2})
		if got := drain(&q); !slices.Equal(got, []lattice.Cell{2, 1}) {
			t.Fatalf("got %v from a floor of %d", got, floor)
		}
		for range 20 {
			q.Push(lattice.Cost(r.IntN(12*Reach)), Item{})
		}
	}
}

func TestTakeSomeKeepsToOneBucket(t *testing.T) {
	var q Buckets
	q.Reset(0, 5) // which rounds down to 4
	for _, priority := range []lattice.Cost{4, 1, 2, 3} {
		q.Push(priority, Item{Cost: priority})
	}
	for _, want := range [][]Item{{{Cost: 3}, {Cost: 2}}, {{Cost: 1}}, {{Cost: 4}}} {
		var items [2]Item
		if !q.Ready() || !slices.Equal(items[:q.TakeSome(items[:])], want) || q.Floor() != want[0].Cost&^3 {
			t.Fatalf("got %v above %d, want %v", items, q.Floor(), want)
		}
	}
}

// grow runs a made-up search from each seed, all in one queue, and returns the
// items of the first in the order in which they came out. An item's successors
// depend only on its own search: some tie, some are far, and some fall below
// the floor.
func grow(seeds []uint64, push func(lattice.Cost, Item), pop func() (Item, bool)) (order []Item) {
	rises := []lattice.Cost{0, 0, 1, 2, -1, -Reach, -3 * Reach, Reach - 1, Reach, Reach + 1, 5 * Reach}
	randoms, counts := make([]*rand.Rand, len(seeds)), make([]lattice.Cell, len(seeds))
	for i, seed := range seeds {
		randoms[i] = rand.New(rand.NewPCG(seed, 0))
		push(lattice.Cost(randoms[i].IntN(4*Reach)), Item{Cost: 4 * Reach, Tag: uint32(i)})
	}
	for at, ok := pop(); ok; at, ok = pop() {
		if at.Tag == 0 {
			order = append(order, at)
		}
		for n := 0; n < 3 && counts[at.Tag] < 200; n++ {
			counts[at.Tag]++
			priority := max(at.Cost+rises[randoms[at.Tag].IntN(len(rises))], 0)
			push(priority, Item{priority, counts[at.Tag], at.Tag})
		}
	}
	return order
}

func TestOrderNeverDependsOnWhatElseWaits(t *testing.T) {
	var buckets Buckets
	var heap Heap
	for name, run := range map[string]func(seeds ...uint64) []Item{
		"heap": func(seeds ...uint64) []Item { return grow(seeds, heap.Push, heap.Pop) },
		"buckets": func(seeds ...uint64) []Item {
			buckets.Reset(0, 1)
			return grow(seeds, buckets.Push, func() (Item, bool) {
				if !buckets.Ready() {
					return Item{}, false
				}
				return buckets.Take(), true
			})
		},
	} {
		for seed := range uint64(50) {
			if alone, among := run(seed), run(seed, seed+100, seed+200); len(alone) != 201 || !slices.Equal(alone, among) {
				t.Fatalf("%s, seed %d: alone\n%v\nbut among others\n%v", name, seed, alone, among)
			}
		}
	}
}
