package inflate

import (
	"image"
	"iter"
	"math"
	"math/bits"

	"github.com/waysight/waysight/grid"
)

// squaredDistances yields, for each row from top up to bottom, the squared distance
// from each cell's centre to the nearest rock, where a cell is 1 wide and aspect
// high. Those beyond reach may come out larger than they are. The slice is reused.
//
// It is the distance transform of Felzenszwalb and Huttenlocher, with each
// parabola on the line between two columns: unless the nearest point of rock
// is straight above or below, it is on such a line.
func (c *columns) squaredDistances(top, bottom int, aspect, reach float64) iter.Seq2[int, []float64] {
	return func(yield func(int, []float64) bool) {
		squares := make([]float64, c.width)
		var lower envelope
		for y := range top {
			for x := range squares {
				c.gap(x, y)
			}
		}
		for y := top; y < bottom; y++ {
			lower = lower[:0]
			left := math.Inf(1)
			for x := range squares {
				squares[x] = math.Inf(1)
				if gap := c.gap(x, y) * aspect; gap <= reach {
					squares[x] = gap * gap
				}
				lower.add(float64(x)-0.5, min(left, squares[x]))
				left = squares[x]
			}
			lower.add(float64(c.width)-0.5, left)
			if lower.lessen(squares); !yield(y, squares) {
				return
			}
		}
	}
}

// columns finds the nearest rock in each column, for one row after another.
type columns struct {
	width        int
	bands        []uint64 // bit y%64 of bands[y/64*width+x] is set for rock
	above, below []int    // the rows of the last rock and of the next
}

const none = 1 << 30

func newColumns(size image.Point, isRock [grid.MaxTerrains]bool, row func(y int) []uint8) *columns {
	w := size.X
	c := &columns{w, make([]uint64, (size.Y+63)/64*w), make([]int, w), make([]int, w)}
	var bit [grid.MaxTerrains]uint64
	for kind, is := range isRock {
		if is {
			bit[kind] = 1
		}
	}
	for y := range size.Y {
		band := c.bands[y/64*w:]
		for x, kind := range row(y) {
			band[x] |= bit[kind] << (y % 64)
		}
	}
	for x := range w {
		c.above[x], c.below[x] = -none, c.next(x, 0)
	}
	return c
}

// next returns the first row from y on with rock in column x.
func (c *columns) next(x, y int) int {
	for ; y/64*c.width < len(c.bands); y = y/64*64 + 64 {
		if rest := c.bands[y/64*c.width+x] >> (y % 64); rest != 0 {
			return y + bits.TrailingZeros64(rest)
		}
	}
	return none
}

// gap returns how many cells' heights lie between a centre and its column's rock.
func (c *columns) gap(x, y int) float64 {
	if c.below[x] == y {
		c.above[x], c.below[x] = y, c.next(x, y+1)
		return 0
	}
	if c.above[x] == -none && c.below[x] == none {
		return math.Inf(1)
	}
	return float64(min(y-c.above[x], c.below[x]-y)) - 0.5
}

// envelope is the parabolas that are lowest somewhere, from left to right.
type envelope []parabola

type parabola struct {
	x, height float64
	from      float64 // where it becomes the lowest
}

func (e *envelope) add(x, height float64) {
	if math.IsInf(height, 1) {
		return
	}
	p := parabola{x, height, math.Inf(-1)}
	for len(*e) > 0 {
		last := (*e)[len(*e)-1]
		if crossing := ((height-last.height)/(x-last.x) + x + last.x) / 2; crossing > last.from {
			p.from = crossing
			break
		}
		*e = (*e)[:len(*e)-1]
	}
	*e = append(*e, p)
}

// lessen lowers each square to the envelope.
func (e envelope) lessen(squares []float64) {
	for i := 0; i < len(squares) && len(e) > 0; i++ {
		x := float64(i)
		for len(e) > 1 && e[1].from <= x {
			e = e[1:]
		}
		// The conversion forbids a fused multiply-add, so every platform agrees.
		squares[i] = min(squares[i], float64((x-e[0].x)*(x-e[0].x))+e[0].height)
	}
}
