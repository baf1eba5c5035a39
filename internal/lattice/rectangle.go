package lattice

import (
	"image"
	"iter"
)

// Closest returns the cell of r that is closest to p in both column and row.
func Closest(p image.Point, r image.Rectangle) image.Point {
	return image.Pt(min(max(p.X, r.Min.X), r.Max.X-1), min(max(p.Y, r.Min.Y), r.Max.Y-1))
}

// Square returns the cells of a square, by its top left and its side.
func Square(p image.Point, side int) image.Rectangle {
	return image.Rectangle{p, image.Pt(p.X+side, p.Y+side)}
}

// Points yields the cells of r in reading order.
func Points(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Point{x, y}) {
					return
				}
			}
		}
	}
}
