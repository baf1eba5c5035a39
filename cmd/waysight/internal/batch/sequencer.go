package batch

import (
	"bufio"
	"errors"
	"io"
	"sync"
	"time"
)

const (
	mostHeld      = 512      // results that wait for an earlier one
	mostHeldBytes = 32 << 20 // and their size
	largestReused = 32 << 10 // of their buffers
	flushDelay    = time.Millisecond
)

var errClosed = errors.New("the batch has ended")

type result struct {
	text  []byte
	flush bool
}

// A sequencer writes results in the order of their turns, whatever order they
// come in. A worker that is too far ahead waits.
type sequencer struct {
	mu       sync.Mutex
	advanced sync.Cond
	next     int64

	held      [mostHeld]result // by turn; a result is never empty
	heldBytes int

	out      *bufio.Writer
	flushDue bool
	err      error
	fail     func(error)
}

func newSequencer(out io.Writer, fail func(error)) *sequencer {
	s := &sequencer{out: bufio.NewWriterSize(out, 64<<10), fail: fail}
	s.advanced.L = &s.mu
	return s
}

// awaitTurn returns once every earlier result has been written.
func (s *sequencer) awaitTurn(turn int64) error { return s.writePart(turn, nil) }

// writePart writes the start of a result, when it is its turn.
func (s *sequencer) writePart(turn int64, text []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.next != turn && s.err == nil {
		s.advanced.Wait()
	}
	s.write(text)
	return s.err
}

// finish takes the rest of a result. It doesn't keep r.text.
func (s *sequencer) finish(turn int64, r result) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.next != turn && s.err == nil {
		if turn-s.next < mostHeld && s.heldBytes+len(r.text) <= mostHeldBytes {
			slot := &s.held[turn%mostHeld]
			slot.text, slot.flush = append(slot.text, r.text...), r.flush
			s.heldBytes += len(r.text)
			return nil
		}
		s.advanced.Wait()
	}
	s.write(r.text)
	s.next++
	if s.release() || r.flush {
		s.flush()
	} else if !s.flushDue {
		s.flushDue = true
		time.AfterFunc(flushDelay, s.flushLate)
	}
	s.advanced.Broadcast()
	return s.err
}

// release writes the held results whose turn has come, and reports whether
// one of them wants a flush.
func (s *sequencer) release() (flush bool) {
	for ; len(s.held[s.next%mostHeld].text) > 0; s.next++ {
		slot := &s.held[s.next%mostHeld]
		s.write(slot.text)
		s.heldBytes -= len(slot.text)
		flush = flush || slot.flush
		if slot.text = slot.text[:0]; cap(slot.text) > largestReused {
			slot.text = nil
		}
	}
	return flush
}

// flushLate keeps a slow line from holding back the answers before it.
func (s *sequencer) flushLate() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.flushDue = false
	s.flush()
}

// close flushes, and lets nothing more be written.
func (s *sequencer) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.flush()
	s.err = errClosed
	s.advanced.Broadcast()
}

func (s *sequencer) write(text []byte) {
	if s.err == nil {
		_, err := s.out.Write(text)
		s.check(err)
	}
}

func (s *sequencer) flush() {
	if s.err == nil {
		s.check(s.out.Flush())
	}
}

func (s *sequencer) check(err error) {
	if err != nil {
		s.err = err
		s.fail(err)
		s.advanced.Broadcast()
	}
}
