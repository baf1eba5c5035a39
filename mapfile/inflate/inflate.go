// Package inflate grows a map's rock by a robot's radius, so that a path for a
// point is safe for the robot, and makes the floor near rock dear, so that
// paths keep their distance.
package inflate

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/store"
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
	// World says that both are in the units of the map's frame, or of each floor's, not in cells.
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
// it was. Later edits are not inflated: for that there is [Follow]. Each floor
// comes out as it would alone. A map of hexagons is refused.
//
// A line that is smoothed across m keeps the radius too, unless the unit's own
// steps cut corners.
func Apply(m *grid.Map, opts Options) error {
	in, err := opts.inflation(m)
	if err != nil {
		return err
	}
	return in.updateAll()
}

// inflation is Options for one map.
type inflation struct {
	m       *grid.Map
	ground  []uint8 // the kinds of the cells before it
	floors  []floor
	unknown bool
}

func (o Options) inflation(m *grid.Map) (inflation, error) {
	if err := palette.CheckMap(m); err != nil {
		return inflation{}, err
	}
	if err := option.CheckDistances(option.Radius, o.Radius, o.Clearance, m.Layout()); err != nil {
		return inflation{}, err
	}
	floors, err := o.floors(m)
	return inflation{m, store.Of(m).Cells, floors, o.Unknown}, err
}

// floorOf returns the floor that holds a row.
func (in *inflation) floorOf(y int) floor { return in.floors[store.Of(in.m).FloorOf(y)] }

// sources tells the kinds that the distances are kept from.
func (in *inflation) sources() (isSource [grid.MaxTerrains]bool) {
	for kind, t := range in.m.Terrains() {
		isSource[kind] = t.Blocked && t.Opaque || in.unknown && in.isUnknown(t)
	}
	return isSource
}

// isUnknown also knows the terrain by a name that [grid.JoinFloors] may have given it.
func (in *inflation) isUnknown(t grid.Terrain) bool {
	return t.Name == palette.Unknown.Name || len(in.floors) > 1 && strings.HasSuffix(t.Name, ":"+palette.Unknown.Name)
}

// groundIn returns a row of the ground, as far as it lies in an area.
func (in *inflation) groundIn(area image.Rectangle, y int) []uint8 {
	return in.ground[y*in.m.Width():][area.Min.X:area.Max.X]
}

func (in *inflation) updateAll() error {
	var areas []image.Rectangle
	for _, f := range in.floors {
		areas = append(areas, f.bounds)
	}
	return in.update(areas...)
}

// update derives the cells of some areas, each on one floor, from the ground: all or none.
func (in *inflation) update(areas ...image.Rectangle) error {
	levels := make([][][]uint8, len(areas))
	var occurs [grid.MaxTerrains][withinRadius + 1]bool
	for i, area := range areas {
		levels[i] = in.levels(area)
		for y, row := range levels[i] {
			for x, kind := range in.groundIn(area, area.Min.Y+y) {
				occurs[kind][row[x]] = true
			}
		}
	}
	changes, err := plan(in.m, &occurs)
	if err != nil {
		return err
	}
	world := store.Of(in.m)
	for i, area := range areas {
		for y, row := range levels[i] {
			for x, kind := range in.groundIn(area, area.Min.Y+y) {
				world.SetCell(area.Min.Add(image.Pt(x, y)), changes[kind][row[x]])
			}
		}
	}
	world.Inflated = world.Inflated || in.floors[0].radius > 0
	return nil
}

// levels returns those of an area's cells, by row.
func (in *inflation) levels(area image.Rectangle) [][]uint8 {
	f := in.floorOf(area.Min.Y)
	window, reach := f.around(area), f.reach()
	levels := slices.Collect(slices.Chunk(make([]uint8, area.Dx()*area.Dy()), area.Dx()))
	rock := newColumns(window.Size(), in.sources(), func(y int) []uint8 { return in.groundIn(window, window.Min.Y+y) })
	area = area.Sub(window.Min)
	for y, squares := range rock.squaredDistances(area.Min.Y, area.Max.Y, f.aspect, reach) {
		row := levels[y-area.Min.Y]
		for x, square := range squares[area.Min.X:area.Max.X] {
			if square == 0 || square > reach*reach {
				continue
			}
			if d := math.Sqrt(square); d <= f.radius+slack {
				row[x] = withinRadius
			} else {
				row[x] = uint8(math.Round(costSteps * max(0, 1-(d-f.radius)/(f.clearance-f.radius))))
			}
		}
	}
	return levels
}
