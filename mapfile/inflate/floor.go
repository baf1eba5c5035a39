package inflate

import (
	"fmt"
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// floor is one floor, or a map that has none, with distances in its cells' widths.
type floor struct {
	bounds            image.Rectangle
	radius, clearance float64
	aspect            float64 // a cell's height
}

func (o Options) floors(m *grid.Map) (floors []floor, err error) {
	add := func(what string, bounds image.Rectangle, frame func() (grid.Frame, bool)) error {
		f, framed := frame()
		if !o.World {
			f.CellWidth, f.CellHeight = 1, 1
		} else if !framed {
			return wording.Sprintf("%s has no frame, so distances cannot be in world units: leave out %v", what, option.World)
		}
		unit := f.CellWidth
		floors = append(floors, floor{bounds, o.Radius / unit, o.Clearance / unit, f.CellHeight / unit})
		return nil
	}
	areas := m.Floors()
	if areas == nil {
		err = add("the map", m.Bounds(), m.Frame)
	}
	for _, area := range areas {
		if err = add(fmt.Sprintf("floor %q", input.Clip(area.Name)), area.Bounds, area.Frame); err != nil {
			break
		}
	}
	return floors, err
}

func (f floor) reach() float64 { return max(f.radius+slack, f.clearance) }

// around returns the cells of the floor that are within reach of some.
func (f floor) around(cells image.Rectangle) image.Rectangle {
	span := func(reach float64) int { return int(min(reach+1, grid.MaxSide)) }
	by := image.Pt(span(f.reach()), span(f.reach()/f.aspect))
	return image.Rectangle{cells.Min.Sub(by), cells.Max.Add(by)}.Intersect(f.bounds)
}
