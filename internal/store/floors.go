package store

import (
	"image"
	"sort"
)

// FloorOf returns the number of the last floor that begins at or above row y. It
// is 0 on a map with no floors.
func (w *World) FloorOf(y int) int {
	return max(sort.Search(len(w.Floors), func(i int) bool { return w.Floors[i].Min.Y > y })-1, 0)
}

// FloorBounds returns the rectangle of that floor, or of a map that has none.
func (w *World) FloorBounds(y int) image.Rectangle {
	if w.Floors == nil {
		return image.Rect(0, 0, w.Width, w.Height)
	}
	return w.Floors[w.FloorOf(y)]
}

// AppendParts appends the part of r that lies on each floor, or on a map that has none.
func (w *World) AppendParts(parts []image.Rectangle, r image.Rectangle) []image.Rectangle {
	floors := w.Floors
	if floors == nil {
		floors = []image.Rectangle{w.FloorBounds(0)}
	}
	for i, last := w.FloorOf(r.Min.Y), w.FloorOf(r.Max.Y-1); i <= last; i++ {
		if r.Overlaps(floors[i]) {
			parts = append(parts, r.Intersect(floors[i]))
		}
	}
	return parts
}

// IsGap reports whether a kind is that of the cells between and beside floors.
func (w *World) IsGap(kind uint8) bool { return w.Floors != nil && kind == w.Gap }

// Holds reports whether p is on the map, and on one of its floors if it has any.
func (w *World) Holds(p image.Point) bool {
	return w.Contains(p) && (w.Floors == nil || w.Cells[p.Y*w.Width+p.X] != w.Gap)
}
