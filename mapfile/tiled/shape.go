package tiled

import (
	"image"
	"math"
	"slices"
	"strings"
)

type vector struct{ x, y float64 }

// affine takes a point to origin + x·right + y·down.
type affine struct{ right, down, origin vector }

var identity = scaling(1, 1)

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
	v = a.turn(v)
	return vector{v.x + a.origin.x, v.y + a.origin.y}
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

// slack puts a centre that lies on a shape's edge inside it, whatever the rounding.
const slack = 1e-7

// shape is a polygon, or a box whose corners are rounded off.
type shape struct {
	corners []vector
	radii   vector // of the rounding
	place   affine
}

func box(size vector) shape {
	return shape{corners: []vector{{0, 0}, {size.x, 0}, size, {0, size.y}}, place: identity}
}

// readShape returns an object's shape around its own position, if it has an area.
func (r *reader) readShape(e *element) (shape, bool) {
	if e.has("polygon") || e.has("polyline") {
		corners := r.readPoints(e, e.get("polygon")+e.get("polyline"))
		return shape{corners: corners, place: identity}, len(corners) >= 3 && (e.has("polygon") || corners[0] == corners[len(corners)-1])
	}
	size := r.vector(e, "width", "height")
	s := box(size)
	if radius := min(size.x, size.y) / 2; e.is("capsule") {
		s.radii = vector{radius, radius}
	} else if e.is("ellipse") {
		s.radii = vector{size.x / 2, size.y / 2}
	}
	return s, size.x > 0 && size.y > 0 && !e.is("point") && !e.is("text")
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

// cover calls fill for each run of cells within clip whose centres s covers,
// once toCells has taken it to where a cell is 1×1.
func (r *reader) cover(e *element, s shape, toCells affine, clip image.Rectangle, fill func(y, from, to int)) {
	const shapeCost = 16 // as many cells take as long as setting out does
	place := s.place.then(toCells)
	corners := make([]vector, len(s.corners))
	low, high := vector{math.Inf(1), math.Inf(1)}, vector{math.Inf(-1), math.Inf(-1)}
	for i, corner := range s.corners {
		p := place.apply(corner)
		corners[i], low, high = p, vector{min(low.x, p.x), min(low.y, p.y)}, vector{max(high.x, p.x), max(high.y, p.y)}
	}
	top, bottom := centresWithin(low.y, high.y, clip.Min.Y, clip.Max.Y)
	left, right := centresWithin(low.x, high.x, clip.Min.X, clip.Max.X)
	if !r.check(e, r.budget.Work(int64(bottom-top+shapeCost)*int64(len(corners))+int64(bottom-top)*int64(right-left))) {
		return
	}
	back := place.inverse()
	var crossings []float64
	for y := top; y < bottom; y++ {
		if s.radii != (vector{}) {
			s.coverRounded(back, y, left, right, fill)
			continue
		}
		// A hair above and a hair below, to take in edges that run along the centres.
		for _, hair := range [...]float64{-slack / 64, slack / 64} {
			crossings = cross(crossings[:0], corners, float64(y)+0.5+hair)
			for pair := range slices.Chunk(crossings, 2) {
				if from, to := centresWithin(pair[0], pair[len(pair)-1], left, right); from < to {
					fill(y, from, to)
				}
			}
		}
	}
}

// centresWithin returns those of the cells from first up to end whose centres
// lie from low to high.
func centresWithin(low, high float64, first, end int) (from, to int) {
	low, high = max(math.Ceil(low-0.5-slack), float64(first)), min(math.Floor(high-0.5+slack)+1, float64(end))
	if !(low < high) {
		return first, first
	}
	return int(low), int(high)
}

// cross appends, in order, where a polygon's edges cross a horizontal line.
func cross(crossings []float64, corners []vector, y float64) []float64 {
	a := corners[len(corners)-1]
	for _, b := range corners {
		if (a.y < y) != (b.y < y) {
			crossings = append(crossings, a.x+(y-a.y)/(b.y-a.y)*(b.x-a.x))
		}
		a = b
	}
	slices.Sort(crossings)
	return crossings
}

// coverRounded relies on the shape being convex: in a row it covers one run.
func (s shape) coverRounded(back affine, y, left, right int, fill func(y, from, to int)) {
	size := s.corners[2]
	covers := func(x int) bool {
		p := back.apply(vector{float64(x) + 0.5, float64(y) + 0.5})
		dx := max(0, s.radii.x-p.x, p.x-size.x+s.radii.x) / s.radii.x
		dy := max(0, s.radii.y-p.y, p.y-size.y+s.radii.y) / s.radii.y
		return dx*dx+dy*dy <= 1+slack
	}
	for left < right && !covers(left) {
		left++
	}
	for left < right && !covers(right-1) {
		right--
	}
	if left < right {
		fill(y, left, right)
	}
}
