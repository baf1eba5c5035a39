package taut

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/route/internal/search"
)

// goals is where a line may end.
type goals struct {
	bounds box
	rows   [8]struct{ first, last int } // of those bounds in each frame, from 0,0
	boxes  []box                        // a few that hold them all, for the estimate
	points []image.Point
	marks  [4][]uint64 // laid out as the planes are, if there are several points
}

// splits is how often the bounds of many goals are halved.
const splits = 3

func (g *goals) set(p *Planes, job *search.Job, blind bool) {
	if g.boxes, g.points = g.boxes[:0], g.points[:0]; job.Test != nil {
		g.bounds = boxOf(job.Test.Bounds)
		g.boxes = append(g.boxes, g.bounds)
	} else {
		for _, c := range job.Goals {
			g.points = append(g.points, p.table.Axial(c))
		}
		g.bounds = g.enclose(g.points, splits)
		g.toggleMarks(p)
	}
	for i := range g.rows {
		seen := p.frames[i].view(g.bounds, image.Point{})
		g.rows[i].first, g.rows[i].last = seen.min.Y, seen.max.Y
	}
	if blind {
		g.boxes = append(g.boxes[:0], boxOf(p.table.Bounds()))
	}
}

// enclose adds boxes for some points, which it reorders, and returns their bounds.
func (g *goals) enclose(points []image.Point, splits int) box {
	b := box{points[0], points[0]}
	for _, p := range points[1:] {
		b = b.with(p)
	}
	if splits == 0 || len(points) == 1 {
		g.boxes = append(g.boxes, b)
		return b
	}
	axis := image.Pt(1, 0)
	if size := b.max.Sub(b.min); size.Y > size.X {
		axis = image.Pt(0, 1)
	}
	middle, before := dot(b.min.Add(b.max), axis)/2, 0
	for i, p := range points {
		if dot(p, axis) <= middle {
			points[i], points[before], before = points[before], p, before+1
		}
	}
	g.enclose(points[:before], splits-1)
	g.enclose(points[before:], splits-1)
	return b
}

// toggleMarks sets the marks or, the second time, clears them.
func (g *goals) toggleMarks(p *Planes) {
	for i := 0; i < len(g.marks) && len(g.points) > 1; i++ {
		plane := &p.frames[2*i].plane
		if len(g.marks[i]) != len(plane.words) {
			g.marks[i] = make([]uint64, len(plane.words))
		}
		for _, point := range g.points {
			column, line := plane.locate(point)
			g.marks[i][plane.index(column, line)] ^= 1 << (column & 63)
		}
	}
}

// estimate returns a length that the line from a point to any goal has at least.
func (g *goals) estimate(from image.Point) lattice.Cost {
	least := squared(g.boxes[0].gap(from))
	for _, b := range g.boxes[1:] {
		least = min(least, squared(b.gap(from)))
	}
	return root(least)
}

// leastVia is the same for a whole line that passes through a beam's row.
func (s *Search) leastVia(f *frame, b beam) lattice.Cost {
	b.row = max(b.row, 1) // it finds nothing on row 0
	first, last, least := b.low.at(b.row), b.high.at(b.row)+1, lattice.Infinite
	for _, goals := range s.goals.boxes {
		// A goal before the row is as far as its mirror image beyond. Head straight
		// for the nearest one, or else pass the end of the beam that is on its side.
		goals = f.view(goals, s.apex.at)
		gap := goals.gap(image.Pt(0, b.row))
		nearest := image.Pt(min(max(goals.min.X, 0), goals.max.X), b.row+gap.Y)
		via := image.Pt(first, b.row)
		switch crossing := int64(nearest.X) * int64(b.row); {
		case crossing > int64(last)*int64(nearest.Y):
			via.X = last
		case crossing >= int64(first)*int64(nearest.Y):
			least = min(least, length(nearest))
			continue
		}
		least = min(least, length(via)+length(goals.gap(via)))
	}
	return s.apex.cost + least
}
