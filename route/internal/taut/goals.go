package taut

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/route/internal/search"
)

// goals is where a search may end.
type goals struct {
	bounds box
	reach  int64                        // for a Survey: the square of how far outside those a cell is of interest
	margin lattice.Cost                 // that as a length, and a little more
	rows   [8]struct{ first, last int } // that may have one, in each frame, from 0,0
	aim    box                          // what the estimate measures to
	marks  [4][]uint64                  // laid out as the planes are, if there are several
}

func (g *goals) set(p *Planes, job *search.Job, blind bool) {
	first := p.table.Axial(job.Goals[0])
	g.bounds = box{first, first}
	for _, c := range job.Goals[1:] {
		g.bounds = g.bounds.with(p.table.Axial(c))
	}
	g.setReach(p, 0)
	if g.aim = g.bounds; blind {
		g.aim = boxOf(p.table.Bounds())
	}
}

func (g *goals) setReach(p *Planes, reach int64) {
	if g.reach, g.margin = reach, root(reach); reach > 0 {
		g.margin += unit >> 10 // more than rounding can take from a line
	}
	for i := range g.rows {
		seen, more := p.frames[i].view(g.bounds, image.Point{}), int(g.margin/unit)
		g.rows[i].first, g.rows[i].last = seen.min.Y-more, seen.max.Y+more
	}
}

// toggleMarks sets the marks or, the second time, clears them.
func (g *goals) toggleMarks(p *Planes, job *search.Job) {
	for i := 0; i < len(g.marks) && len(job.Goals) > 1; i++ {
		plane := &p.frames[2*i].plane
		if len(g.marks[i]) != len(plane.words) {
			g.marks[i] = make([]uint64, len(plane.words))
		}
		for _, c := range job.Goals {
			column, line := plane.locate(p.table.Axial(c))
			g.marks[i][plane.index(column, line)] ^= 1 << (column & 63)
		}
	}
}

// estimate returns a length that the line from a point to the goals' bounds has at least.
func (g *goals) estimate(from image.Point) lattice.Cost { return length(g.aim.gap(from)) }

// estimateVia is estimate for a line from the apex through the columns first to last of a row.
//
// A goal before that row is as far as its mirror image beyond. The line heads straight
// for the nearest one, or else passes the end that is on its side.
func (s *Search) estimateVia(f *frame, row, first, last int) lattice.Cost {
	aim := f.view(s.goals.aim, s.apex.at)
	nearest := image.Pt(min(max(aim.min.X, 0), aim.max.X), row+aim.gap(image.Pt(0, row)).Y)
	via := image.Pt(first, row)
	switch crossing := int64(nearest.X) * int64(row); {
	case crossing > int64(last)*int64(nearest.Y):
		via.X = last
	case crossing >= int64(first)*int64(nearest.Y):
		return length(nearest)
	}
	return length(via) + length(aim.gap(via))
}
