package tiled

import (
	"cmp"
	"image"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// layer is a layer or a group, with what it inherits from its groups.
type layer struct {
	*element
	offset vector // in pixels
	ledges sides
	cost   float64 // 0 if it states none
	chunks []chunk

	listed bool  // in Options.SolidLayers
	claim  claim // that of its properties
	byName bool  // it is solid by its name alone
	art    bool  // and yet its tiles say for themselves which of them are
}

func (l *layer) isSolid() bool {
	return l.kind != "imagelayer" && (l.listed || l.claim.verdict == solid || l.byName)
}

// blocksTiles reports whether every tile in the layer is solid.
func (l *layer) blocksTiles() bool { return l.isSolid() && !l.art }

// chunk is a rectangle of tiles. A finite map's layer is its own only chunk.
type chunk struct {
	*element
	area image.Rectangle
}

var layerKinds = map[string]string{"layer": "tiles", "objectgroup": "objects", "imagelayer": "image", "group": "group"}

// findLayers lists the layers in a map or group, hidden ones too.
func (r *reader) findLayers(p *part, group *layer) {
	for _, e := range group.children {
		if _, isLayer := layerKinds[e.kind]; isLayer {
			l := r.readLayer(e, group)
			if p.layers = append(p.layers, l); e.kind == "group" {
				r.findLayers(p, l)
			}
		} else if e.kind == "property" && group.element == p.root {
			r.noteGridEngine(e.get("name"), false)
		} else if e.kind != "property" && e.kind != "tileset" {
			r.fail(e, "layers of type %q are %w", input.Clip(e.kind), diag.ErrUnsupported)
		}
	}
}

func (r *reader) readLayer(e *element, group *layer) *layer {
	var own traits
	r.readTraits(e, &own)
	e.file.Mention(e.get("image"))
	name := e.get("name")
	l := &layer{
		element: e, offset: group.offset.plus(r.vector(e, "offsetx", "offsety")), ledges: group.ledges | own.ledges,
		listed: group.listed || containsFold(r.opts.SolidLayers, name), claim: decide(own.claims),
	}
	if l.claim.verdict == unsaid {
		l.claim = group.claim
	}
	for _, p := range own.costs {
		if cost, err := readCost(p); err == nil {
			l.cost = max(l.cost, cost)
		} else {
			r.unapplied[p.get("name")+"="+propertyValue(p)] = true
		}
	}
	l.cost = cmp.Or(l.cost, group.cost)
	if r.opts.conventional() && e.kind != "group" && containsFold(solidLayers, strings.TrimSpace(name)) {
		if l.byName = l.claim.verdict == unsaid; l.claim.verdict == open {
			r.overruled[name] = true
		}
	}
	return l
}

// findChunks finds a map's tiles, and the cells that make it up.
func (r *reader) findChunks(p *part) {
	stated := image.Rectangle{Max: r.point(p.root, "width", "height")}
	infinite := p.root.is("infinite")
	var used image.Rectangle
	add := func(l *layer, e *element, corner, size image.Point) {
		if r.check(e, grid.CheckSize(size.X, size.Y)) && r.check(e, r.budget.Work(int64(size.X)*int64(size.Y))) {
			area := image.Rectangle{Max: size}.Add(corner).Add(r.point(l.element, "x", "y"))
			l.chunks, used = append(l.chunks, chunk{e, area}), used.Union(area)
		}
	}
	for _, l := range p.layers {
		for _, e := range l.all("chunk") {
			add(l, e, r.point(e, "x", "y"), r.point(e, "width", "height"))
			infinite = true
		}
		if l.kind == "layer" && l.chunks == nil && (!p.root.is("infinite") || l.hasTiles()) {
			add(l, l.element, r.point(l.element, "startx", "starty"), cmp.Or(r.point(l.element, "width", "height"), stated.Max))
		}
	}
	if p.cells = stated; !used.Empty() && (infinite || stated.Empty()) {
		p.cells = used
	}
	r.check(p.root, grid.CheckSize(p.cells.Dx(), p.cells.Dy()))
}

// eachRow visits the ids of a layer's tiles that lie on its map, a stretch at a
// time, with the cell of that map where that starts.
func (r *reader) eachRow(p *part, l *layer, visit func(start image.Point, ids []uint32)) {
	for _, c := range l.chunks {
		area := c.area
		within := area.Intersect(p.cells)
		out := rows{width: area.Dx(), height: area.Dy(), visit: func(y int, ids []uint32) {
			if start := image.Pt(within.Min.X, area.Min.Y+y); start.In(within) {
				visit(start, ids[start.X-area.Min.X:][:within.Dx()])
			}
		}}
		if r.err != nil || !r.check(c.element, r.unpacker.read(l.element, c.element, &out)) {
			return
		}
	}
}

// weighName holds the name of a layer against what its tiles say for themselves.
func (r *reader) weighName(p *part, l *layer) {
	var said [solid + 1]bool
	hear := func(t *tile) {
		if t != nil && t.listed != open {
			said[t.verdict()] = true
		}
	}
	for _, e := range l.all("object") {
		if e.has("gid") || e.has("template") { // any other is a shape
			hear(r.readObject(p, e).tile)
		}
	}
	var last uint32
	r.eachRow(p, l, func(_ image.Point, ids []uint32) {
		for _, id := range ids {
			if id &= idBits; id != 0 && id != last {
				hear(p.sets.tile(id))
				last = id
			}
		}
	})
	switch name := l.get("name"); {
	case said[solid] && strings.EqualFold(strings.TrimSpace(name), wallsLayer):
		l.art, r.art[name] = true, true
	case said[open] || said[solid] && said[unsaid]:
		r.disputed[name] = true
	}
}
