package sight

import (
	"context"
	"image"
	"math"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"
)

// eyes is the watcher for guards that look everywhere.
type eyes struct {
	*board
	radius2 int64
	view    View
}

func (e *eyes) cover(ctx context.Context, guards ...image.Point) error {
	for _, p := range guards {
		if err := ctx.Err(); err != nil {
			return err
		}
		e.geometry.look(p, e.radius2, &e.view)
		for at, seen := range e.view.words {
			i := e.index(at)
			safe := e.safe.word(i)
			e.safeCount -= bits.OnesCount64(safe & seen)
			e.safe.setWord(i, safe&^seen)
		}
	}
	return nil
}

func (e *eyes) gain(p image.Point) int32 {
	e.geometry.look(p, e.radius2, &e.view)
	n := 0
	for at, seen := range e.view.words {
		n += bits.OnesCount64(e.safe.word(e.index(at)) & seen)
	}
	return int32(n)
}

// patience is endless, as a survey is no cheaper than the gains in it.
func (e *eyes) patience() int { return math.MaxInt }

// survey shares out the cells in reading order. Once a post gains all that any
// could, no later one can be the next move, and that ceiling is bound enough.
func (e *eyes) survey(ctx context.Context, gains []int32) error {
	const share = 64
	var (
		next    atomic.Int64
		reached atomic.Bool
		workers sync.WaitGroup
	)
	ceiling := int32(e.geometry.area(e.radius2, e.safeCount))
	for range min(runtime.GOMAXPROCS(0), len(gains)/share+1) {
		workers.Go(func() {
			own := eyes{board: e.board, radius2: e.radius2}
			for ctx.Err() == nil {
				first := int(next.Add(share)) - share
				if first >= len(gains) {
					return
				}
				for cell := first; cell < min(first+share, len(gains)); cell++ {
					switch p := image.Pt(cell%e.width, cell/e.width); {
					case !e.safe.has(e.index(p)):
						gains[cell] = 0
					case reached.Load():
						gains[cell] = ceiling
					default:
						if gains[cell] = own.gain(p); gains[cell] == ceiling {
							reached.Store(true)
						}
					}
				}
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}
