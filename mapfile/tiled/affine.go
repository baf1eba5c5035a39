package tiled

import (
	"image"
	"math"
)

type vector struct{ x, y float64 }

func vectorOf(p image.Point) vector { return vector{float64(p.X), float64(p.Y)} }

func (v vector) plus(w vector) vector { return vector{v.x + w.x, v.y + w.y} }

func (v vector) minus(w vector) vector { return vector{v.x - w.x, v.y - w.y} }

// affine takes a point to origin + x·right + y·down.
type affine struct{ right, down, origin vector }

var (
	identity      = scaling(1, 1)
	transposition = affine{right: vector{0, 1}, down: vector{1, 0}}
)

func scaling(x, y float64) affine { return affine{right: vector{x, 0}, down: vector{0, y}} }

func shift(x, y float64) affine { return affine{vector{1, 0}, vector{0, 1}, vector{x, y}} }

// rotation turns clockwise on the screen.
func rotation(degrees float64) affine {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return affine{right: vector{cos, sin}, down: vector{-sin, cos}}
}

func (a affine) turn(v vector) vector {
	return vector{v.x*a.right.x + v.y*a.down.x, v.x*a.right.y + v.y*a.down.y}
}

func (a affine) apply(v vector) vector {
	return a.turn(v).plus(a.origin)
}

// then returns what does a first and b second.
func (a affine) then(b affine) affine {
	return affine{b.turn(a.right), b.turn(a.down), b.apply(a.origin)}
}

func (a affine) inverse() affine {
	det := a.right.x*a.down.y - a.down.x*a.right.y
	return shift(-a.origin.x, -a.origin.y).then(affine{
		right: vector{a.down.y / det, -a.right.y / det}, down: vector{-a.down.x / det, a.right.x / det},
	})
}
