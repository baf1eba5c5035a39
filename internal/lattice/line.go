package lattice

import "image"

// Line is a path as its two ends and the cells where it turns. Consecutive
// points share a row, a column or a diagonal.
type Line []image.Point

// To returns l continued straight or diagonally to p.
func (l Line) To(p image.Point) Line {
	n := len(l)
	switch {
	case n > 0 && l[n-1] == p:
		return l
	case n > 1 && Toward(l[n-1].Sub(l[n-2])) == Toward(p.Sub(l[n-1])):
		l[n-1] = p
		return l
	}
	return append(l, p)
}

// Span returns the number of steps in a straight or diagonal line from a to b.
func Span(a, b image.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }
