package route

import (
	"cmp"
	"image"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/route/internal/search"
)

// smoother replaces runs of a path's steps by straight segments.
type smoother struct {
	table *moves.Table
	local *moves.Local
	wide  bool // segments keep clear of blocked cells, not only out of them
	marks []milestone
	kept  []int // the marks that are waypoints so far
}

// milestone is a cell of the path, with sums over the steps up to it.
type milestone struct {
	at                 image.Point
	straight, diagonal int64 // the prices of the cells entered
	linked             bool  // whether a link leads to it
	kinks              int   // jumps, links, and steps from blocked positions: no segment replaces those
}

func isInflated(m *grid.Map) bool { return store.Of(m).Inflated || m.Count(store.InflatedName) > 0 }

func (s *smoother) smooth(t *moves.Table, local *moves.Local, wide bool, meter *search.Meter, p *Path) {
	s.table, s.local, s.wide = t, local, wide
	s.measure(p)
	s.kept = append(s.kept[:0], 0)
	for from := 0; from < len(s.marks)-1 && meter.Wanted(); {
		to := s.leap(from)
		for n := len(s.kept); n > 1 && s.canJoin(s.kept[n-2], to); n-- {
			s.kept = s.kept[:n-1]
		}
		s.kept, from = append(s.kept, to), to
	}
	for n, i := range s.kept {
		mark := s.marks[i]
		if mark.linked {
			p.length++
		} else if n > 0 {
			p.length += math.Sqrt(float64(squaredDistance(p.waypoints[n-1], mark.at)))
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

// leap returns a far mark that from can be joined to, or else the next. It
// doubles its stride and then halves it, so a long segment takes few tries.
func (s *smoother) leap(from int) int {
	to, stride := from+1, 1
	try := func() bool { return to+stride < len(s.marks) && s.canJoin(from, to+stride) }
	for ; try(); stride *= 2 {
		to += stride
	}
	for stride /= 2; stride > 0; stride /= 2 {
		if try() {
			to += stride
		}
	}
	return to
}

// canJoin reports whether a segment may replace the steps between two marks.
func (s *smoother) canJoin(from, to int) bool {
	a, b := s.marks[from], s.marks[to]
	if a.kinks != b.kinks {
		return false
	}
	mean, ok := s.meanPrice(a.at, b.at)
	// The conversion forbids a fused multiply-add, so every platform agrees.
	steps := float64(b.straight-a.straight) + float64(float64(b.diagonal-a.diagonal)*math.Sqrt2)
	return ok && mean*math.Sqrt(float64(squaredDistance(a.at, b.at))) <= steps*(1+1e-12) && (!s.wide || s.isClear(a.at, b.at))
}

// isClear reports whether the unit can stand in each cell that a square of a
// cell's size overlaps as it slides along a segment.
//
// Inflation vouches only for the centres of open cells. But between four
// neighbouring centres no point is nearer to a cell of rock than one of the four
// is, so such a segment keeps the radius, whatever that is.
func (s *smoother) isClear(from, to image.Point) bool {
	v := to.Sub(from)
	along, across := image.Pt(cmp.Compare(v.X, 0), 0), image.Pt(0, cmp.Compare(v.Y, 0))
	long, short := int64(v.X*along.X), int64(v.Y*across.Y)
	if long < short {
		along, across, long, short = across, along, short, long
	}
	for i := int64(0); i <= long && long > 0; i++ {
		middle := i * short / long
		for j := max(middle-1, 0); j <= min(middle+2, short); j++ {
			off := i*short - j*long
			if max(off, -off) < long+short && !s.table.CanStand(s.table.Cell(from.Add(along.Mul(int(i))).Add(across.Mul(int(j))))) {
				return false
			}
		}
	}
	return true
}

// meanPrice returns the mean price along the segment between two cells'
// centres, if the unit can walk it.
func (s *smoother) meanPrice(at, end image.Point) (float64, bool) {
	t, v := s.table, end.Sub(at)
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
	var now, sum int64
	for at != end {
		crossing := min(nextX, nextY)
		sum += (crossing - now) * s.price(at)
		var toward image.Point
		if nextX == crossing {
			toward.X, nextX = v.X, nextX+2*halfX
		}
		if nextY == crossing {
			toward.Y, nextY = v.Y, nextY+2*halfY
		}
		d := lattice.Toward(toward)
		if !t.CanWalk(at, d) || s.local.At(t.Cell(at.Add(d.Delta()))) < 0 {
			return 0, false
		}
		at, now = at.Add(d.Delta()), crossing
	}
	sum += (total - now) * s.price(end)
	return float64(sum) / float64(total), true
}
