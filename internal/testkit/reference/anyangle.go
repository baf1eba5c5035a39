package reference

import (
	"image"
	"maps"
	"math"
	"slices"
)

// IsEven reports whether all open cells cost the unit the same, and it meets no
// one-way wall, jump, link, extra or avoided cell.
func (u *Unit) IsEven() bool {
	costs := map[float64]bool{math.Inf(1): true}
	for _, p := range u.cells() {
		if costs[u.terrainCost(p)] = true; u.Extra[p] > 0 {
			return false
		}
	}
	for placed := range u.Map.Walls() {
		w := placed.Wall
		if u.Size == 1 && (w.OneWay() && (w.Solid() || w.Height() > 0) || u.JumpCost != nil && !w.Solid() && w.Height() > 0) {
			return false
		}
	}
	for l := range u.Map.Links() {
		if !math.IsInf(u.LinkStep(l.From, l.To), 1) {
			return false
		}
	}
	return len(costs) <= 2 && len(u.Avoid) == 0
}

func (u *Unit) cells() (all []image.Point) {
	for i := range u.Map.Width() * u.Map.Height() {
		if p := image.Pt(i%u.Map.Width(), i/u.Map.Width()); u.Map.CheckPoint("", p) == nil {
			all = append(all, p)
		}
	}
	return all
}

// LineCostsFrom returns the cost of the shortest legal line to each position that has one.
// It tries a segment between every two. The unit must be even, with strict diagonals.
func (u *Unit) LineCostsFrom(start image.Point) map[image.Point]float64 {
	first := u.poses([]image.Point{start}, nil, image.Point{})
	if u.Escapes && !u.Stands(start) {
		first = u.exits(start)
	}
	costs, todo := map[image.Point]float64{}, slices.DeleteFunc(u.cells(), func(p image.Point) bool { return !u.Stands(p) })
	for _, p := range todo {
		costs[p] = math.Inf(1)
	}
	for _, p := range first {
		costs[p.at] = min(costs[p.at], p.cost)
	}
	for legal := u.legalSegments(); len(todo) > 0; {
		nearest := 0
		for i, p := range todo {
			if costs[p] < costs[todo[nearest]] {
				nearest = i
			}
		}
		from := todo[nearest]
		todo = slices.Delete(todo, nearest, nearest+1)
		sofar, price := costs[from], u.CostAt(from)
		for _, to := range todo {
			if cost := sofar + price*math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)); cost < costs[to] && legal(from, to) {
				costs[to] = cost
			}
		}
	}
	maps.DeleteFunc(costs, func(_ image.Point, cost float64) bool { return math.IsInf(cost, 1) })
	return costs
}

// IsLegalSegment reports whether all steps of a segment along a row or column are
// walks; or, of any other, the diagonals of all squares whose inside it crosses.
func (u *Unit) IsLegalSegment(a, b image.Point) bool { return u.legalSegments()(a, b) }

// legalSegments returns IsLegalSegment with a memory of the steps.
func (u *Unit) legalSegments() func(a, b image.Point) bool {
	known := map[pose]bool{}
	canWalk := func(from, heading image.Point) bool {
		if _, ok := known[pose{from, heading}]; !ok {
			to := from.Add(heading)
			straight := u.crossesSide(from, to)
			known[pose{from, heading}] = u.Stands(from) && u.Stands(to) && (straight && !u.Faced(from, to) || !straight && u.roundsCorner(from, to))
		}
		return known[pose{from, heading}]
	}
	return func(a, b image.Point) bool {
		v := b.Sub(a)
		heading := image.Pt(min(max(v.X, -1), 1), min(max(v.Y, -1), 1))
		for i := range max(v.X*heading.X, 1) {
			for j := range max(v.Y*heading.Y, 1) {
				from := a.Add(image.Pt(i*heading.X, j*heading.Y))
				square := image.Rectangle{from, from.Add(heading)}.Canon()
				if (v.X == 0 || v.Y == 0 || meetsInside(a, b, square)) && !canWalk(from, heading) {
					return false
				}
			}
		}
		return true
	}
}

// Clips reports whether the unit, as a square that slides from a to b, overlaps a blocked cell
// or a wall that is in its way. It knows nothing of steps.
func (u *Unit) Clips(a, b image.Point) bool {
	for _, p := range u.beside(a, b) {
		if (!p.In(u.floor(a)) || math.IsInf(u.terrainCost(p), 1)) && u.meets(a, b, image.Rectangle{p, p.Add(image.Pt(1, 1))}) {
			return true
		}
		for _, h := range Headings[:4] {
			side := image.Rectangle{p.Add(image.Pt(max(h.X, 0), max(h.Y, 0))), p.Add(image.Pt(min(h.X+1, 1), min(h.Y+1, 1)))}
			if _, faced := wallFacing(u.Map, p, h); faced && (u.Size > 1 || h.X*(b.X-a.X)+h.Y*(b.Y-a.Y) > 0) && u.meets(a, b, side) {
				return true
			}
		}
	}
	return false
}

// Brushes reports whether that square overlaps an avoided position, other than a.
func (u *Unit) Brushes(a, b image.Point) bool {
	for _, p := range u.beside(a, b) {
		if p != a && u.avoids(p) && meetsInside(a, b, image.Rectangle{p, p}.Inset(-1)) {
			return true
		}
	}
	return false
}

// beside returns the cells of a rectangle that holds the unit at a and at b.
func (u *Unit) beside(a, b image.Point) (cells []image.Point) {
	r := u.body(a).Union(u.body(b))
	for i := range r.Dx() * r.Dy() {
		cells = append(cells, r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx())))
	}
	return cells
}

// meets reports whether the inside of the sliding square meets a rectangle, which may be flat.
func (u *Unit) meets(a, b image.Point, r image.Rectangle) bool {
	r.Min = r.Min.Sub(image.Pt(u.Size, u.Size))
	return meetsInside(a, b, r)
}

// meetsInside reports whether a segment has a point strictly inside r.
func meetsInside(a, b image.Point, r image.Rectangle) bool {
	if max(a.X, b.X) <= r.Min.X || min(a.X, b.X) >= r.Max.X || max(a.Y, b.Y) <= r.Min.Y || min(a.Y, b.Y) >= r.Max.Y {
		return false
	}
	var left, right bool
	for _, p := range [...]image.Point{r.Min, r.Max, {r.Min.X, r.Max.Y}, {r.Max.X, r.Min.Y}} {
		side := int64(b.X-a.X)*int64(p.Y-a.Y) - int64(b.Y-a.Y)*int64(p.X-a.X)
		left, right = left || side < 0, right || side > 0
	}
	return left && right
}
