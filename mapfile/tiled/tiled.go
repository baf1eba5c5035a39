// Package tiled reads the maps of the Tiled editor, as XML (.tmx) or JSON
// (.tmj, .json), and its worlds of many maps (.world), with the tilesets and
// templates that they refer to. It never opens their images.
//
// Tiled has no standard for what is solid. Unless [Options] say otherwise,
// these are, in any letter case:
//   - a tile, object or layer with a class or a true property named collides,
//     collide, collidable, collision, solid, blocked or ge_collide, or with a
//     false walkable or passable;
//   - a tile or object layer named collision, collisions or walls;
//   - a tile's collision shapes.
//
// A shape makes rock of the cells whose centres it covers, and thin walls where
// it passes between centres.
//
// A tile's cost or ge_cost is its cost, and ge_collide_up, _down, _left and
// _right make one-way walls, as do _up-left and the like on hexagonal maps. The
// frame is in pixels.
package tiled

import (
	"cmp"
	"io/fs"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/place"
)

// Options say what is solid. If any of the first three is set, none of the
// conventions apply. Names and values match in any letter case.
type Options struct {
	// SolidLayers names the layers, or groups of them, in which everything is solid.
	SolidLayers []string
	// SolidProperties names the classes and true properties of solid tiles,
	// objects and layers. "NAME=VALUE" is a property with that value.
	SolidProperties []string
	// SolidTiles names solid tiles, by class or as "TILESET:ID".
	SolidTiles []string
	// OpenTiles names, in the same way, tiles that block nothing whatever else says so.
	OpenTiles []string
	// NoThinWalls lets a shape block only the cells whose centres it covers.
	NoThinWalls bool
}

func (o Options) conventional() bool {
	return len(o.SolidLayers)+len(o.SolidProperties)+len(o.SolidTiles) == 0
}

// Load reads a map or a world. The report has its layers, tilesets, properties
// and objects. Errors are of type [*diag.Error].
func Load(fsys fs.FS, name string, opts Options) (*grid.Map, diag.Report, error) {
	f, err := input.OpenText(fsys, name)
	if err != nil {
		return nil, diag.Report{}, err
	}
	r := &reader{
		opts: opts, budget: f.Budget(), findings: newFindings(),
		stamps: map[flippedTile]stamp{}, tilesetFiles: map[string]*tileset{}, templateFiles: map[string]*template{},
	}
	root, err := r.parse(f, "map", "world")
	if err != nil {
		return nil, diag.Report{}, err
	}
	m, err := r.read(root)
	r.listChoices()
	if err = cmp.Or(err, r.checkOptions()); err != nil {
		return nil, r.report, f.Wrap(err)
	}
	r.explain(f, m)
	return m, r.report, nil
}

type reader struct {
	opts   Options
	budget *input.Budget
	err    error
	findings

	geometry
	parts        []*part
	world        place.World
	hexes        place.Hexes
	tilesHaveSay bool // some tile's properties say whether it is solid

	canvas        *canvas
	axes          []axis
	unpacker      unpacker
	stamps        map[flippedTile]stamp
	recent        [1024]stamp // of the part being painted, by their id's low bits, for speed
	tilesetFiles  map[string]*tileset
	templateFiles map[string]*template
}

func (r *reader) read(root *element) (*grid.Map, error) {
	if isWorld(root) {
		r.readWorld(root)
	} else {
		r.readPart(root, vector{})
	}
	if r.err != nil {
		return nil, r.err
	}
	if err := r.layOut(); err != nil {
		return nil, err
	}
	if r.axes = newAxes(r.layout); r.layout.Hex() {
		var err error
		if r.hexes, err = place.NewHexes(grid.Layout(r.canvas.layout), r.frame()); err != nil {
			return nil, err
		}
	}
	for _, p := range r.parts {
		clear(r.recent[:])
		for _, l := range p.layers {
			r.paintLayer(p, l)
		}
	}
	if r.err != nil {
		return nil, r.err
	}
	return r.toMap()
}

func (r *reader) paintLayer(p *part, l *layer) {
	// An object's template may bring a tileset that is not read yet.
	if l.byName && (r.tilesHaveSay || l.kind == "objectgroup") {
		r.weighName(p, l)
	}
	r.paintTiles(p, l)
	objects := l.all("object")
	r.report.Objects = slices.Grow(r.report.Objects, len(objects))
	for _, e := range objects {
		if o := r.readObject(p, e); r.err == nil {
			r.placeObject(p, l, o)
		}
	}
}

func (r *reader) toMap() (*grid.Map, error) {
	m, err := r.canvas.toMap(r.gridEngine, r.world.Gaps())
	if err != nil {
		return nil, err
	}
	if r.thinWalls, err = r.canvas.buildWalls(m); err != nil || r.orientation == isometric || r.orientation == oblique {
		return m, err
	}
	return m, m.SetFrame(r.frame())
}
