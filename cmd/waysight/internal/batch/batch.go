// Package batch answers a stream of JSON lines on several cores, in order.
//
// There is no dispatcher. Each worker takes the next lines for itself, answers
// them, and hands the text to a sequencer. It takes several only when they are
// quick and many are waiting, for then the locks would cost more than the work.
//
// The Session keeps an edit apart from queries, but knows nothing of their
// order. So a worker parses its lines, waits until earlier edits are made, and
// makes one of its own only when all earlier lines are answered.
package batch

import (
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"

	"github.com/waysight/waysight/internal/answer"
)

// Batch is how to answer lines.
type Batch struct {
	Session *answer.Session
	Base    *answer.Request // has the rules that a line doesn't give
	Workers int             // at least 1
}

// Run answers each line of in with a line of out, and returns how many were
// errors. It fails only if reading or writing does, or if ctx ends.
func (b Batch) Run(ctx context.Context, in io.Reader, out io.Writer) (bad int, err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	run := &run{Batch: b, lines: newLineReader(in, b.Workers), results: newSequencer(out, cancel)}
	var workers sync.WaitGroup
	for range b.Workers {
		workers.Go(func() { run.work(ctx) })
	}
	finished := make(chan struct{})
	go func() {
		workers.Wait()
		close(finished)
	}()
	select {
	case <-finished:
	case <-ctx.Done(): // a worker may be waiting for input, which nothing can interrupt
	}
	run.results.close()
	if err = context.Cause(ctx); err == nil && !errors.Is(run.lines.err, io.EOF) {
		err = run.lines.err
	}
	return int(run.bad.Load()), err
}

type run struct {
	Batch
	input   sync.Mutex // guards lines
	lines   *lineReader
	results *sequencer
	bad     atomic.Int64
}
