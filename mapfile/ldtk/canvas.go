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
	world    place.World
	frame    grid.Frame
	cells    []uint8 // indices into terrains
	terrains palette.Palette
}

// part is a level with its layers, and its place on the canvas.
type part struct {
	level
	file   *input.File // that holds the layers
	layers []layer
	base   layer // the one whose cells are the map's
	area   image.Rectangle
}

// inCells returns where on the canvas a point of one of the part's layers is.
func (p *part) inCells(l layer, at vector) (x, y float64) {
	return float64(p.area.Min.X) + (at.x+l.offset.x-p.base.offset.x)/p.base.gridSize,
		float64(p.area.Min.Y) + (at.y+l.offset.y-p.base.offset.y)/p.base.gridSize
}

// under returns the cells that a box in one of the part's layers covers.
func (p *part) under(l layer, corner, size vector) image.Rectangle {
	left, top := p.inCells(l, corner)
	return place.Under(left, top, left+size.x/p.base.gridSize, top+size.y/p.base.gridSize)
}

// layOut puts the levels on the grid of the first.
func (r *reader) layOut() error {
	var next image.Point // in a linear layout
	var moved []string
	for _, p := range r.parts {
		if err := r.chooseBase(p); err != nil {
			return p.file.WrapAt(cmp.Or(p.base.at, p.layersAt), err)
		}
		origin, size := vector{p.position.x + p.base.offset.x, p.position.y + p.base.offset.y}, p.base.gridSize
		if p == r.parts[0] {
			r.frame = grid.Frame{OriginX: origin.x, OriginY: origin.y, CellWidth: size, CellHeight: size, Unit: "px"}
		}
		corner, exact := place.Nearest((origin.x-r.frame.OriginX)/size, (origin.y-r.frame.OriginY)/size)
		if !exact {
			moved = append(moved, p.name)
		}
		p.area = image.Rect(0, 0, p.base.width, p.base.height).Add(corner).Add(next)
		next = next.Add(image.Pt(p.along.X*p.base.width, p.along.Y*p.base.height))
		if err := r.world.Add(p.area, &r.budget); err != nil {
			return err
		}
	}
	if moved != nil {
		r.warn("these levels do not lie on the grid of the first, and are moved to the nearest cell: %s", input.List(moved))
	}
	bounds := r.world.Bounds
	for _, p := range r.parts {
		p.area = p.area.Sub(bounds.Min)
	}
	r.frame.OriginX += float64(bounds.Min.X) * r.frame.CellWidth
	r.frame.OriginY += float64(bounds.Min.Y) * r.frame.CellHeight
	r.cells = make([]uint8, bounds.Dx()*bounds.Dy())
	return nil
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
		row := r.row(y)[area.Min.X:area.Max.X]
		for x, old := range row {
			if !r.terrains[old].Blocked {
				row[x] = terrain
			}
		}
	}
	return nil
}

func (c *canvas) row(y int) []uint8 { return c.cells[y*c.world.Bounds.Dx():] }

func (c *canvas) paintVoid() (err error) {
	var void uint8
	for i := range c.world.Gaps() {
		if void == 0 {
			if void, err = c.define(palette.Void); err != nil {
				return err
			}
		}
		c.cells[i] = void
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
