package tiled

import (
	"image"
	"math"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

type layer struct {
	*element
	offset vector // in pixels, with those of its groups
	solid  bool
	chunks []chunk
}

// chunk is a rectangle of tiles. A finite map's layer is its own only chunk.
type chunk struct {
	*element
	area image.Rectangle
}

var layerKinds = map[string]string{"layer": "tiles", "objectgroup": "objects", "imagelayer": "image", "group": "group"}

// findLayers lists the layers in a map or group, hidden ones too.
func (r *reader) findLayers(group layer) {
	for _, e := range group.children {
		kind, isLayer := layerKinds[e.kind]
		if e.kind == "property" {
			r.noteGridEngine(e.get("name"), false)
		} else if !isLayer && e.kind != "tileset" {
			r.fail(e, "layers of type %q are %w", input.Clip(e.kind), diag.ErrUnsupported)
		}
		if !isLayer {
			continue
		}
		name, offset := e.get("name"), r.vector(e, "offsetx", "offsety")
		l := layer{element: e, offset: vector{group.offset.x + offset.x, group.offset.y + offset.y}}
		if r.opts.isSet() {
			l.solid = group.solid || containsFold(r.opts.SolidLayers, name)
		} else {
			l.solid = e.kind != "group" && containsFold(solidLayers, strings.TrimSpace(name))
		}
		l.solid = l.solid && e.kind != "imagelayer"
		r.report.Layers = append(r.report.Layers, diag.Layer{Name: name, Kind: kind, Chosen: l.solid})
		if e.kind == "group" {
			r.findLayers(l)
			continue
		}
		for _, p := range e.all("property") {
			r.noteGridEngine(p.get("name"), false)
		}
		r.layers = append(r.layers, &l)
	}
}

// findBounds finds the tiles' chunks, and the cells that make up the map.
func (r *reader) findBounds(root *element) {
	stated := image.Rectangle{Max: image.Pt(r.whole(root, "width"), r.whole(root, "height"))}
	for _, l := range r.layers {
		for _, e := range l.all("chunk") {
			corner, size := image.Pt(r.whole(e, "x"), r.whole(e, "y")), image.Pt(r.whole(e, "width"), r.whole(e, "height"))
			if !r.check(e, grid.CheckSize(size.X, size.Y)) {
				return
			}
			l.chunks = append(l.chunks, chunk{e, image.Rectangle{corner, corner.Add(size)}})
		}
		if l.kind == "layer" && l.chunks == nil && (!root.is("infinite") || l.hasTiles()) {
			r.checkFinite(l, stated.Max)
			l.chunks = []chunk{{l.element, stated}}
		}
		for _, c := range l.chunks {
			r.bounds = r.bounds.Union(c.area)
			r.check(c.element, r.budget.Work(int64(c.area.Dx())*int64(c.area.Dy())))
		}
	}
	if r.bounds.Empty() {
		r.bounds = stated
	}
	r.check(root, grid.CheckSize(r.bounds.Dx(), r.bounds.Dy()))
}

func (r *reader) checkFinite(l *layer, size image.Point) {
	own := image.Pt(r.whole(l.element, "width"), r.whole(l.element, "height"))
	r.check(l.element, grid.CheckSize(size.X, size.Y))
	if own != size && own != (image.Point{}) || r.vector(l.element, "x", "y") != (vector{}) {
		r.fail(l.element, "a layer must cover its map, which is %d×%d, but this one is %d×%d or is moved", size.X, size.Y, own.X, own.Y)
	}
}

// stamp is what a tile with its flips does to the cell that it is in.
type stamp struct {
	id     uint32
	paint  paint
	ledges sides
	runs   []run // under its collision shapes, which may reach other cells
	cells  int64 // in runs
}

type run struct{ y, from, to int }

func (r *reader) paintTiles(l *layer) {
	if l.chunks != nil && (math.Abs(l.offset.x) >= r.cell.x/2 || math.Abs(l.offset.y) >= r.cell.y/2) {
		r.shifted[l.get("name")] = true
	}
	for _, c := range l.chunks {
		corner := c.area.Min.Sub(r.bounds.Min)
		out := rows{width: c.area.Dx(), height: c.area.Dy(), visit: func(y int, ids []uint32) {
			r.paintRow(l, corner.Add(image.Pt(0, y)), ids)
		}}
		if r.err != nil || !r.check(c.element, r.unpacker.read(l.element, c.element, &out)) {
			return
		}
	}
}

func (r *reader) paintRow(l *layer, start image.Point, ids []uint32) {
	c, least := r.canvas, plainTile
	if l.solid {
		least = rock
	}
	for x, id := range ids {
		if id&idBits == 0 || r.err != nil {
			continue
		}
		s := &r.recent[id%uint32(len(r.recent))]
		if s.id != id {
			*s = r.stamp(l, id)
		}
		i := start.Y*c.width + start.X + x
		c.paint(i, least)
		c.paint(i, s.paint)
		if s.ledges != 0 {
			c.addLedges(i, s.ledges)
		}
		if s.runs != nil && r.check(l.element, r.budget.Work(s.cells)) {
			for _, run := range s.runs {
				c.fillRock(start.Y+run.y, start.X+x+run.from, start.X+x+run.to)
			}
		}
	}
}

func (r *reader) stamp(l *layer, id uint32) stamp {
	t := r.sets.tile(id)
	if t == &t.set.plain || t.set.tiles == nil {
		return stamp{id: id, paint: plainTile}
	}
	s, known := r.stamps[id]
	if known {
		return s
	}
	s = stamp{id: id, paint: plainTile, ledges: t.ledges.flipped(id)}
	if t.solidBy != "" {
		s.paint = rock
		r.noteProperty(t.traits)
	} else if cost := r.cost(t.traits); cost != 0 {
		var err error
		s.paint, err = r.canvas.paintOfCost(cost)
		r.check(l.element, err)
	}
	size := r.canvas.bounds().Max
	for _, shape := range t.shapes {
		r.solidBy[byShapes] = true
		r.cover(l.element, shape, r.tileToCells(t, id), image.Rectangle{size.Mul(-1), size}, func(y, from, to int) {
			if next := (run{y, from, to}); (s.runs == nil || s.runs[len(s.runs)-1] != next) && r.check(l.element, r.budget.Item()) {
				s.runs, s.cells = append(s.runs, next), s.cells+int64(to-from)
			}
		})
	}
	r.stamps[id] = s
	return s
}

// tileToCells places the image of a tile in cell 0,0: at the bottom left of
// the cell, or of the box around it on an isometric map.
func (r *reader) tileToCells(t *tile, id uint32) affine {
	size, left := t.size, 0.0
	if id&flipDiagonal != 0 {
		size = vector{size.y, size.x}
	}
	if t.set.fitsGrid {
		size = r.cell
	}
	if r.orientation == isometric {
		left = -r.cell.x / 2
	}
	return t.flipped(id).then(scaling(size.x, size.y)).then(shift(left+t.set.offset.x, r.cell.y-size.y+t.set.offset.y)).then(r.screenToCells)
}
