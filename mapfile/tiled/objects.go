package tiled

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/place"
)

// template is an object that others are modelled on.
type template struct {
	traits
	root, object *element
	sets         tilesets // read only once a tile is placed, since a tileset may in turn use the template
}

func (r *reader) readTemplate(e *element) *template {
	t := &template{root: e, object: &element{}}
	for _, t.object = range e.all("object") {
		r.readTraits(t.object, &t.traits)
	}
	t.bytes = t.object.bytes()
	return t
}

// object is an object with its template applied.
type object struct {
	*element
	own   traits
	model *template
	tile  *tile // nil if it is a shape
	id    uint32
}

var noTemplate template

func (r *reader) applyTemplate(e *element) object {
	o := object{element: e, model: &noTemplate}
	r.readTraits(e, &o.own)
	if e.get("template") == "" {
		return o
	}
	if model := follow(r, r.templateFiles, e, "template", "template", r.readTemplate); model != nil && r.check(e, r.budget.Copy(model.bytes)) {
		o.element, o.model = r.overlay(e, model.object), model
	}
	return o
}

func (r *reader) readObject(p *part, e *element) object {
	o := r.applyTemplate(e)
	id, ok := input.Digits(cmp.Or(o.get("gid"), "0"))
	if !ok {
		r.fail(e, "gid %q is not a tile id", input.Clip(o.get("gid")))
	}
	if id&idBits == 0 {
		return o
	}
	sets := p.sets
	if e.get("gid") == "" { // the template numbers tiles in its own way
		if o.model.sets == nil {
			o.model.sets = r.readTilesets(o.model.root)
		}
		sets = o.model.sets
	}
	o.id, o.tile = id, sets.tile(id)
	r.check(e, r.budget.Copy(o.tile.bytes))
	return o
}

// overlay returns an object with what it does not override in its template's.
// A size or a form is overridden as a whole.
func (r *reader) overlay(e, model *element) *element {
	size := r.vector(e, "width", "height")
	hasSize := size.x > 0 && size.y > 0
	hasForm := slices.ContainsFunc(e.attrs, func(a attr) bool { return shapeAttrs[a.name] && a.value != "false" })
	merged := *e
	merged.attrs = slices.Clone(e.attrs)
	for _, a := range model.attrs {
		overridden := e.get(a.name) != ""
		switch {
		case a.name == "width" || a.name == "height":
			overridden = hasSize
		case shapeAttrs[a.name]:
			overridden = hasForm
		}
		if !overridden {
			merged.set(a.name, a.value)
		}
	}
	return &merged
}

// placeObject lists an object, and blocks the cells under it if it is solid.
func (r *reader) placeObject(p *part, l *layer, o object) {
	// An object turns about its position, on the screen.
	at := r.toScreen.apply(r.vector(o.element, "x", "y")).plus(l.offset)
	turned := rotation(r.number(o.element, "rotation")).then(shift(at.x, at.y))
	var whole shape
	t, drawn := o.tile, r.toScreen
	if t == nil {
		t, whole = &tile{}, r.readShape(o.element)
	} else {
		size := vector{cmp.Or(r.number(o.element, "width"), t.size.x), cmp.Or(r.number(o.element, "height"), t.size.y)}
		anchor := r.anchor(t.set.alignment)
		whole, drawn = box(t.size), t.drawn(o.id, size, r.layout).then(shift(-anchor.x*size.x, -anchor.y*size.y))
	}
	origin := vectorOf(p.origin)
	toCells := drawn.then(turned.then(shift(-p.indent.x, -p.indent.y)).then(r.screenToCells).then(shift(origin.x, origin.y)))
	if r.layout.Hex() {
		r.listObject(o, t, whole, drawn.then(turned).then(shift(p.position.x, p.position.y)), r.hexes)
	} else {
		r.listObject(o, t, whole, toCells, place.Squares{})
	}
	for _, s := range r.solidShapes(l, o, t, whole) {
		if s.form == label || s.form == line && r.opts.NoThinWalls {
			r.arealess++
		} else {
			r.block(o.element, s, toCells, &p.region, r.canvas)
		}
	}
}

// solidShapes returns what an object blocks with: its whole shape, those of
// its tile, or none.
func (r *reader) solidShapes(l *layer, o object, t *tile, whole shape) []shape {
	switch c := decide(o.own.claims, o.model.claims, t.claims); {
	case t.listed == open || decide(o.own.claims, o.model.claims).verdict == open:
		return nil
	case t.listed == solid || c.verdict == solid:
		r.noteClaim(c)
		return []shape{whole}
	case o.tile == nil && l.isSolid() || t.shapes == nil && l.blocksTiles():
		return []shape{whole}
	case t.shapes == nil:
		return nil
	}
	r.solidBy[byShapes] = true
	return t.shapes
}

// A locator finds cells in coordinates of its own: a [place.Squares] or [place.Hexes].
type locator interface {
	Cell(x, y float64) image.Point
	Under(left, top, right, bottom float64, cell image.Point) image.Rectangle
}

// listObject has an object stand at the middle of its box, or a line at its start.
func (r *reader) listObject(o object, t *tile, whole shape, placed affine, on locator) {
	corners, low, high := whole.outline(placed)
	cell := on.Cell((low.x+high.x)/2, (low.y+high.y)/2)
	if whole.form == line && o.has("polyline") {
		cell = on.Cell(corners[0].x, corners[0].y)
	}
	r.report.Objects = append(r.report.Objects, diag.Object{
		Name: strings.Clone(o.get("name")), Class: cmp.Or(o.own.class, o.model.class, t.class), ID: strings.Clone(o.get("id")),
		Cell: cell, Cells: on.Under(low.x, low.y, high.x, high.y, cell),
		Properties: inherited(o.own.values, o.model.values, t.values),
	})
}
