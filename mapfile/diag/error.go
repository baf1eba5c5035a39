// Package diag holds what the readers of every format have to say about a
// file: where it is wrong, and what else is in it.
package diag

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/waysight/waysight/internal/wording"
)

// Causes to look for with [errors.Is]. A file past a limit gives
// grid.ErrTooLarge, and a missing one fs.ErrNotExist.
var (
	// ErrUnsupported is a sound file that uses something the reader lacks.
	ErrUnsupported = errors.New("not supported")
	// ErrNeedsOption is a sound file that can be read once an option says how.
	// The reader's [Report] then lists what there is to choose from.
	ErrNeedsOption = errors.New("needs an option")
)

// Error says why a file could not be read, and where.
type Error struct {
	File string
	// Both count from 1, the column in characters. They are 0 if the mistake
	// has no one place.
	Line, Column int
	Err          error
}

// Error returns "file:line:column: what", with control characters escaped.
func (e *Error) Error() string {
	place := e.File
	if e.Line > 0 {
		place += ":" + strconv.Itoa(e.Line)
	}
	if e.Column > 0 {
		place += ":" + strconv.Itoa(e.Column)
	}
	return wording.Printable(strings.TrimPrefix(fmt.Sprintf("%s: %v", place, e.Err), ": "))
}

func (e *Error) Unwrap() error { return e.Err }
