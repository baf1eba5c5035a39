package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"syscall"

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
