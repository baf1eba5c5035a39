package place

import (
	"image"
	"iter"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// World is the cells that some parts take, and the box around them.
type World struct {
	Bounds image.Rectangle
	parts  []image.Rectangle
}

// Add adds a part, unless the box would then be too large for a map.
func (w *World) Add(part image.Rectangle, budget *input.Budget) error {
	w.Bounds, w.parts = w.Bounds.Union(part), append(w.parts, part)
	if err := grid.CheckSize(w.Bounds.Dx(), w.Bounds.Dy()); err != nil || len(w.parts) == 1 {
		return err
	}
	return budget.Work(int64(part.Dx() * part.Dy()))
}

// Gaps yields the index, by row within Bounds, of each cell that no part takes.
func (w *World) Gaps() iter.Seq[int] {
	return func(yield func(int) bool) {
		if len(w.parts) == 1 {
			return
		}
		width := w.Bounds.Dx()
		taken := make([]bool, width*w.Bounds.Dy())
		for _, part := range w.parts {
			part = part.Sub(w.Bounds.Min)
			for y := part.Min.Y; y < part.Max.Y; y++ {
				for x := part.Min.X; x < part.Max.X; x++ {
					taken[y*width+x] = true
				}
			}
		}
		for i, isTaken := range taken {
			if !isTaken && !yield(i) {
				return
			}
		}
	}
}
