// Package tiled reads the maps of the Tiled editor, as XML (.tmx) or JSON
// (.tmj, .json), with the tilesets and templates that they refer to. It never
// opens their images.
//
// Tiled has no standard for what is solid. Unless [Options] say otherwise,
// these make rock, in any letter case:
//   - a true property, or a class, named collides, collide, collision, solid,
//     blocked or ge_collide;
//   - a tile or object layer named collision, collisions or walls;
//   - a tile's collision shapes.
//
// A tile's cost or ge_cost is its cost, and ge_collide_up, _down, _left and
// _right make one-way walls. The frame is in pixels.
package tiled

import (
	"cmp"
	"image"
	"io/fs"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// Options say what is solid. If either is set, none of the conventions apply.
// Names match in any letter case.
type Options struct {
	// SolidLayers names the layers, or groups of them, in which everything is solid.
	SolidLayers []string
	// SolidProperties names the properties or classes of solid tiles and objects.
	SolidProperties []string
}

func (o Options) isSet() bool { return len(o.SolidLayers)+len(o.SolidProperties) > 0 }

// The orientations that are square grids.
const (
	orthogonal = "orthogonal"
	isometric  = "isometric"
	oblique    = "oblique"
)

// Load reads a map. The report has its layers and properties. Errors are of
// type [*diag.Error].
func Load(fsys fs.FS, name string, opts Options) (*grid.Map, diag.Report, error) {
	f, err := input.OpenText(fsys, name)
	if err != nil {
		return nil, diag.Report{}, err
	}
	r := newReader(opts)
	root, err := r.parse(f, "map")
	if err != nil {
		return nil, diag.Report{}, err
	}
	m, err := r.read(root)
	r.report.Properties = sorted(r.properties)
	if err != nil {
		return nil, r.report, f.Wrap(err)
	}
	r.explain(f, m)
	return m, r.report, nil
}

type reader struct {
	opts            Options
	solidProperties []string
	budget          input.Budget
	err             error
	findings

	orientation             string
	cell                    vector // its size in pixels
	toScreen, screenToCells affine // the first from an object's coordinates
	bounds                  image.Rectangle
	sets                    tilesets
	layers                  []*layer

	canvas        *canvas
	unpacker      unpacker
	stamps        map[uint32]stamp
	recent        [1024]stamp // by their id's low bits, for speed
	tilesetFiles  map[string]*tileset
	templateFiles map[string]*template
}

func newReader(opts Options) *reader {
	r := &reader{
		opts: opts, solidProperties: solidProperties, findings: newFindings(),
		stamps: map[uint32]stamp{}, tilesetFiles: map[string]*tileset{}, templateFiles: map[string]*template{},
	}
	if opts.isSet() {
		r.solidProperties = opts.SolidProperties
	}
	return r
}

func (r *reader) read(root *element) (*grid.Map, error) {
	r.readGeometry(root)
	r.findLayers(layer{element: root})
	r.sets = r.readTilesets(root)
	if r.findBounds(root); r.err != nil {
		return nil, r.err
	}
	r.canvas = newCanvas(r.bounds.Size())
	for _, l := range r.layers {
		r.paintTiles(l)
		for _, object := range l.all("object") {
			r.paintObject(object, l)
		}
	}
	if err := cmp.Or(r.err, r.checkOptions()); err != nil {
		return nil, err
	}
	m, err := r.canvas.toMap(r.gridEngine)
	if err != nil || r.orientation != orthogonal {
		return m, err
	}
	return m, m.SetFrame(grid.Frame{
		OriginX: float64(r.bounds.Min.X) * r.cell.x, OriginY: float64(r.bounds.Min.Y) * r.cell.y,
		CellWidth: r.cell.x, CellHeight: r.cell.y, Unit: "px",
	})
}

func (r *reader) readGeometry(root *element) {
	r.orientation = strings.ToLower(cmp.Or(root.get("orientation"), orthogonal))
	r.cell = r.vector(root, "tilewidth", "tileheight")
	r.toScreen = identity
	switch r.orientation {
	case orthogonal, oblique:
		r.screenToCells = scaling(r.cell.x, r.cell.y).inverse()
	case isometric:
		cellsToScreen := affine{right: vector{r.cell.x / 2, r.cell.y / 2}, down: vector{-r.cell.x / 2, r.cell.y / 2}}
		r.screenToCells = cellsToScreen.inverse()
		r.toScreen = scaling(1/r.cell.y, 1/r.cell.y).then(cellsToScreen) // both of an object's axes count in tile heights
	default:
		r.fail(root, "%s maps are %w, only orthogonal, isometric and oblique ones", input.Clip(r.orientation), diag.ErrUnsupported)
	}
	if r.cell.x <= 0 || r.cell.y <= 0 {
		r.fail(root, "a map needs a tilewidth and a tileheight above 0")
	}
}
