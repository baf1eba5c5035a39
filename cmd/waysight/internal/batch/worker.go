package batch

import (
	"context"
	"fmt"
	"time"

	"github.com/waysight/waysight/internal/answer"
)

const (
	usualShareTime = 200 * time.Microsecond
	largestShare   = 64      // lines
	mostGathered   = 8 << 20 // bytes of answers that a worker holds before it waits for its turn
)

type worker struct {
	*run
	share     share
	shareSize int // how many lines took about usualShareTime lately

	request answer.Request
	scratch answer.Scratch
	encoder answer.Encoder
	text    []byte // the share's answers, until they are handed on
}

func (r *run) work(ctx context.Context) {
	w := &worker{run: r, shareSize: 1}
	w.encoder.Write = w.gather
	for ctx.Err() == nil && w.answerNext(ctx) {
	}
}

// answerNext reports whether there was a line.
func (w *worker) answerNext(ctx context.Context) bool {
	w.input.Lock()
	if !w.lines.take(&w.share, w.shareSize) {
		w.input.Unlock()
		return false
	}
	if first := &w.share.lines[0]; mayEdit(first.text) && w.parse(first) == nil && w.request.Op.IsEdit() {
		defer w.input.Unlock()
		w.edit(ctx)
		return true
	}
	w.input.Unlock()
	began := time.Now()
	w.answerShare(ctx)
	perLine := time.Since(began)/time.Duration(len(w.share.lines)) + 1
	w.shareSize = max(1, min(int(usualShareTime/perLine), 2*w.shareSize, largestShare))
	return true
}

func (w *worker) edit(ctx context.Context) {
	if w.results.awaitTurn(w.share.turn) != nil {
		return
	}
	w.answerShare(ctx)
	if w.AfterEdit != nil {
		w.AfterEdit()
	}
}

// answerShare ignores failures to write, which reach Run through the sequencer.
func (w *worker) answerShare(ctx context.Context) {
	for i := range w.share.lines {
		l := &w.share.lines[i]
		err := w.parse(l)
		if err == nil {
			err = w.Session.Answer(ctx, &w.request, &w.scratch, func(a answer.Answer) error {
				_ = w.encoder.Encode(w.request.ID, a)
				return nil
			})
		}
		switch {
		case err == nil:
		case ctx.Err() != nil:
			return
		default:
			w.bad.Add(1)
			_ = w.encoder.EncodeError(w.request.ID, fmt.Errorf("line %d: %w", l.number, err))
		}
	}
	_ = w.results.finish(w.share.turn, result{w.text, w.share.awaited})
	w.text = w.text[:0]
}

func (w *worker) parse(l *line) error {
	if l.tooLong {
		w.request.ID = nil
		return fmt.Errorf("it is longer than the limit of %d MiB", MaxLine>>20)
	}
	return w.request.ParseJSON(l.text, w.Base)
}

// gather keeps answers, so that workers format in parallel. When they grow too
// large it waits for its turn, and streams them.
func (w *worker) gather(part []byte) error {
	var err error
	if len(w.text) >= mostGathered {
		err = w.results.writePart(w.share.turn, w.text)
		w.text = w.text[:0]
	}
	w.text = append(w.text, part...)
	return err
}
