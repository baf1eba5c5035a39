package ldtk

import (
	"image"
	"maps"
	"math"
	"slices"

	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

func (r *reader) isSolidEntity(name string) bool { return find(r.opts.SolidEntities, name) >= 0 }

func (r *reader) reportEntities(layers []layer) {
	counts := map[string]int{}
	for _, l := range layers {
		for _, e := range l.entities {
			counts[e.name]++
		}
	}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		r.report.Entities = append(r.report.Entities, diag.Entity{Name: name, Count: counts[name], Solid: r.isSolidEntity(name)})
	}
}

// placeEntities leaves rock as it is, so that a unit that may pass a door does
// not also pass its frame.
func (r *reader) placeEntities(c *canvas, layers []layer) error {
	terrains, err := r.defineEntities(c)
	if err != nil {
		return err
	}
	for _, l := range layers {
		for _, e := range l.entities {
			terrain, solid := terrains[e.name]
			if !solid {
				continue
			}
			area := c.cellsUnder(e, l.offset)
			if err := r.budget.Work(int64(area.Dx() * area.Dy())); err != nil {
				return err
			}
			for y := area.Min.Y; y < area.Max.Y; y++ {
				row := c.cells[y*c.width:][area.Min.X:area.Max.X]
				for x, old := range row {
					if !c.terrains[old].Blocked {
						row[x] = terrain
					}
				}
			}
		}
	}
	return nil
}

// defineEntities adds a terrain for each solid kind, whether or not this level has one.
func (r *reader) defineEntities(c *canvas) (map[string]uint8, error) {
	names := slices.Collect(maps.Keys(r.entities))
	for _, e := range r.report.Entities {
		names = append(names, e.Name)
	}
	slices.Sort(names)
	names = slices.Compact(names)
	for _, name := range r.opts.SolidEntities {
		if find(names, name) < 0 {
			return nil, input.Because(diag.ErrNeedsOption, "there is no entity %q: %v takes %s", name, option.SolidEntities, input.List(names))
		}
	}
	terrains := map[string]uint8{}
	for _, name := range names {
		if r.isSolidEntity(name) {
			i, err := c.terrains.Index(c.terrain(name, true))
			if err != nil {
				return nil, err
			}
			terrains[name] = i
		}
	}
	return terrains, nil
}

func (c *canvas) cellsUnder(e entity, layerOffset vector) (area image.Rectangle) {
	area.Min.X, area.Max.X = c.stretch(e.at.x+layerOffset.x-c.offset.x-e.pivot.x*e.size.x, e.size.x, c.width)
	area.Min.Y, area.Max.Y = c.stretch(e.at.y+layerOffset.y-c.offset.y-e.pivot.y*e.size.y, e.size.y, c.height)
	return area
}

// stretch returns the cells along one axis whose centres lie within some
// pixels, or the one at their middle if a thin door falls between two centres.
func (c *canvas) stretch(start, length float64, cells int) (first, end int) {
	from, to := math.Ceil(start/c.gridSize-0.5), math.Ceil((start+length)/c.gridSize-0.5)
	if from >= to {
		from = math.Floor((start + length/2) / c.gridSize)
		to = from + 1
	}
	if !(from < to) {
		return 0, 0
	}
	return int(max(0, min(from, float64(cells)))), int(max(0, min(to, float64(cells))))
}
