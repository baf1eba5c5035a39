package ldtk

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/palette"
	"github.com/waysight/waysight/mapfile/internal/place"
)

// canvas is the levels on their way to being a map.
type canvas struct {
	floors   []*floor    // by depth
	size     image.Point // of the whole map
	terrains palette.Palette
}

// part is a level with its layers, and its place on the canvas.
type part struct {
	level
	file   *input.File // that holds the layers
	layers []layer
	base   layer // the one whose cells are the map's
	floor  *floor
	area   image.Rectangle // on its floor
}

// inCells returns where on its floor a point of one of the part's layers is.
func (p *part) inCells(l layer, at vector) (x, y float64) {
	return float64(p.area.Min.X) + (at.x+l.offset.x-p.base.offset.x)/p.base.gridSize,
		float64(p.area.Min.Y) + (at.y+l.offset.y-p.base.offset.y)/p.base.gridSize
}

// under returns the cells that a box in one of the part's layers covers.
func (p *part) under(l layer, corner, size vector) image.Rectangle {
	left, top := p.inCells(l, corner)
	return place.Under(left, top, left+size.x/p.base.gridSize, top+size.y/p.base.gridSize)
}

// layOut puts each level on the floor of its depth.
func (r *reader) layOut() error {
	var moved []string
	for _, p := range r.parts {
		err := r.chooseBase(p)
		if err != nil {
			return p.file.WrapAt(cmp.Or(p.base.at, p.layersAt), err)
		}
		if p.floor, err = r.floorOf(p); err != nil {
			return r.file.WrapAt(p.at, err)
		}
		if !p.floor.position(p) {
			moved = append(moved, p.name)
		}
		if err := p.floor.world.Add(p.area, r.budget); err != nil {
			return err
		}
	}
	if moved != nil {
		r.warn("these levels do not lie on the grid of the first, and are moved to the nearest cell: %s", input.List(moved))
	}
	for _, p := range r.parts {
		p.area = p.area.Sub(p.floor.world.Bounds.Min)
	}
	return r.makeCells()
}

// chooseBase takes the finest of the layers that are read.
func (r *reader) chooseBase(p *part) error {
	read := slices.DeleteFunc(slices.Clone(p.layers), func(l layer) bool { return !r.isChosen(l) && r.solidSets[l.tilesetUID] == nil })
	for _, name := range r.chosen {
		if !slices.ContainsFunc(read, func(l layer) bool { return l.kind == intGrid && l.name == name }) {
			return fmt.Errorf("the level %q lacks the IntGrid layer %q", input.Clip(p.name), input.Clip(name))
		}
	}
	if len(read) == 0 {
		read = slices.DeleteFunc(slices.Clone(p.layers), func(l layer) bool { return l.kind == "entities" })
	}
	if len(read) == 0 {
		return errors.New("the level has no layer of values or tiles")
	}
	for _, l := range read {
		if p.base = l; !(l.gridSize > 0) {
			return fmt.Errorf("the layer's __gridSize, %v, is not above 0", l.gridSize)
		}
		if err := grid.CheckSize(l.width, l.height); err != nil {
			return err
		}
	}
	// Of equally fine ones, an IntGrid comes before tiles, which may be drawn at an offset.
	if i := slices.IndexFunc(read, r.isChosen); i > 0 {
		read[0], read[i] = read[i], read[0]
	}
	p.base = slices.MinFunc(read, func(a, b layer) int { return cmp.Compare(a.gridSize, b.gridSize) })
	if first := r.parts[0]; p.base.gridSize != first.base.gridSize {
		return fmt.Errorf("the levels must share one grid, but cells are %v pixels here and %v in %q", p.base.gridSize, first.base.gridSize, input.Clip(first.name))
	}
	return nil
}

// block leaves what is blocked as it is, so that a unit that may pass a door
// does not also pass its frame.
func (r *reader) block(p *part, area image.Rectangle, terrain uint8) error {
	area = area.Intersect(p.area)
	if err := r.budget.Work(int64(area.Dx() * area.Dy())); err != nil {
		return err
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := p.floor.row(y)[area.Min.X:area.Max.X]
		for x, old := range row {
			if !r.terrains[old].Blocked {
				row[x] = terrain
			}
		}
	}
	return nil
}

func (c *canvas) blocksAny() bool {
	return slices.ContainsFunc(c.floors, func(f *floor) bool {
		return slices.ContainsFunc(f.cells, func(i uint8) bool { return c.terrains[i].Blocked })
	})
}

func (c *canvas) paintVoid() (err error) {
	var void uint8
	for _, f := range c.floors {
		for i := range f.world.Gaps() {
			if void == 0 {
				if void, err = c.define(palette.Void); err != nil {
					return err
				}
			}
			f.cells[i] = void
		}
	}
	return nil
}

// define adds a terrain, with a number after its name if that is taken.
func (c *canvas) define(t grid.Terrain) (uint8, error) {
	for name, n := t.Name, 2; slices.ContainsFunc(c.terrains, func(other grid.Terrain) bool { return other.Name == t.Name }); n++ {
		t.Name = name + " " + strconv.Itoa(n)
	}
	return c.terrains.Index(t)
}

func rockNamed(name string) grid.Terrain {
	t := grid.Rock
	t.Name = name
	return t
}
