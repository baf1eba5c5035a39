package tiled

import (
	"cmp"
	"strings"

	"github.com/waysight/waysight/mapfile/internal/input"
)

// template is an object that others are modelled on.
type template struct {
	object *element
	traits traits
	sets   tilesets
}

func (r *reader) readTemplate(e *element) *template {
	t := &template{object: &element{}, sets: r.readTilesets(e)}
	for _, t.object = range e.all("object") {
		r.readTraits(t.object, &t.traits)
	}
	return t
}

// paintObject blocks the cells under an object, if it or its layer is solid.
func (r *reader) paintObject(e *element, l *layer) {
	var own traits
	r.readTraits(e, &own)
	sets := r.sets
	if e.has("template") {
		model := follow(r, r.templateFiles, e, "template", "template", r.readTemplate)
		if model == nil {
			return
		}
		if !e.has("gid") {
			sets = model.sets
		}
		own.inherit(model.traits)
		for _, a := range model.object.attrs {
			if !e.has(a.name) {
				e.set(a.name, a.value)
			}
		}
	}
	// An object turns about its position, on the screen.
	at := r.vector(e, "x", "y")
	at = r.toScreen.apply(at)
	toCells := rotation(r.number(e, "rotation")).then(shift(at.x+l.offset.x, at.y+l.offset.y)).then(r.screenToCells).
		then(shift(-float64(r.bounds.Min.X), -float64(r.bounds.Min.Y)))
	switch {
	case e.has("gid"):
		r.paintTileObject(e, l, own, sets, toCells)
	case l.solid || own.solidBy != "":
		if s, ok := r.readShape(e); ok {
			r.noteProperty(own)
			r.cover(e, s, r.toScreen.then(toCells), r.canvas.bounds(), r.canvas.fillRock)
		} else {
			r.arealess++
		}
	}
}

func (t *traits) inherit(model traits) {
	if t.solidBy == "" && !t.notSolid {
		t.solidBy, t.notSolid = model.solidBy, model.notSolid
	}
}

func (r *reader) paintTileObject(e *element, l *layer, own traits, sets tilesets, toCells affine) {
	id, ok := input.Digits(e.get("gid"))
	if !ok {
		r.fail(e, "gid %q is not a tile id", input.Clip(e.get("gid")))
	}
	t := sets.tile(id)
	size := cmp.Or(r.vector(e, "width", "height"), t.size)
	anchor := r.anchor(t.set.alignment)
	unitToCells := shift(-anchor.x, -anchor.y).then(scaling(size.x, size.y)).then(shift(t.set.offset.x, t.set.offset.y)).then(toCells)
	switch own.inherit(t.traits); {
	case own.solidBy != "" || l.solid && len(t.shapes) == 0:
		r.noteProperty(own)
		r.cover(e, box(vector{1, 1}), unitToCells, r.canvas.bounds(), r.canvas.fillRock)
	default:
		for _, s := range t.shapes {
			r.solidBy[byShapes] = true
			r.cover(e, s, t.flipped(id).then(unitToCells), r.canvas.bounds(), r.canvas.fillRock)
		}
	}
}

// anchor returns the point of the unit square that lies at a tile object's position.
func (r *reader) anchor(alignment string) vector {
	if alignment == "" || alignment == "unspecified" {
		if alignment = "bottomleft"; r.orientation == isometric {
			alignment = "bottom"
		}
	}
	along := func(start, end string) float64 {
		switch {
		case strings.Contains(alignment, start):
			return 0
		case strings.Contains(alignment, end):
			return 1
		}
		return 0.5
	}
	return vector{along("left", "right"), along("top", "bottom")}
}
