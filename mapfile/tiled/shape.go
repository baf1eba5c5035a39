package tiled

import (
	"image"
	"math"
	"strings"

	"github.com/waysight/waysight/grid"
)

// shape is a polygon, a line, or a box whose corners may be rounded off.
type shape struct {
	form    form
	corners []vector // at least one
	radii   vector   // of the rounding
	place   affine
}

type form uint8

const (
	area  form = iota
	line       // it has no inside, but can be a thin wall
	label      // a point or text, which blocks nothing
)

func box(size vector) shape {
	return shape{corners: []vector{{0, 0}, {size.x, 0}, size, {0, size.y}}, place: identity}
}

// shapeAttrs are those that say what form an object has, if it is no rectangle.
var shapeAttrs = set("capsule ellipse point polygon polyline text")

// readShape returns an object's shape around its own position.
func (r *reader) readShape(e *element) shape {
	if corners := r.readPoints(e, e.get("polygon")+" "+e.get("polyline")); corners != nil {
		s := shape{corners: corners, place: identity}
		if len(corners) == 1 {
			s.form = label
		} else if len(corners) == 2 || !e.has("polygon") && corners[0] != corners[len(corners)-1] {
			s.form = line
		}
		return s
	}
	size := r.vector(e, "width", "height")
	if e.is("point") || e.has("polygon") || e.has("polyline") {
		size = vector{}
	}
	// A box may reach left or up from its position.
	s := box(vector{math.Abs(size.x), math.Abs(size.y)})
	s.place, size = shift(min(size.x, 0), min(size.y, 0)), s.corners[2]
	switch radius := min(size.x, size.y) / 2; {
	case size == vector{} || e.is("text"):
		s.form = label
	case radius == 0:
		s.form, s.corners = line, []vector{{}, size}
	case e.is("capsule"):
		s.radii = vector{radius, radius}
	case e.is("ellipse"):
		s.radii = vector{size.x / 2, size.y / 2}
	}
	return s
}

func (r *reader) readPoints(e *element, list string) (points []vector) {
	for point := range strings.FieldsSeq(list) {
		x, y, _ := strings.Cut(point, ",")
		if points = append(points, vector{r.parseNumber(e, "a point's x", x), r.parseNumber(e, "a point's y", y)}); !r.check(e, r.budget.Item()) {
			break
		}
	}
	return points
}

// outline returns the shape's corners after a map, and the box around them.
func (s shape) outline(a affine) (corners []vector, low, high vector) {
	a = s.place.then(a)
	corners = make([]vector, len(s.corners))
	low, high = vector{math.Inf(1), math.Inf(1)}, vector{math.Inf(-1), math.Inf(-1)}
	for i, corner := range s.corners {
		p := a.apply(corner)
		corners[i], low, high = p, vector{min(low.x, p.x), min(low.y, p.y)}, vector{max(high.x, p.x), max(high.y, p.y)}
	}
	return corners, low, high
}

// A surface takes the effects of solid shapes, in axial coordinates.
type surface interface {
	// fill makes rock of the cells in a row, from one up to another.
	fill(y, from, to int)
	// cut walls off the side of a cell that an [axis] names.
	cut(cell image.Point, side grid.Dir)
}

// block puts a solid shape on the part of a surface within clip, once toCells
// has taken it to axial coordinates, where a cell is 1×1.
func (r *reader) block(e *element, s shape, toCells affine, clip *region, on surface) {
	if s.form == area {
		r.cover(e, s, toCells, clip, on)
	}
	if !r.opts.NoThinWalls {
		r.trace(e, s, toCells, clip, on)
	}
}
