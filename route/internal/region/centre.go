package region

import (
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// Centre returns the cell of the largest region that is closest to that
// region's centre of mass. It reports false if no step is legal anywhere.
func (m *Map) Centre() (lattice.Cell, bool) {
	l, t := m.current.Load(), m.table
	sizes := make([]int64, len(l.merged))
	for c := range l.of {
		sizes[l.at(lattice.Cell(c))]++
	}
	sizes[alone] = 0
	size := slices.Max(sizes)
	if size == 0 {
		return 0, false
	}
	largest := label(slices.Index(sizes, size))
	each := func(visit func(image.Point)) {
		for c := range lattice.Cell(len(l.of)) {
			if l.at(c) == largest {
				visit(t.Point(c))
			}
		}
	}
	var sumX, sumY int64
	each(func(p image.Point) { sumX, sumY = sumX+int64(p.X), sumY+int64(p.Y) })
	centre, nearest, closest := image.Pt(int(sumX/size), int(sumY/size)), image.Point{}, t.Width+t.Height
	each(func(p image.Point) {
		if d := lattice.Span(p, centre); d < closest {
			nearest, closest = p, d
		}
	})
	return t.Cell(nearest), true
}
