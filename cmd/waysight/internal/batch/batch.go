// Package batch answers a stream of JSON lines on several cores, in order.
//
// There is no dispatcher. Each worker takes the next line for itself, answers
// it, and hands the text to a sequencer, so a line costs two short locks and
// no switch between goroutines.
package batch

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"

	"github.com/waysight/waysight/cmd/waysight/internal/answer"
)

// Batch is how to answer lines.
type Batch struct {
	Engine  *answer.Engine
	Base    *answer.Request // has the rules that a line doesn't give
	Workers int
	// AfterEdit, if not nil, is called after each edit, while no query runs.
	AfterEdit func()
}

// Run answers each line of in with a line of out, and returns how many were
// errors. It fails only if reading or writing does, or if ctx ends.
func (b Batch) Run(ctx context.Context, in io.Reader, out io.Writer) (bad int, err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	run := &run{Batch: b, lines: newLineReader(in), results: newSequencer(out, cancel)}
	var workers sync.WaitGroup
	for range max(b.Workers, 1) {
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
	input   sync.Mutex // guards lines, and keeps later lines waiting during an edit
	lines   *lineReader
	results *sequencer
	bad     atomic.Int64
}

type worker struct {
	*run
	line    line
	request answer.Request
	scratch answer.Scratch
	encoder answer.Encoder
	text    []byte // of the answer, until it is handed on
}

func (r *run) work(ctx context.Context) {
	w := &worker{run: r}
	w.encoder.Write = w.write
	for ctx.Err() == nil && w.answerNext(ctx) {
	}
}

// answerNext reports whether there was a line.
func (w *worker) answerNext(ctx context.Context) bool {
	w.input.Lock()
	if !w.lines.next(&w.line) {
		w.input.Unlock()
		return false
	}
	// Parsing is left until the lock is free, unless the line might be an edit.
	if !bytes.Contains(w.line.text, []byte("set_")) && !bytes.Contains(w.line.text, []byte(`\u00`)) {
		w.input.Unlock()
		w.reply(ctx, w.parse())
		return true
	}
	err := w.parse()
	if err != nil || !w.request.Op.IsEdit() {
		w.input.Unlock()
		w.reply(ctx, err)
		return true
	}
	defer w.input.Unlock()
	if w.results.awaitTurn(w.line.turn) == nil {
		w.reply(ctx, nil)
		if w.AfterEdit != nil {
			w.AfterEdit()
		}
	}
	return true
}

func (w *worker) parse() error {
	if w.line.tooLong {
		w.request = answer.Request{}
		return fmt.Errorf("it is longer than the limit of %d MiB", MaxLine>>20)
	}
	return w.request.ParseJSON(w.line.text, w.Base)
}

// reply answers the request, or reports why it could not be read. A failure to
// write reaches Run through the sequencer.
func (w *worker) reply(ctx context.Context, err error) {
	var a answer.Answer
	if err == nil {
		a, err = w.Engine.Answer(ctx, &w.request, &w.scratch)
	}
	switch {
	case err == nil:
		_ = w.encoder.Encode(w.request.ID, a)
	case ctx.Err() == nil:
		w.bad.Add(1)
		_ = w.encoder.EncodeError(w.request.ID, fmt.Errorf("line %d: %w", w.line.number, err))
	}
}

// write gathers an answer, so that workers format in parallel. One that grows
// too large waits for its turn, and is then streamed.
func (w *worker) write(part []byte, last bool) error {
	const mostGathered = 8 << 20
	if len(w.text) > 0 || !last {
		w.text = append(w.text, part...)
		part = w.text
	}
	if !last && len(part) < mostGathered {
		return nil
	}
	w.text = w.text[:0]
	if last {
		return w.results.finish(w.line.turn, result{part, w.line.awaited})
	}
	return w.results.writePart(w.line.turn, part)
}
