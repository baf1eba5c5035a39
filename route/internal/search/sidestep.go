package search

import (
	"image"
	"math"

	"github.com/waysight/waysight/internal/lattice"
)

// Sidestepper takes a line round what has got in its way, at no extra cost. Where a
// line mixes straight and diagonal steps, any order of them is as short.
type Sidestepper struct {
	job   Job
	price lattice.Cost

	seen  lattice.CellSet
	steps []uint8 // each is 0 or 1, for one of two directions
}

// Follow returns, in the memory of way, a way between the ends of a line that is as
// long, and enters only cells of the given price. It reports false if it finds none,
// although there may be one. The job must be forward, with no prices of its own.
func (s *Sidestepper) Follow(job *Job, line lattice.Line, price lattice.Cost, way lattice.Line) (lattice.Line, bool) {
	s.job, s.price, way = *job, price, append(way[:0], line[0])
	if end := job.Table.AxialCell(line[len(line)-1]); job.Local.At(end) != 0 && len(line) > 1 {
		return way, false
	}
	var ok bool
	for ahead := line[1:]; len(ahead) > 0; {
		if s.isOpen(way[len(way)-1], ahead[0]) {
			way, ahead = way.To(ahead[0]), ahead[1:]
		} else if way, ahead, ok = s.sidestep(way, ahead); !ok {
			return way, false
		}
	}
	return way, true
}

func (s *Sidestepper) isOpen(a, b image.Point) bool {
	t, d := s.job.Table, lattice.Toward(b.Sub(a))
	c, end, offset := t.AxialCell(a), t.AxialCell(b), t.Offset[d&7]
	for c != end {
		if !s.canStep(c, d) {
			return false
		}
		// Around a regular cell all have its price.
		for c += offset; c != end && t.Regular[c].Has(d) && !s.job.Local.Has(c) && !s.job.Local.Has(c+offset); {
			c += offset
		}
	}
	return true
}

func (s *Sidestepper) canStep(c lattice.Cell, d lattice.Dir) bool {
	t := s.job.Table
	if !t.Steps[c].Has(d) {
		return false
	}
	cost, legal := s.job.FullStepCost(c, d, t.Heights(c, false))
	return legal && cost == s.price*t.Length(d)
}

// sidestep continues a way past the leg to the first turn ahead. It reorders that
// leg's steps with those of the legs next to it, and failing that with more.
func (s *Sidestepper) sidestep(way, ahead lattice.Line) (_, _ lattice.Line, ok bool) {
	own := lattice.Toward(ahead[0].Sub(way[len(way)-1]))
	for _, legs := range [...]int{1, math.MaxInt} {
		for _, other := range [...]lattice.Dir{own.Turn(-1), own.Turn(1)} {
			mixes := func(a, b image.Point) bool { return (own.Set() | other.Set()).Has(lattice.Toward(b.Sub(a))) }
			first, last := len(way)-1, 0
			for first > max(len(way)-1-legs, 0) && mixes(way[first-1], way[first]) {
				first--
			}
			for last < min(legs, len(ahead)-1) && mixes(ahead[last], ahead[last+1]) {
				last++
			}
			if dirs := [2]lattice.Dir{own, other}; s.weave(way[first], ahead[last], dirs) {
				way = way[:first+1]
				for _, i := range s.steps {
					way = way.To(way[len(way)-1].Add(dirs[i].Delta()))
				}
				return way, ahead[last+1:], true
			}
		}
	}
	return way, ahead, false
}

// weave is a depth-first search for steps from a to b in two neighbouring
// directions, which turns only when it must. It soon gives up.
func (s *Sidestepper) weave(a, b image.Point, dirs [2]lattice.Dir) bool {
	t, v := s.job.Table, b.Sub(a)
	across := func(d lattice.Dir) int { n := v.X*d.Delta().Y - v.Y*d.Delta().X; return max(n, -n) }
	c, left := t.AxialCell(a), [2]int{across(dirs[1]), across(dirs[0])}
	if left[1] == 0 {
		return false
	}
	isFree := func(i uint8) bool { return left[i] > 0 && !s.seen.Has(c+t.Offset[dirs[i]]) && s.canStep(c, dirs[i]) }
	s.seen.Reset(t.Cells())
	s.steps = s.steps[:0]
	for i, patience := uint8(0), 3*(left[0]+left[1]); left != [2]int{}; {
		switch {
		case isFree(i):
		case isFree(1 - i):
			i = 1 - i
		case len(s.steps) == 0 || patience == 0:
			return false
		default:
			i, s.steps, patience = s.steps[len(s.steps)-1], s.steps[:len(s.steps)-1], patience-1
			c, left[i] = c-t.Offset[dirs[i]], left[i]+1
			continue
		}
		c, left[i], s.steps = c+t.Offset[dirs[i]], left[i]-1, append(s.steps, i)
		s.seen.Add(c)
	}
	return true
}
