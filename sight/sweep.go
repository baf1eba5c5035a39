package sight

import (
	"context"
	"image"
	"iter"
)

// sweep reports, for each cell and axis, how many other marked cells are seen
// from there, if any are. It takes constant time for each.
func (s *sliders) sweep(ctx context.Context, marked plane, report func(p image.Point, n int32)) error {
	line := make([]station, 0, max(s.width, s.height)+1)
	for _, a := range s.axes {
		for start := range s.lineStarts(&a.back) {
			if err := ctx.Err(); err != nil {
				return err
			}
			var p image.Point
			line, p = s.trace(line[:0], start, &a.forward, marked)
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
					report(p, n)
				}
				p = a.back.next(p)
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

// trace appends a station for each cell of a line, and one past its end. It
// also returns the last cell.
func (s *sliders) trace(line []station, p image.Point, way *course, marked plane) ([]station, image.Point) {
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
		next := way.next(p)
		if !s.world.Contains(next) {
			return append(line, station{marks: here.marks}), p
		}
		p, here.open = next, s.geometry.lanes(p, next)
	}
}

// lineStarts yields the cells from which a step back leaves the map.
func (s *sliders) lineStarts(back *course) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := range s.height {
			skip := max(s.width-1, 1) // from one border to the other
			if y == 0 || y == s.height-1 {
				skip = 1
			}
			for p := image.Pt(0, y); p.X < s.width; p.X += skip {
				if !s.world.Contains(back.next(p)) && !yield(p) {
					return
				}
			}
		}
	}
}
