package cli

import (
	"context"
	"os"
	"os/signal"
	"time"

	"github.com/waysight/waysight/internal/atomicfile"
)

// Main runs the command that the process was started with, and returns its
// exit status. An empty version is taken from the build.
func Main(version string) int {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, stopSignals()...)
	defer signal.Stop(signals)
	ctx := untilSignal(context.Background(), signals)
	done := make(chan error, 1)
	go func() { done <- newRoot(version).ExecuteContext(ctx) }()
	select {
	case err := <-done:
		return int(report(os.Stderr, err))
	case <-ctx.Done():
	}
	// Leave time to stop in good order, but don't wait on what cannot be
	// interrupted, such as reading a terminal. Signals stay caught meanwhile,
	// since a terminal that closes sends two.
	select {
	case err := <-done:
		if err == nil {
			return 0
		}
	case <-time.After(grace):
	}
	atomicfile.Abandon()
	return int(exitInterrupted)
}
