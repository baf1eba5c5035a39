package route

import (
	"sync"
	"sync/atomic"
	"testing"
)

func TestACallerGetsItsOwnWorkerBack(t *testing.T) {
	var p pool
	var homes [3]int
	workers := [3]*worker{{}, {}, {}}
	for i, w := range workers {
		p.put(w, &homes[i])
	}
	for _, i := range []int{0, 2, 1, 1, 0} {
		w := p.take(&homes[i])
		if w != workers[i] {
			t.Fatalf("caller %d got another's worker", i)
		}
		p.put(w, &homes[i])
	}
}

func TestAnyIdleWorkerServesACallerFromAnotherPool(t *testing.T) {
	var p pool
	w := new(worker)
	p.put(w, new(7))
	if p.take(new(9)) != w || p.take(new(9)) != nil {
		t.Fatal("the one worker was not lent exactly once")
	}
}

func TestNoWorkerIsLentTwiceOrLost(t *testing.T) {
	var p pool
	var made atomic.Int64
	var lent sync.Map
	var all sync.WaitGroup
	for range 16 {
		all.Go(func() {
			for i := range 2000 {
				home := i % 5
				w := p.take(&home)
				if w == nil {
					w = new(worker)
					made.Add(1)
				}
				if _, twice := lent.LoadOrStore(w, true); twice {
					t.Error("two callers hold one worker")
				}
				lent.Delete(w)
				p.put(w, &home)
			}
		})
	}
	all.Wait()
	idle := int64(0)
	for p.take(new(0)) != nil {
		idle++
	}
	if idle != made.Load() {
		t.Errorf("%d workers are idle, of %d made", idle, made.Load())
	}
}
