package graph

import "image"

// window has a T for each tile of a rectangle, which grows as a search spreads. It may reach
// one tile past the map.
type window[T any] struct {
	x, y, width, height int32
	tiles               []T // by row
}

// index returns where a tile is, or -1.
func (w *window[T]) index(x, y int32) int32 {
	if x, y = x-w.x, y-w.y; uint32(x) < uint32(w.width) && uint32(y) < uint32(w.height) {
		return y*w.width + x
	}
	return -1
}

// surrounds reports whether w has a tile and those beside it.
func (w *window[T]) surrounds(x, y int32) bool {
	return uint32(x-w.x-1) < uint32(w.width-2) && uint32(y-w.y-1) < uint32(w.height-2)
}

// reset has w surround the tiles between two nodes, all zero.
func (w *window[T]) reset(g *Graph, a, b Node) {
	p, q := g.Point(a).Div(8), g.Point(b).Div(8)
	r := image.Rect(p.X, p.Y, q.X, q.Y)
	w.place(image.Rect(r.Min.X-1, r.Min.Y-1, r.Max.X+2, r.Max.Y+2))
}

func (w *window[T]) place(r image.Rectangle) {
	w.x, w.y, w.width, w.height = int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy())
	w.tiles = make([]T, r.Dx()*r.Dy())
}

// grow has w surround a tile of the map, with room to spare on that side.
func (w *window[T]) grow(g *Graph, x, y int32) {
	old := *w
	widen := func(low, size, at int32, limit int) (from, to int) {
		from, to = int(low), int(low+size)
		if spare := 3 + int(size)/2; at <= low {
			from = max(int(at)-spare, -1)
		} else if at >= low+size-1 {
			to = min(int(at)+1+spare, limit+1)
		}
		return from, to
	}
	var r image.Rectangle
	r.Min.X, r.Max.X = widen(w.x, w.width, x, g.tiles.X)
	r.Min.Y, r.Max.Y = widen(w.y, w.height, y, g.tiles.Y)
	w.place(r)
	for row := range old.height {
		copy(w.tiles[w.index(old.x, old.y+row):], old.tiles[row*old.width:][:old.width])
	}
}
