package input

import (
	"fmt"

	"github.com/waysight/waysight/grid"
)

// ErrGoals is a map with more than MaxGoals goals.
var ErrGoals = fmt.Errorf("the number of goals is %w: the limit is %d", grid.ErrTooLarge, MaxGoals)

// Budget holds a map to MaxItems and MaxWork, so that a small file cannot ask
// for much memory or time.
type Budget struct {
	items int
	work  int64
}

// Item counts one thing that is kept in memory.
func (b *Budget) Item() error {
	if b.items++; b.items > MaxItems {
		return fmt.Errorf("the number of layers, objects, points and other parts is %w: the limit is %d", grid.ErrTooLarge, MaxItems)
	}
	return nil
}

// Work counts cells that are about to be visited.
func (b *Budget) Work(cells int64) error {
	if b.work += cells; b.work > MaxWork {
		return fmt.Errorf("the area of all layers and shapes is %w: the limit is %d cells", grid.ErrTooLarge, MaxWork)
	}
	return nil
}
