package taut

import "image"

// box is a rectangle that holds its max, unlike an image.Rectangle, so that it is
// turned or mirrored into a frame by mapping just its two corners.
type box struct{ min, max image.Point }

func boxOf(r image.Rectangle) box { return box{r.Min, r.Max.Sub(image.Pt(1, 1))} }

func (b box) with(p image.Point) box {
	return box{image.Pt(min(b.min.X, p.X), min(b.min.Y, p.Y)), image.Pt(max(b.max.X, p.X), max(b.max.Y, p.Y))}
}

// gap returns how far p is from b along each axis.
func (b box) gap(p image.Point) image.Point {
	return image.Pt(max(b.min.X-p.X, p.X-b.max.X, 0), max(b.min.Y-p.Y, p.Y-b.max.Y, 0))
}
