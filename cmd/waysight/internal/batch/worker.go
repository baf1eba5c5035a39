package batch

import (
	"context"
	"fmt"
	"time"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/answer"
)

const (
	usualShareTime = 200 * time.Microsecond
	largestShare   = 64      // lines
	mostGathered   = 8 << 20 // bytes of answers that a worker holds before it waits for its turn
)

var errLongLine = fmt.Errorf("it is longer than the limit of %d MiB, and so %w", MaxLine>>20, grid.ErrTooLarge)

type worker struct {
	*run
	share     share
	shareSize int           // how many lines to take next
	queryTime time.Duration // what a query took lately

	parsed  [largestShare]parsedLine // the share's lines
	scratch answer.Scratch
	encoder answer.Encoder
	text    []byte // the share's answers, until they are handed on
}

type parsedLine struct {
	request answer.Request
	err     error
}

func (p *parsedLine) isEdit() bool { return p.err == nil && p.request.Op.IsEdit() }

func (r *run) work(ctx context.Context) {
	w := &worker{run: r, shareSize: 1}
	w.encoder.Write = w.gather
	for ctx.Err() == nil && w.answerNext(ctx) {
	}
}

// answerNext reports whether to go on. It ignores failures to write, which reach
// Run through the sequencer.
func (w *worker) answerNext(ctx context.Context) bool {
	w.input.Lock()
	more := w.lines.take(&w.share, w.shareSize)
	w.input.Unlock()
	if !more {
		return false
	}
	edits := w.parseShare()
	queries := len(w.share.lines) - edits
	select {
	case <-w.share.earlierEdits:
	case <-ctx.Done():
		return false
	}
	began := time.Now()
	if !w.answerShare(ctx, edits) {
		return false
	}
	_ = w.results.finish(w.share.turn, result{w.text, w.share.awaited})
	w.text = w.text[:0]
	// A run of edits is quick, but says nothing of the queries after it.
	if queries > 0 {
		w.queryTime = time.Since(began) / time.Duration(queries)
	}
	w.shareSize = max(1, min(int(usualShareTime/(w.queryTime+1)), 2*w.shareSize, largestShare))
	return true
}

// parseShare returns how many of the lines are edits.
func (w *worker) parseShare() (edits int) {
	for i, l := range w.share.lines {
		p := &w.parsed[i]
		if l.tooLong {
			p.request.ID, p.err = nil, errLongLine
		} else if p.err = p.request.ParseJSON(l.text, w.Base); p.isEdit() {
			edits++
		}
	}
	return edits
}

// answerShare lets later shares begin as soon as its edits are made. It reports
// whether it got to the end.
func (w *worker) answerShare(ctx context.Context, edits int) bool {
	i := 0
	for ; edits > 0; i++ {
		if w.parsed[i].isEdit() {
			if edits--; w.results.awaitTurn(w.share.turn) != nil {
				return false
			}
		}
		if !w.answerLine(ctx, i) {
			return false
		}
	}
	close(w.share.ownEdits)
	for ; i < len(w.share.lines); i++ {
		if !w.answerLine(ctx, i) {
			return false
		}
	}
	return true
}

// answerLine reports false if ctx ended before there was an answer.
func (w *worker) answerLine(ctx context.Context, i int) bool {
	r, err := &w.parsed[i].request, w.parsed[i].err
	if err == nil {
		err = w.Session.Answer(ctx, r, &w.scratch, func(a answer.Answer) error {
			_ = w.encoder.Encode(r.ID, a)
			return nil
		})
	}
	switch {
	case err == nil:
	case ctx.Err() != nil:
		return false
	default:
		w.bad.Add(1)
		_ = w.encoder.EncodeError(r.ID, fmt.Errorf("line %d: %w", w.share.lines[i].number, err))
	}
	return true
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
