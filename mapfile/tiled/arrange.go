package tiled

import (
	"cmp"
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/place"
)

// layOut puts the parts on the grid of the first, and makes a canvas that holds them.
func (r *reader) layOut() error {
	layout := r.parts[0].layout
	for _, p := range r.parts {
		if p.origin = r.findOrigin(p); r.err != nil {
			return r.err
		}
		if err := r.addToWorld(p, layout); err != nil {
			return err
		}
	}
	corner := r.world.Bounds.Min
	for _, p := range r.parts {
		p.origin = p.origin.Sub(layout.ToAxial(corner))
	}
	r.canvas = newCanvas(layoutFrom(layout, corner), r.world.Bounds.Size())
	return nil
}

// findOrigin returns the axial coordinates of a part's cell 0,0 on the grid of the first.
func (r *reader) findOrigin(p *part) image.Point {
	first := r.parts[0]
	apart := p.position.plus(p.indent).minus(first.position.plus(first.indent))
	at := r.screenToCells.turn(apart)
	origin, exact := place.Nearest(at.x, at.y)
	if !exact && r.layout.Hex() {
		fit := p.position.minus(apart).plus(r.screenToCells.inverse().turn(vectorOf(origin)))
		r.fail(p.root, "the world has this map at %v,%v, where its hexagons do not line up with those of %q: they would at %.0f,%.0f",
			p.position.x, p.position.y, input.Base(first.root.file.Name), fit.x, fit.y)
	} else if !exact {
		r.offGrid[input.Base(p.root.file.Name)] = true
	}
	return origin
}

// addToWorld takes a part's cells, as the first part's layout numbers them.
func (r *reader) addToWorld(p *part, layout lattice.Layout) error {
	corner := layout.FromAxial(p.origin)
	if layoutFrom(layout, corner) == p.layout {
		return r.world.Add(p.cells.Add(corner), r.budget)
	}
	// The part indents the rows that the world does not, so its edges are ragged.
	rows := p.rows()
	for y := rows.Min.Y; y < rows.Max.Y; y++ {
		start := layout.FromAxial(p.toAxial(layout.Flip(image.Pt(rows.Min.X, y))))
		row := image.Rectangle{start, start.Add(layout.Flip(image.Pt(rows.Dx(), 1)))}
		if err := cmp.Or(r.budget.Item(), r.world.Add(row, r.budget)); err != nil {
			return err
		}
	}
	return nil
}

// noSide stands for Tiled's hexsidelength of 0, which in a frame would mean the
// default. It is too small to change any sum of pixels.
const noSide = 1e-20

// frame is for orthogonal and hexagonal maps, once they are laid out.
func (r *reader) frame() grid.Frame {
	first, corner := r.parts[0].position, r.world.Bounds.Min
	f := grid.Frame{
		OriginX: first.x + float64(corner.X)*r.pitch.x, OriginY: first.y + float64(corner.Y)*r.pitch.y,
		CellWidth: r.box.x, CellHeight: r.box.y, Unit: "px",
	}
	if r.layout.Hex() {
		f.HexSide = cmp.Or(r.hexSide, noSide)
	}
	return f
}
