package route

import (
	"image"
	"math"

	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/search"
)

// smoother replaces runs of a path's steps by straight segments.
type smoother struct {
	table *moves.Table
	local *moves.Local
	body  body
	marks []milestone
	kept  []int // the marks that are still waypoints
}

// milestone is a cell of the path, with sums over the steps up to it.
type milestone struct {
	at                 image.Point
	straight, diagonal int64 // the prices of the cells entered
	kinks              int   // jumps, links, and steps from blocked positions: no segment replaces those
	refused            int   // the last mark that it could not be joined to
	linked             bool  // whether a link leads to it
}

func (s *smoother) smooth(t *moves.Table, local *moves.Local, body body, meter *search.Meter, p *Path) {
	s.table, s.local, s.body = t, local, body
	s.measure(p)
	s.kept = s.kept[:0]
	for i := range s.marks {
		s.kept = append(s.kept, i)
	}
	for s.thin(meter) {
	}
	for n, i := range s.kept {
		mark := s.marks[i]
		if mark.linked {
			p.length++
		} else if n > 0 {
			p.length += distance(p.waypoints[n-1], mark.at)
		}
		p.waypoints = append(p.waypoints, mark.at)
	}
}

func (s *smoother) measure(p *Path) {
	mark := milestone{at: p.start}
	s.marks = append(s.marks[:0], mark)
	var heading image.Point
	for step := range p.Steps() {
		blocked, last := !s.table.CanStand(s.table.Cell(step.From)), heading
		if heading = step.To.Sub(step.From); blocked && heading == last { // a way out keeps only its turns
			s.marks = s.marks[:len(s.marks)-1]
		}
		mark.at = step.To
		if price := s.price(step.To); step.From.X != step.To.X && step.From.Y != step.To.Y {
			mark.diagonal += price
		} else {
			mark.straight += price
		}
		if mark.linked = step.Kind == Link; step.Kind != Walk || blocked {
			mark.kinks++
		}
		s.marks = append(s.marks, mark)
	}
}

func (s *smoother) price(p image.Point) int64 {
	c := s.table.Cell(p)
	return int64(s.table.Price(c) + s.local.At(c).Price())
}

// thin goes once along the waypoints, leaping as far as it can from each, and reports
// whether it dropped any. A segment is tried at the price of its length, so a long one
// must take in many short ones at a leap, and not one after another.
func (s *smoother) thin(meter *search.Meter) bool {
	before, n := len(s.kept), 1
	for from := 0; from < before-1 && meter.Wanted(); n++ {
		from = s.leap(from)
		s.kept[n] = s.kept[from]
	}
	s.kept = s.kept[:n]
	return n < before
}

// leap returns a far waypoint that from can be joined to, or else the next. It
// doubles its stride and then halves it, so a long segment takes few tries.
func (s *smoother) leap(from int) int {
	mark, to, stride := &s.marks[s.kept[from]], from+1, 1
	try := func() bool {
		next := min(to+stride, len(s.kept)-1)
		if next == to {
			return false
		}
		if s.kept[next] == mark.refused || !s.canJoin(mark, &s.marks[s.kept[next]]) {
			mark.refused = s.kept[next]
			return false
		}
		to = next
		return true
	}
	for try() {
		stride *= 2
	}
	for stride /= 2; stride > 0; stride /= 2 {
		try()
	}
	return to
}

// canJoin reports whether a segment may replace the steps between two marks.
func (s *smoother) canJoin(a, b *milestone) bool {
	if a.kinks != b.kinks {
		return false
	}
	mean, ok := s.meanPrice(a.at, b.at)
	// The conversion forbids a fused multiply-add, so every platform agrees.
	steps := float64(b.straight-a.straight) + float64(float64(b.diagonal-a.diagonal)*math.Sqrt2)
	return ok && mean*distance(a.at, b.at) <= steps*(1+1e-12) && s.isClear(a.at, b.at)
}
