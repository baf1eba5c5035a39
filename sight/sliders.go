package sight

import (
	"context"
	"image"
	"iter"

	"github.com/waysight/waysight/internal/lattice"
)

// sliders is the watcher for rooks, bishops and queens, which look along lines.
type sliders struct {
	*board
	axes []axis
}

// axis is a step, in axial coordinates, and how many of them a guard sees along
// it either way.
type axis struct {
	step  image.Point
	reach int
}

func newSliders(b *board, piece Piece, radius2 int64) *sliders {
	s := &sliders{board: b}
	longest := max(b.width, b.height)
	if reach := min(floorSqrt(radius2), longest); piece != Bishop {
		s.axes = append(s.axes, axis{image.Pt(1, 0), reach}, axis{image.Pt(0, 1), reach})
	}
	if b.world.Layout.Hex() {
		s.axes = append(s.axes, axis{lattice.SW.Delta(), s.axes[0].reach})
	}
	if reach := min(floorSqrt(radius2/2), b.width, b.height); piece != Rook {
		s.axes = append(s.axes, axis{image.Pt(1, 1), reach}, axis{image.Pt(-1, 1), reach})
	}
	return s
}

// lanes is the sides of a line on which sight gets through. Sight holds for as
// long as either lane is open throughout.
type lanes uint8

const (
	rowFirst lanes = 1 << iota
	columnFirst
	bothLanes = rowFirst | columnFirst
)

// advance returns the cell that a move in axial coordinates leads to from p.
func (s *sliders) advance(p, move image.Point) image.Point {
	if s.world.Layout.Hex() {
		return s.advanceOnHexes(p, move)
	}
	return p.Add(move)
}

func (s *sliders) advanceOnHexes(p, move image.Point) image.Point {
	return s.world.Layout.FromAxial(s.world.Layout.ToAxial(p).Add(move))
}

// seen yields the clear cells that a guard sees, its own included.
func (s *sliders) seen(guard image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		if !yield(guard) {
			return
		}
		for _, a := range s.axes {
			for _, step := range [2]image.Point{a.step, a.step.Mul(-1)} {
				p, open := guard, bothLanes
				for range a.reach {
					next := s.advance(p, step)
					if !s.world.Contains(next) {
						break
					}
					if open &= s.geometry.lanes(p, next); open == 0 {
						break
					}
					if p = next; !yield(p) {
						return
					}
				}
			}
		}
	}
}

func (s *sliders) gain(guard image.Point) (n int32) {
	for p := range s.seen(guard) {
		n += int32(s.safe.bit(s.index(p)))
	}
	return n
}

func (s *sliders) patience() int {
	const ranking = 16 // the cost of a turn through the ranking, in steps
	steps := ranking
	for _, a := range s.axes {
		steps += a.reach
	}
	return len(s.axes)*s.width*s.height/steps + 1
}

func (s *sliders) cover(ctx context.Context, guards ...image.Point) error {
	if len(guards) <= s.patience() {
		for _, guard := range guards {
			for p := range s.seen(guard) {
				s.coverCell(p)
			}
		}
		return ctx.Err()
	}
	// Sight is mutual, so a post is covered if it sees a guard.
	marked := make(plane, len(s.safe))
	for _, p := range guards {
		marked.set(s.index(p))
		s.coverCell(p)
	}
	return s.sweep(ctx, marked, func(p image.Point, _ int32) { s.coverCell(p) })
}

func (s *sliders) survey(ctx context.Context, gains []int32) error {
	for y := range s.height {
		for x := range s.width {
			gains[y*s.width+x] = int32(s.safe.bit(s.index(image.Pt(x, y))))
		}
	}
	return s.sweep(ctx, s.safe, func(p image.Point, n int32) {
		if gain := &gains[p.Y*s.width+p.X]; *gain > 0 {
			*gain += n
		}
	})
}

// sweep reports, for each cell and axis, how many other marked cells are seen
// from there, if any are. It takes constant time for each.
func (s *sliders) sweep(ctx context.Context, marked plane, report func(p image.Point, n int32)) error {
	line := make([]station, 0, max(s.width, s.height)+1)
	for _, a := range s.axes {
		for start := range s.lineStarts(a.step) {
			if err := ctx.Err(); err != nil {
				return err
			}
			line = s.trace(line[:0], start, a.step, marked)
			var lastOpen [2]int // by lane, where sight from here ends going on
			for i := len(line) - 2; i >= 0; i-- {
				here, next := line[i], line[i+1]
				for lane := range lastOpen {
					if next.open>>lane&1 == 0 {
						lastOpen[lane] = i
					}
				}
				first, last := max(int(here.first), i-a.reach), min(max(lastOpen[0], lastOpen[1]), i+a.reach)
				if n := line[last+1].marks - line[first].marks - (next.marks - here.marks); n > 0 {
					report(s.advance(start, a.step.Mul(i)), n)
				}
			}
		}
	}
	return nil
}

// station is a cell on a line.
type station struct {
	marks int32 // marked cells before it
	first int32 // the earliest cell that it sees
	open  lanes // from the cell before it
}

// trace appends a station for each cell of a line, and one past its end.
func (s *sliders) trace(line []station, p, step image.Point, marked plane) []station {
	var (
		here      station
		firstOpen [2]int32 // by lane, where sight from here ends going back
	)
	for {
		for lane := range firstOpen {
			if here.open>>lane&1 == 0 {
				firstOpen[lane] = int32(len(line))
			}
		}
		here.first = min(firstOpen[0], firstOpen[1])
		line = append(line, here)
		here.marks += int32(marked.bit(s.index(p)))
		next := s.advance(p, step)
		if !s.world.Contains(next) {
			return append(line, station{marks: here.marks})
		}
		p, here.open = next, s.geometry.lanes(p, next)
	}
}

// lineStarts yields the cells that step leads into from outside the map.
func (s *sliders) lineStarts(step image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := range s.height {
			skip := max(s.width-1, 1) // from one border to the other
			if y == 0 || y == s.height-1 {
				skip = 1
			}
			for p := image.Pt(0, y); p.X < s.width; p.X += skip {
				if !s.world.Contains(s.advance(p, step.Mul(-1))) && !yield(p) {
					return
				}
			}
		}
	}
}
