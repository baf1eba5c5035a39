package tiled

import (
	"math"
	"slices"
)

// slack puts a centre that lies on a shape's edge inside it, whatever the rounding.
const slack = 1e-7

// cover fills the cells whose centres a shape covers.
func (r *reader) cover(e *element, s shape, toCells affine, clip *region, on surface) {
	const shapeCost = 16 // as many cells take as long as setting out does
	corners, low, high := s.outline(toCells)
	box := clip.box()
	top, bottom := centresWithin(low.y, high.y, box.Min.Y, box.Max.Y)
	left, right := centresWithin(low.x, high.x, box.Min.X, box.Max.X)
	if !r.check(e, r.budget.Work(int64(bottom-top+shapeCost)*int64(len(corners))+int64(bottom-top)*int64(min(right-left, clip.rows().Dx())))) {
		return
	}
	back := s.place.then(toCells).inverse()
	var crossings []float64
	for y := top; y < bottom; y++ {
		first, end := clip.trim(y, left, right)
		if s.radii != (vector{}) {
			s.coverRounded(back, y, first, end, on)
			continue
		}
		// A hair above and a hair below, to take in edges that run along the centres.
		for _, hair := range [...]float64{-slack / 64, slack / 64} {
			crossings = cross(crossings[:0], corners, float64(y)+0.5+hair)
			for pair := range slices.Chunk(crossings, 2) {
				if from, to := centresWithin(pair[0], pair[len(pair)-1], first, end); from < to {
					on.fill(y, from, to)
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
func (s shape) coverRounded(back affine, y, left, right int, on surface) {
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
		on.fill(y, left, right)
	}
}
