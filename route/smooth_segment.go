package route

import (
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/route/internal/taut"
)

// body is how much room a segment needs beside its line.
type body uint8

const (
	asPoint body = iota
	// asInflated can stand in each cell that a square of a cell's size overlaps on the way.
	// Inflation vouches only for the centres of open cells. But between four
	// neighbouring centres no point is nearer to a cell of rock than one of the four
	// is, so such a segment keeps the radius, whatever that is.
	asInflated
	// asSquare crosses no wall with any of that square either. It overlaps no avoided cell,
	// except as a diagonal step may.
	asSquare
)

func bodyFor(q *Query, m *grid.Map) body {
	switch {
	case q.AnyAngle:
		return asSquare
	case store.Of(m).Inflated || m.Count(store.InflatedName) > 0:
		return asInflated
	}
	return asPoint
}

// isClear reports whether the body has room along a segment that a point can walk.
func (s *smoother) isClear(from, to image.Point) bool {
	t, v := s.table, to.Sub(from)
	switch {
	case s.body == asInflated:
		return overlapsOnly(from, to, func(p image.Point) bool { return t.CanStand(t.Cell(p)) })
	case s.body == asPoint || v.X == 0 || v.Y == 0 || v.X == v.Y || v.X == -v.Y: // those are steps
		return true
	}
	return taut.Legal(t, from, to) &&
		(!(t.Features | s.local.Features).Has(moves.Avoids) || overlapsOnly(from, to, func(p image.Point) bool { return s.local.At(t.Cell(p)) >= 0 }))
}

// overlapsOnly reports whether ok holds at the corners of all squares that a segment
// crosses, but for its ends.
func overlapsOnly(from, to image.Point, ok func(image.Point) bool) bool {
	step := lattice.Toward(to.Sub(from)).Delta()
	for p := range lattice.Crossed(from, to) {
		if !ok(image.Pt(p.X+step.X, p.Y)) || !ok(image.Pt(p.X, p.Y+step.Y)) || p != from && !ok(p) {
			return false
		}
	}
	return true
}

// meanPrice returns the mean price along the segment between two cells'
// centres, if the unit can walk it.
func (s *smoother) meanPrice(from, to image.Point) (float64, bool) {
	t, v := s.table, to.Sub(from)
	// Time runs from 0 to total, in units that put each crossing of a grid line
	// at a whole number.
	nx, ny := int64(max(v.X, -v.X)), int64(max(v.Y, -v.Y))
	halfX, halfY := max(ny, 1), max(nx, 1)
	total := 2 * halfX * halfY
	nextX, nextY := halfX, halfY
	if nx == 0 {
		nextX = total
	}
	if ny == 0 {
		nextY = total
	}
	alongX, alongY, diagonal := lattice.Toward(image.Pt(v.X, 0)), lattice.Toward(image.Pt(0, v.Y)), lattice.Toward(v)
	var now, sum int64
	price := s.price(from)
	for c, last := t.Cell(from), t.Cell(to); c != last; {
		crossing, d := min(nextX, nextY), diagonal
		switch sum, now = sum+(crossing-now)*price, crossing; {
		case nextX < nextY:
			d, nextX = alongX, nextX+2*halfX
		case nextY < nextX:
			d, nextY = alongY, nextY+2*halfY
		default:
			nextX, nextY = nextX+2*halfX, nextY+2*halfY
		}
		if !t.CanWalk(c, d) {
			return 0, false
		}
		c += t.Offset[d&7]
		extra := s.local.At(c)
		if price = int64(t.Price(c) + extra.Price()); extra < 0 {
			return 0, false
		}
	}
	return float64(sum+(total-now)*price) / float64(total), true
}
