package ldtk

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/palette"
	"github.com/waysight/waysight/mapfile/internal/place"
)

// floor is the levels of one depth, on the grid of the first of them.
type floor struct {
	depth    int
	origin   vector // of that first level, in pixels
	cellSize float64
	next     image.Point // where a linear layout goes on
	world    place.World
	bounds   image.Rectangle // on the whole map
	cells    []uint8         // indices into the canvas's terrains
}

func (p *part) origin() vector {
	return vector{p.position.x + p.base.offset.x, p.position.y + p.base.offset.y}
}

// floorOf returns the floor at a level's depth, and adds it if it is new.
func (c *canvas) floorOf(p *part) (*floor, error) {
	i, found := slices.BinarySearchFunc(c.floors, p.depth, func(f *floor, depth int) int { return cmp.Compare(f.depth, depth) })
	if !found {
		if len(c.floors) == grid.MaxFloors {
			return nil, fmt.Errorf("the set of depths is %w: a map holds at most %d floors", grid.ErrTooLarge, grid.MaxFloors)
		}
		c.floors = slices.Insert(c.floors, i, &floor{depth: p.depth, origin: p.origin(), cellSize: p.base.gridSize})
	}
	return c.floors[i], nil
}

// position gives a level its area, and reports whether it lies on the floor's grid.
func (f *floor) position(p *part) bool {
	at := p.origin()
	corner, exact := place.Nearest((at.x-f.origin.x)/f.cellSize, (at.y-f.origin.y)/f.cellSize)
	p.area = image.Rect(0, 0, p.base.width, p.base.height).Add(corner).Add(f.next)
	f.next = f.next.Add(image.Pt(p.along.X*p.base.width, p.along.Y*p.base.height))
	return exact
}

// makeCells takes memory only once all floors are known to fit in one map, where
// [grid.JoinFloors] leaves a row between each two.
func (c *canvas) makeCells() error {
	for i, f := range c.floors {
		f.bounds = image.Rectangle{Max: f.world.Bounds.Size()}.Add(image.Pt(0, c.size.Y+min(i, 1)))
		c.size = image.Pt(max(c.size.X, f.bounds.Max.X), f.bounds.Max.Y)
		if err := grid.CheckSize(c.size.X, c.size.Y); err != nil {
			return fmt.Errorf("with floor %q, %w", f.name(), err)
		}
	}
	for _, f := range c.floors {
		f.cells = make([]uint8, f.bounds.Dx()*f.bounds.Dy())
	}
	return nil
}

// name goes by depth alone, so that it stays as levels are added or renamed.
func (f *floor) name() string { return "depth" + strconv.Itoa(f.depth) }

func (f *floor) row(y int) []uint8 { return f.cells[y*f.bounds.Dx():] }

func (f *floor) toMap(terrains []grid.Terrain) (*grid.Map, error) {
	m, err := grid.FromPalette(f.bounds.Dx(), f.bounds.Dy(), terrains, f.cells)
	if err != nil {
		return nil, err
	}
	f.cells = nil // the map has a copy, and joining makes another
	corner := f.world.Bounds.Min
	return m, m.SetFrame(grid.Frame{
		OriginX: f.origin.x + float64(corner.X)*f.cellSize, OriginY: f.origin.y + float64(corner.Y)*f.cellSize,
		CellWidth: f.cellSize, CellHeight: f.cellSize, Unit: "px",
	})
}

func (r *reader) toMap() (*grid.Map, error) {
	var plans []grid.Floorplan
	var names []string
	for _, f := range r.floors {
		m, err := f.toMap(r.terrains)
		if err != nil {
			return nil, err
		}
		plans, names = append(plans, grid.Floorplan{Name: f.name(), Map: m}), append(names, f.name())
	}
	if !slices.ContainsFunc(plans, func(p grid.Floorplan) bool { return !palette.NearlyAllRock(p.Map) }) {
		r.warn("nearly all of the map is rock: choose other layers with %v, or list the solid values with %v", option.Layer, option.Solid)
	}
	if len(plans) == 1 {
		return plans[0].Map, nil
	}
	r.note("each worldDepth is a floor: %s", input.List(names))
	return grid.JoinFloors(plans...)
}
