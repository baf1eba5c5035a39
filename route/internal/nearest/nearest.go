// Package nearest finds the cells that are closest, as the crow flies, to any of
// some points. Its time follows the area that it covers, not that times the
// number of points.
package nearest

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// Finder is the memory for one set of points at a time. All its distances are
// squared.
type Finder struct {
	bounds  image.Rectangle
	points  []image.Point // by column, then by row
	columns []column
	sites   []site
}

// Work is told how many cells a scan has just looked at, and returns false to
// end it early.
type Work func(cells int) bool

// column is the points from first to last, which share an X. The one at
// nearest is closest to the row at hand.
type column struct{ first, last, nearest int }

// site is a point as one row sees it. It is the closest from x = from up to the
// next site's from.
type site struct{ x, dy2, from int64 }

func (s site) distance(x int64) int64 { return (x-s.x)*(x-s.x) + s.dy2 }

// Aim gives f the points of at least one area, all in the bounds. It reports false
// if it ended early.
func (f *Finder) Aim(areas []image.Rectangle, bounds image.Rectangle, work Work) bool {
	f.bounds, f.points, f.columns = bounds, f.points[:0], f.columns[:0]
	for _, area := range areas {
		if cells := area.Dx() * area.Dy(); cells > 1 && !work(cells) {
			return false
		}
		for p := range lattice.Points(area) {
			f.points = append(f.points, p)
		}
	}
	slices.SortFunc(f.points, func(a, b image.Point) int { return cmp.Or(a.X-b.X, a.Y-b.Y) })
	for i, p := range f.points {
		if i == 0 || p.X != f.points[i-1].X {
			f.columns = append(f.columns, column{first: i})
		}
		f.columns[len(f.columns)-1].last = i
	}
	return true
}

// Least returns the least distance, of at least from, at which there is a cell
// that it can take. It reports false if there is none, or if it ended early.
func (f *Finder) Least(from int64, work Work, take func(image.Point) bool) (int64, bool) {
	size := f.bounds.Size()
	for furthest := int64(size.X)*int64(size.X) + int64(size.Y)*int64(size.Y); from <= furthest; {
		to, found := 2*from+8, false
		ended := !f.scan(from, &to, work, func(p image.Point, distance int64) {
			if take(p) {
				to, found = distance, true
			}
		})
		if found || ended {
			return to, !ended
		}
		from = to + 1
	}
	return 0, false
}

// At visits the cells at a distance, and reports false if it ended early.
func (f *Finder) At(distance int64, work Work, visit func(image.Point)) bool {
	return f.scan(distance, &distance, work, func(p image.Point, _ int64) { visit(p) })
}

// scan visits the cells whose distance lies between from and *to, which visit
// may lower.
func (f *Finder) scan(from int64, to *int64, work Work, visit func(p image.Point, distance int64)) bool {
	for i := range f.columns {
		f.columns[i].nearest = f.columns[i].first
	}
	for y := f.bounds.Min.Y; y < f.bounds.Max.Y; {
		next, cells := f.findSites(y, root(*to)), len(f.columns)
		for i, s := range f.sites {
			if s.dy2 > *to {
				continue
			}
			end, outer, inner := int64(f.bounds.Max.X), root(*to-s.dy2), int64(0)
			if i+1 < len(f.sites) {
				end = min(end, f.sites[i+1].from)
			}
			if from > s.dy2 {
				inner = root(from-s.dy2-1) + 1
			}
			for _, span := range [...][2]int64{{s.x - outer, s.x - max(inner, 1)}, {s.x + inner, s.x + outer}} {
				for x := max(span[0], s.from); x <= span[1] && x < end; x++ {
					if cells++; s.distance(x) <= *to {
						visit(image.Pt(int(x), y), s.distance(x))
					}
				}
			}
		}
		if y = next; !work(cells) {
			return false
		}
	}
	return true
}

// findSites lists the points within reach of row y that are closest to some part
// of it: the lower envelope of their parabolas. It returns the next row that may
// have any.
func (f *Finder) findSites(y int, reach int64) (next int) {
	f.sites, next = f.sites[:0], f.bounds.Max.Y
	for i := range f.columns {
		c := &f.columns[i]
		for c.nearest < c.last && f.points[c.nearest+1].Y-y <= y-f.points[c.nearest].Y {
			c.nearest++
		}
		p := f.points[c.nearest]
		switch dy := int64(p.Y - y); {
		case dy > reach:
			next = min(next, p.Y-int(reach))
		case dy >= -reach:
			next = y + 1
			f.addSite(site{int64(p.X), dy * dy, int64(f.bounds.Min.X)})
		case c.nearest < c.last:
			next = min(next, f.points[c.nearest+1].Y-int(reach))
		}
	}
	return next
}

func (f *Finder) addSite(s site) {
	for n := len(f.sites); n > 0; n-- {
		last := f.sites[n-1]
		if gap := s.distance(last.from) - last.distance(last.from); gap >= 0 {
			s.from = last.from + gap/(2*(s.x-last.x)) + 1
			break
		}
		f.sites = f.sites[:n-1]
	}
	if s.from < int64(f.bounds.Max.X) {
		f.sites = append(f.sites, s)
	}
}

// root is exact, rounded down, for every distance on a map.
func root(n int64) int64 { return int64(math.Sqrt(float64(n))) }
