package lattice

import (
	"image"
	"iter"
	"math"
)

// Line is a path as its two ends and the cells where it turns, in axial coordinates.
// Consecutive points share a row, a column or a diagonal, unless it is a line at any
// angle, which has no Legs. Between the two ends of a link stands Hop.
type Line []image.Point

// Hop is no cell.
var Hop = image.Point{math.MinInt32, math.MinInt32}

// To returns l continued to p, with no turn if it goes straight on.
func (l Line) To(p image.Point) Line {
	n := len(l)
	switch {
	case n > 0 && l[n-1] == p:
		return l
	case n > 1 && min(l[n-2].Y, l[n-1].Y, p.Y) != Hop.Y && parallel(l[n-1].Sub(l[n-2]), p.Sub(l[n-1])):
		l[n-1] = p
		return l
	}
	return append(l, p)
}

func parallel(a, b image.Point) bool { return a.X*b.Y == a.Y*b.X && Toward(a) == Toward(b) }

// Leg is a part of a Line.
type Leg struct {
	From, To image.Point
	Dir      Dir // of all its steps, or ByLink
}

// Steps returns how many steps there are in l.
func (l Leg) Steps() int {
	if l.Dir == ByLink {
		return 1
	}
	return Span(l.From, l.To)
}

// Delta returns what each of them adds.
func (l Leg) Delta() image.Point {
	if l.Dir == ByLink {
		return l.To.Sub(l.From)
	}
	return l.Dir.Delta()
}

// Legs yields the straight parts of l and its links.
func (l Line) Legs() iter.Seq[Leg] {
	return func(yield func(Leg) bool) {
		for i := 1; i < len(l); i++ {
			leg := Leg{l[i-1], l[i], Toward(l[i].Sub(l[i-1]))}
			if leg.To == Hop {
				i++
				leg.To, leg.Dir = l[i], ByLink
			}
			if leg.Dir != None && !yield(leg) {
				return
			}
		}
	}
}

// Span returns the number of steps in a straight or diagonal line from a to b.
func Span(a, b image.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }
