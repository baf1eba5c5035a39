package tiled

import (
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// stamp is what a tile with its flips does to the cell that it is in.
type stamp struct {
	id     uint32
	open   bool // it blocks nothing, in whatever layer
	paint  paint
	ledges sides
	shapes *footprint // nil if it has none
}

// footprint is what a tile's shapes do to the cells around 0,0.
type footprint struct {
	runs []run
	cuts []cut
	work int64
}

type run struct{ y, from, to int }

type cut struct {
	cell image.Point
	side grid.Dir
}

// flippedTile is a tile with the top bits of an id.
type flippedTile struct {
	*tile
	flips uint32
}

func (r *reader) paintTiles(p *part, l *layer) {
	if l.chunks == nil {
		return
	}
	c, ground, blocks, shaped := r.canvas, r.paintOf(l, l.cost), l.blocksTiles(), false
	r.eachRow(p, l, func(start image.Point, ids []uint32) {
		// Where columns are indented, every other one may lie a row apart on the canvas.
		first := [2]int{c.index(p.toAxial(start)), c.index(p.toAxial(start.Add(image.Pt(1, 0)))) - 1}
		for x, id := range ids {
			if id&idBits == 0 || r.err != nil {
				continue
			}
			s := &r.recent[id%uint32(len(r.recent))]
			if s.id != id {
				*s = r.stamp(l, p.sets.tile(id), id)
			}
			i := first[x&1] + x
			c.paint(i, ground)
			if c.paint(i, s.paint); s.open {
				continue
			}
			if blocks {
				c.cells[i] = rock
			}
			if ledges := s.ledges | l.ledges; ledges != 0 {
				c.mark(&c.ledges, i, ledges)
			}
			if s.shapes != nil && r.check(l.element, r.budget.Work(s.shapes.work)) {
				s.shapes.press(c, p.toAxial(image.Pt(start.X+x, start.Y)), &p.region)
				shaped = true
			}
		}
	})
	if math.Abs(l.offset.x) >= r.cell.x/2 || math.Abs(l.offset.y) >= r.cell.y/2 || shaped && l.offset != (vector{}) {
		r.shifted[l.get("name")] = true
	}
}

// paintOf returns the paint for a cost in a layer, where 0 is none.
func (r *reader) paintOf(l *layer, cost float64) paint {
	if cost == 0 {
		return plainTile
	}
	p, err := r.canvas.paintOfRank(palette.OfCost(cost).Cost)
	r.check(l.element, err)
	return p
}

func (r *reader) stamp(l *layer, t *tile, id uint32) stamp {
	if t == &t.set.plain {
		return stamp{id: id, paint: plainTile}
	}
	key := flippedTile{t, id &^ idBits}
	s, known := r.stamps[key]
	if !known {
		s = stamp{open: t.listed == open, paint: rock, ledges: t.ledges.flipped(id, r.layout)}
		if t.verdict() == solid {
			r.noteClaim(decide(t.claims))
		} else {
			s.paint = r.paintOf(l, r.tileCost(t))
		}
		if t.shapes != nil && !s.open {
			s.shapes = r.footprint(l.element, t, id)
		}
		r.stamps[key] = s
	}
	s.id = id
	return s
}

// footprint draws a tile at the bottom left of cell 0,0, or of the box around
// it on an isometric or hexagonal map.
func (r *reader) footprint(e *element, t *tile, id uint32) *footprint {
	size := t.size
	if t.set.fitsGrid {
		size = r.cell
	}
	toCells := t.drawn(id, size, r.layout).then(shift(r.foot.x, r.foot.y-size.y)).then(r.screenToCells)
	reach := r.canvas.bounds().Max.Add(image.Pt(1, 1)) // an indent may add a cell
	rec := recorder{keep: func() bool { return r.check(e, r.budget.Item()) }, seen: map[cut]bool{}}
	for _, s := range t.shapes {
		r.solidBy[byShapes] = true
		r.block(e, s, toCells, &region{layout: r.layout, cells: image.Rectangle{reach.Mul(-1), reach}}, &rec)
	}
	// A tile that makes rock of its own cell, as most do, needs no walls around it.
	if slices.ContainsFunc(rec.runs, func(r run) bool { return r.y == 0 && r.from <= 0 && 0 < r.to }) {
		rec.cuts = slices.DeleteFunc(rec.cuts, func(c cut) bool { return c.cell == image.Point{} || c.cell == r.canvas.steps[c.side.Opposite()] })
	}
	return new(rec.footprint)
}

// recorder is the surface that makes a footprint.
type recorder struct {
	footprint
	keep func() bool // whether there is room for one more run or cut
	seen map[cut]bool
}

func (f *recorder) fill(y, from, to int) {
	if next := (run{y, from, to}); (f.runs == nil || f.runs[len(f.runs)-1] != next) && f.keep() {
		f.runs, f.work = append(f.runs, next), f.work+int64(to-from)
	}
}

func (f *recorder) cut(cell image.Point, side grid.Dir) {
	if next := (cut{cell, side}); !f.seen[next] && f.keep() {
		f.cuts, f.work, f.seen[next] = append(f.cuts, next), f.work+1, true
	}
}

// press repeats a footprint at some axial coordinates, as far as it lies within clip.
func (f *footprint) press(c *canvas, at image.Point, clip *region) {
	for _, run := range f.runs {
		from, to := clip.trim(at.Y+run.y, at.X+run.from, at.X+run.to)
		c.fill(at.Y+run.y, from, to)
	}
	for _, cut := range f.cuts {
		if cell := at.Add(cut.cell); clip.holds(cell) || clip.holds(cell.Add(c.steps[cut.side])) {
			c.cut(cell, cut.side)
		}
	}
}
