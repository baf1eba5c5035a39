package moves

import (
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/store"
)

// positions returns where the unit's top left can be with all of it on the map.
func (t *Table) positions() image.Rectangle {
	return image.Rectangle{Max: image.Pt(max(t.Width-t.Size+1, 0), max(t.Height-t.Size+1, 0))}
}

// Covering returns the points of the map at which the unit would cover some of r.
func (t *Table) Covering(r image.Rectangle) image.Rectangle {
	r.Min = r.Min.Sub(image.Pt(t.Size-1, t.Size-1))
	return r.Intersect(t.Bounds())
}

// updateKinds records what the unit pays for at each position in r, and where
// it would straddle a wall.
func (t *Table) updateKinds(r image.Rectangle) {
	r = r.Intersect(t.positions())
	if t.Layout.Flat() {
		for p := range lattice.Points(r) {
			t.Kinds[t.Cell(p)] = t.world.Row(p.Y)[p.X]
		}
		return
	}
	if t.Size == 1 {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			copy(t.Kinds[t.Cell(image.Pt(r.Min.X, y)):], t.world.Row(y)[r.Min.X:r.Max.X])
		}
		return
	}
	if r.Empty() {
		return
	}
	t.findDearestKinds(r)
	if t.straddles == nil && t.world.Walls.All > 0 {
		t.straddles = make([]bool, len(t.Steps))
	}
	if t.straddles != nil {
		t.findStraddles(r)
	}
}

func (t *Table) findDearestKinds(r image.Rectangle) {
	var rank [256]uint8
	for i, kind := range t.byPrice {
		rank[kind] = uint8(i)
	}
	slideMax(t, &t.window, r, image.Pt(t.Size, t.Size),
		func(x, y int) uint8 { return rank[t.world.Cells[y*t.Width+x]] },
		func(c lattice.Cell, highest uint8) { t.Kinds[c] = t.byPrice[highest] })
}

func (t *Table) findStraddles(r image.Rectangle) {
	inTheWay := func(e store.Edge) uint8 {
		if e.Faces(store.Forward | store.Backward) {
			return 1
		}
		return 0
	}
	slideMax(t, &t.window, r, image.Pt(t.Size-1, t.Size),
		func(x, y int) uint8 { return inTheWay(t.world.West(x+1, y)) },
		func(c lattice.Cell, wall uint8) { t.straddles[c] = wall != 0 })
	slideMax(t, &t.window, r, image.Pt(t.Size, t.Size-1),
		func(x, y int) uint8 { return inTheWay(t.world.North(x, y+1)) },
		func(c lattice.Cell, wall uint8) { t.straddles[c] = t.straddles[c] || wall != 0 })
}

// slideMax gives put, for each point of r, the greatest value in the box of
// the given size that has that point at its top left. The box doubles with
// each pass, so a large unit costs little more than a small one.
func slideMax[T uint8 | Extra](t *Table, window *[]T, r image.Rectangle, box image.Point, value func(x, y int) T, put func(lattice.Cell, T)) {
	width, height := r.Dx()+box.X-1, r.Dy()+box.Y-1
	values := slices.Grow((*window)[:0], width*height)[:width*height]
	if len(values) <= 1<<16 { // keep what an edit needs, not what the whole map did
		*window = values
	}
	for y := range height {
		for x := range width {
			values[y*width+x] = value(r.Min.X+x, r.Min.Y+y)
		}
	}
	widen(values, box.X, 1)
	widen(values, box.Y, width)
	for y := range r.Dy() {
		first := t.Cell(image.Pt(r.Min.X, r.Min.Y+y))
		for x, v := range values[y*width:][:r.Dx()] {
			put(first+lattice.Cell(x), v)
		}
	}
}

// widen makes each value the greatest of n that lie stride apart.
func widen[T uint8 | Extra](values []T, n, stride int) {
	for covered := 1; covered < n; {
		more := min(covered, n-covered)
		for i, v := range values[more*stride:] {
			values[i] = max(values[i], v)
		}
		covered += more
	}
}
