// Package parallel spreads a loop over all cores.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Workers returns how many goroutines For may use.
func Workers() int { return runtime.GOMAXPROCS(0) }

// For calls do for each i below n, on at most the given number of workers, and
// tells it which is calling. It stops early with an error from do or ctx.
func For(ctx context.Context, workers, n int, do func(worker, i int) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var next atomic.Int64
	work := func(worker int) {
		for i := int(next.Add(1) - 1); i < n && ctx.Err() == nil; i = int(next.Add(1) - 1) {
			if err := do(worker, i); err != nil {
				stop(err)
			}
		}
	}
	var wg sync.WaitGroup
	for worker := 1; worker < min(workers, n); worker++ {
		wg.Go(func() { work(worker) })
	}
	work(0)
	wg.Wait()
	return context.Cause(ctx)
}
