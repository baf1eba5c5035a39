package input

import (
	"fmt"
	"strings"

	"github.com/waysight/waysight/grid"
)

// ErrGoals is a map with more than MaxGoals goals.
var ErrGoals = fmt.Errorf("the number of goals is %w: the limit is %d", grid.ErrTooLarge, MaxGoals)

// Budget holds a map to MaxItems and MaxWork, so that a small file cannot ask
// for much memory or time.
type Budget struct {
	items               int
	work, bytes, copied int64
	// Floors counts those that wait to be joined, in native files at every depth.
	Floors Floors
}

// Item counts one thing that is kept in memory.
func (b *Budget) Item() error {
	if b.items++; b.items > MaxItems {
		return fmt.Errorf("the number of layers, objects, points and other parts is %w: the limit is %d", grid.ErrTooLarge, MaxItems)
	}
	return nil
}

// Bytes counts a file that the map refers to, and that stays in memory.
func (b *Budget) Bytes(n int) error {
	if b.bytes += int64(n); b.bytes > MaxFileSize {
		return fmt.Errorf("the size of all files that the map refers to is %w: the limit is %d MiB", grid.ErrTooLarge, MaxFileSize>>20)
	}
	return nil
}

// Copy counts bytes that are made from fewer in the file, such as the
// properties that many objects inherit.
func (b *Budget) Copy(n int64) error {
	if b.copied += n; b.copied > MaxCopied {
		return fmt.Errorf("the text of the objects' properties, with all that they inherit, is %w: the limit is %d MiB", grid.ErrTooLarge, MaxCopied>>20)
	}
	return nil
}

// JSON counts a value that is about to be decoded whole, where each element
// takes many times the memory of its text.
func (b *Budget) JSON(text string) error {
	const element = 64
	return b.Copy(int64(len(text)) + element*int64(strings.Count(text, ",")+strings.Count(text, "{")+strings.Count(text, "[")))
}

// Work counts cells that are about to be visited.
func (b *Budget) Work(cells int64) error {
	if b.work += cells; b.work > MaxWork {
		return fmt.Errorf("the area of all layers and shapes is %w: the limit is %d cells", grid.ErrTooLarge, MaxWork)
	}
	return nil
}
