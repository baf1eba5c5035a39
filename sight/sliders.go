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

// axis is a straight line, and how many steps a guard sees along it either way.
type axis struct {
	forward, back course
	reach         int
}

// course is what a step one way adds to a cell. On hexes that depends on whether
// its column and its row are odd.
type course [2][2]image.Point

func newCourse(l lattice.Layout, step lattice.Dir) (c course) {
	for p := range lattice.Points(image.Rect(0, 0, 2, 2)) {
		c[p.X][p.Y] = l.Neighbour(p, step).Sub(p)
	}
	return c
}

func (c *course) next(p image.Point) image.Point { return p.Add(c[p.X&1][p.Y&1]) }

func newSliders(b *board, piece Piece, radius2 int64) *sliders {
	s, l := &sliders{board: b}, b.world.Layout
	add := func(reach int, steps ...lattice.Dir) {
		for _, step := range steps {
			s.axes = append(s.axes, axis{newCourse(l, step), newCourse(l, step.Back()), reach})
		}
	}
	if reach := min(lattice.FloorSqrt(radius2), max(b.width, b.height)); l.Hex() {
		add(reach, lattice.E, lattice.S, lattice.SW)
	} else if piece != Bishop {
		add(reach, lattice.E, lattice.S)
	}
	if piece != Rook {
		add(min(lattice.FloorSqrt(radius2/2), b.width, b.height), lattice.SE, lattice.SW)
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

// seen yields the clear cells that a guard sees, its own included.
func (s *sliders) seen(guard image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		if !yield(guard) {
			return
		}
		for _, a := range s.axes {
			for _, way := range [2]*course{&a.forward, &a.back} {
				p, open := guard, bothLanes
				for range a.reach {
					next := way.next(p)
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
