package render

import (
	"image"
	"math"
)

// A canvas is what a picture is painted on. It measures in pixels.
type canvas interface {
	// cells lays img over an area, a pixel of img becoming a sharp rectangle.
	cells(img *image.RGBA, origin vec, pixelSize int)
	// lines strokes each list of points, with round ends. One point is a dot.
	lines(lines [][]vec, width float64, c rgb)
	polygons(polygons [][]vec, c rgb)
	// text writes from a point on the baseline, at fontSize.
	text(at vec, s string, c rgb)
}

const fontSize = 15

type vec struct{ x, y float64 }

func vecOf(p image.Point) vec { return vec{float64(p.X), float64(p.Y)} }

func (v vec) plus(w vec) vec      { return vec{v.x + w.x, v.y + w.y} }
func (v vec) minus(w vec) vec     { return vec{v.x - w.x, v.y - w.y} }
func (v vec) times(k float64) vec { return vec{v.x * k, v.y * k} }

// turned returns v after a quarter turn.
func (v vec) turned() vec { return vec{-v.y, v.x} }

// toward returns the point at a fraction of the way from v to w.
func (v vec) toward(w vec, fraction float64) vec { return v.plus(w.minus(v).times(fraction)) }

func (v vec) length() float64 { return math.Hypot(v.x, v.y) }

// unit returns v scaled to length 1, or east if v has no length.
func (v vec) unit() vec {
	if length := v.length(); length > 0 {
		return v.times(1 / length)
	}
	return vec{1, 0}
}

func box(corner, size vec) []vec {
	return []vec{corner, corner.plus(vec{size.x, 0}), corner.plus(size), corner.plus(vec{0, size.y})}
}

// closed returns the line that goes round a polygon.
func closed(polygon []vec) []vec { return append(polygon, polygon[0]) }

// around returns the square with one corner at centre+spoke.
func around(centre, spoke vec) []vec {
	return []vec{centre.plus(spoke), centre.plus(spoke.turned()), centre.minus(spoke), centre.minus(spoke.turned())}
}

// arrowhead returns the triangle that stands on base and reaches base+reach.
func arrowhead(base, reach vec) []vec {
	side := reach.turned().times(0.8)
	return []vec{base.plus(reach), base.plus(side), base.minus(side)}
}
