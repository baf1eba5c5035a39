package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/waysight/waysight/internal/atomicfile"
	"github.com/waysight/waysight/internal/wording"
)

// An exitStatus is an error that ends the command with no message.
type exitStatus int

const (
	exitNoPath      exitStatus = 1
	exitBadInput    exitStatus = 2
	exitGaveUp      exitStatus = 3
	exitInterrupted exitStatus = 130 // as a shell reports SIGINT
	exitClosedPipe  exitStatus = 141 // and SIGPIPE
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

const grace = 500 * time.Millisecond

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

func stopSignals() []os.Signal {
	const hangUp = syscall.Signal(1) // SIGHUP, which has no name in WebAssembly
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(hangUp) { // as it is under nohup
		signals = append(signals, hangUp)
	}
	return signals
}

// report prints what a command's error has to say, and returns its status.
func report(stderr io.Writer, err error) exitStatus {
	status, quiet := errors.AsType[exitStatus](err)
	switch {
	case err == nil || quiet:
		return status
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case isClosedPipe(err):
		return exitClosedPipe
	}
	say(stderr, "%s", wording.ForCommand(err))
	return exitBadInput
}

func isClosedPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = 109, 232
	errno, _ := errors.AsType[syscall.Errno](err)
	return errno == syscall.EPIPE || runtime.GOOS == "windows" && (errno == windowsBrokenPipe || errno == windowsNoData)
}

// say writes a message that may quote a user's text.
func say(stderr io.Writer, format string, args ...any) {
	message := strings.ReplaceAll(strings.TrimSpace(fmt.Sprintf(format, args...)), "\n\t", "\n  ")
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		lines[i] = wording.Printable(line)
	}
	fmt.Fprintf(stderr, "waysight: %s\n", strings.Join(lines, "\n"))
}
