// Package inflate grows a map's rock by a robot's radius, so that a path for a
// point is safe for the robot, and makes the floor near rock dear, so that
// paths keep their distance.
package inflate

import (
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// Options give two distances, each from a cell's centre to the nearest part of
// a rock cell. Rock is any terrain that is both blocked and opaque.
type Options struct {
	// Cells within Radius become the blocked, see-through terrain "inflated".
	Radius float64
	// Open cells nearer than Clearance cost from 1 there up to 5 at Radius, in
	// steps of 0.04, unless they are dearer already. Their terrains are named
	// like "clearance 1.04". If it is not 0 it must be more than Radius.
	Clearance float64
	// World says that both are in the units of the map's frame, not in cells.
	World bool
	// Unknown also keeps both distances from the terrain "unknown", which is what
	// a robot has not mapped.
	Unknown bool
}

const (
	slack    = 1e-9 // of a cell: 0.15/0.05 falls just short of 3
	peakCost = 5

	// A cell's level is 0 beyond the clearance and rises to costSteps at the radius.
	costSteps    = 100
	withinRadius = costSteps + 1
)

// Apply edits m, in time that is linear in its cells. After an error m is as
// it was. Later edits are not inflated: for that there is [Follow].
//
// A line that is smoothed across m keeps the radius too, unless the unit's own
// steps cut corners.
func Apply(m *grid.Map, opts Options) error {
	in, err := opts.inflation(m)
	if err != nil {
		return err
	}
	return in.update(m.Bounds())
}

// inflation is Options for one map, with distances in cells' widths.
type inflation struct {
	m                 *grid.Map
	ground            []uint8 // the kinds of the cells before it
	radius, clearance float64
	aspect            float64 // a cell's height
	unknown           bool
}

func (o Options) inflation(m *grid.Map) (inflation, error) {
	if err := palette.CheckMap(m); err != nil {
		return inflation{}, err
	}
	if err := option.CheckDistances(option.Radius, o.Radius, o.Clearance); err != nil {
		return inflation{}, err
	}
	frame, framed := m.Frame()
	if !o.World {
		frame.CellWidth, frame.CellHeight = 1, 1
	} else if !framed {
		return inflation{}, wording.Sprintf("the map has no frame, so distances cannot be in world units: leave out %v", option.World)
	}
	unit := frame.CellWidth
	return inflation{m, store.Of(m).Cells, o.Radius / unit, o.Clearance / unit, frame.CellHeight / unit, o.Unknown}, nil
}

func (in *inflation) reach() float64 { return max(in.radius+slack, in.clearance) }

// around returns the cells of the map that are within reach of some.
func (in *inflation) around(cells image.Rectangle) image.Rectangle {
	span := func(reach float64) int { return int(min(reach+1, grid.MaxSide)) }
	by := image.Pt(span(in.reach()), span(in.reach()/in.aspect))
	return image.Rectangle{cells.Min.Sub(by), cells.Max.Add(by)}.Intersect(in.m.Bounds())
}

// sources tells the kinds that the distances are kept from.
func (in *inflation) sources() (isSource [grid.MaxTerrains]bool) {
	for kind, t := range in.m.Terrains() {
		isSource[kind] = t.Blocked && t.Opaque || in.unknown && t.Name == palette.Unknown.Name
	}
	return isSource
}

// groundIn returns a row of the ground, as far as it lies in an area.
func (in *inflation) groundIn(area image.Rectangle, y int) []uint8 {
	return in.ground[y*in.m.Width():][area.Min.X:area.Max.X]
}

// update derives the cells of an area from the ground, all or none.
func (in *inflation) update(area image.Rectangle) error {
	levels := in.levels(area)
	var occurs [grid.MaxTerrains][withinRadius + 1]bool
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x, kind := range in.groundIn(area, y) {
			occurs[kind][levels[y-area.Min.Y][x]] = true
		}
	}
	changes, err := plan(in.m, &occurs)
	if err != nil {
		return err
	}
	world := store.Of(in.m)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x, kind := range in.groundIn(area, y) {
			world.SetCell(image.Pt(area.Min.X+x, y), changes[kind][levels[y-area.Min.Y][x]])
		}
	}
	world.Inflated = world.Inflated || in.radius > 0
	return nil
}

// levels returns those of an area's cells, by row.
func (in *inflation) levels(area image.Rectangle) [][]uint8 {
	window, reach := in.around(area), in.reach()
	levels := slices.Collect(slices.Chunk(make([]uint8, area.Dx()*area.Dy()), area.Dx()))
	rock := newColumns(window.Size(), in.sources(), func(y int) []uint8 { return in.groundIn(window, window.Min.Y+y) })
	area = area.Sub(window.Min)
	for y, squares := range rock.squaredDistances(area.Min.Y, area.Max.Y, in.aspect, reach) {
		row := levels[y-area.Min.Y]
		for x, square := range squares[area.Min.X:area.Max.X] {
			if square == 0 || square > reach*reach {
				continue
			}
			if d := math.Sqrt(square); d <= in.radius+slack {
				row[x] = withinRadius
			} else {
				row[x] = uint8(math.Round(costSteps * max(0, 1-(d-in.radius)/(in.clearance-in.radius))))
			}
		}
	}
	return levels
}
