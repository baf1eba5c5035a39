// Package inflate grows a map's rock by a robot's radius, so that a path for a
// point is safe for the robot, and makes the floor near rock dear, so that
// paths keep their distance.
package inflate

import (
	"fmt"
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
}

const (
	slack    = 1e-9 // of a cell: 0.15/0.05 falls just short of 3
	peakCost = 5

	// A cell's level is 0 beyond the clearance and rises to costSteps at the radius.
	costSteps    = 100
	withinRadius = costSteps + 1
)

// Apply edits m, in time that is linear in its cells. After an error m is as
// it was.
func Apply(m *grid.Map, opts Options) error {
	cell, err := opts.cellSize(m)
	if err != nil {
		return err
	}
	world := store.Of(m)
	levels := opts.levels(world, cell)
	changes, err := plan(m, levels)
	if err != nil {
		return err
	}
	for i, level := range levels {
		if level != 0 {
			world.SetCell(image.Pt(i%world.Width, i/world.Width), changes[world.Cells[i]][level])
		}
	}
	return nil
}

type size struct{ width, height float64 }

func (o Options) cellSize(m *grid.Map) (size, error) {
	if err := palette.CheckMap(m); err != nil {
		return size{}, err
	}
	if err := option.CheckDistances(option.Radius, o.Radius, o.Clearance); err != nil {
		return size{}, err
	}
	frame, framed := m.Frame()
	switch {
	case !o.World:
		return size{1, 1}, nil
	case !framed:
		return size{}, wording.Sprintf("the map has no frame, so distances cannot be in world units: leave out %v", option.World)
	}
	return size{frame.CellWidth, frame.CellHeight}, nil
}

func (o Options) levels(world *store.World, cell size) []uint8 {
	radius, clearance := o.Radius/cell.width, o.Clearance/cell.width
	reach := max(radius+slack, clearance)
	levels := make([]uint8, len(world.Cells))
	for y, squares := range squaredDistances(world, cell.height/cell.width, reach) {
		row := levels[y*world.Width:]
		for x, square := range squares {
			if square == 0 || square > reach*reach {
				continue
			}
			if d := math.Sqrt(square); d <= radius+slack {
				row[x] = withinRadius
			} else {
				row[x] = uint8(math.Round(costSteps * max(0, 1-(d-radius)/(clearance-radius))))
			}
		}
	}
	return levels
}

// plan defines the terrains that the levels call for, all or none, and returns
// what each old terrain becomes at each level.
func plan(m *grid.Map, levels []uint8) (*[grid.MaxTerrains][withinRadius + 1]uint8, error) {
	var occurs [grid.MaxTerrains][withinRadius + 1]bool
	for i, kind := range store.Of(m).Cells {
		occurs[kind][levels[i]] = true
	}
	var changes [grid.MaxTerrains][withinRadius + 1]uint8
	old := m.Terrains()
	all := palette.Palette(slices.Clone(old))
	for kind, t := range old {
		for level := 1; level <= withinRadius; level++ {
			if !occurs[kind][level] {
				continue
			}
			var err error
			if changes[kind][level], err = indexByName(&all, nearRock(t, level)); err != nil {
				return nil, err
			}
		}
	}
	for _, t := range all[len(old):] {
		if err := m.Define(t); err != nil {
			return nil, err
		}
	}
	return &changes, nil
}

func nearRock(t grid.Terrain, level int) grid.Terrain {
	if level == withinRadius {
		return grid.Terrain{Name: "inflated", Cost: 1, Blocked: true}
	}
	dear := palette.OfCost(1 + float64(level)*(peakCost-1)/costSteps)
	if t.Blocked || t.Cost >= dear.Cost {
		return t
	}
	dear.Name = "clearance " + dear.Name
	if dear.Opaque = t.Opaque; dear.Opaque {
		dear.Name = "opaque " + dear.Name
	}
	return dear
}

func indexByName(all *palette.Palette, t grid.Terrain) (uint8, error) {
	if i := slices.IndexFunc(*all, func(other grid.Terrain) bool { return other.Name == t.Name }); i >= 0 {
		if t.Char = (*all)[i].Char; t != (*all)[i] {
			return 0, fmt.Errorf("the map already has a terrain %q, with another cost or other flags", t.Name)
		}
	}
	return all.Index(t)
}
