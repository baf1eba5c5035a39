package cli

import (
	"context"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"
)

// grace is how long a command has to stop after a signal.
const grace = 500 * time.Millisecond

func stopSignals() []os.Signal {
	const hangUp = syscall.Signal(1) // SIGHUP, which has no name in WebAssembly
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(hangUp) { // as it is under nohup
		signals = append(signals, hangUp)
	}
	return signals
}

// A divert holds what Ctrl-C does in place of ending the command, if anything.
type divert = atomic.Pointer[context.CancelFunc]

type divertKey struct{}

// untilSignal returns a context that ends at the first signal that is not diverted.
func untilSignal(ctx context.Context, signals <-chan os.Signal) context.Context {
	diverted := new(divert)
	ctx, end := context.WithCancel(context.WithValue(ctx, divertKey{}, diverted))
	go func() {
		defer end()
		var last time.Time
		for s := range signals {
			switch instead := diverted.Swap(nil); {
			case s == os.Interrupt && instead != nil:
				(*instead)()
				last = time.Now()
			case s == os.Interrupt && time.Since(last) < grace: // timeout(1) sends each signal twice
			default:
				return
			}
		}
	}()
	return ctx
}

// divertInterrupt has the next Ctrl-C call instead, and leave the command running.
// With nil it ends the command again.
func divertInterrupt(ctx context.Context, instead *context.CancelFunc) {
	if diverted, ok := ctx.Value(divertKey{}).(*divert); ok {
		diverted.Store(instead)
	}
}
