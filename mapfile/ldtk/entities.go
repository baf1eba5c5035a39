package ldtk

import (
	"maps"
	"slices"
	"strings"

	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/place"
)

func (r *reader) isSolidEntity(name string) bool { return find(r.opts.SolidEntities, name) >= 0 }

func (r *reader) countEntities() {
	counts := map[string]int{}
	for _, p := range r.parts {
		for _, l := range p.layers {
			for _, e := range l.entities {
				counts[e.kind]++
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		r.report.Entities = append(r.report.Entities, diag.Entity{Name: name, Count: counts[name], Solid: r.isSolidEntity(name)})
	}
}

// paintEntities lists every entity, and blocks the cells under the solid ones.
func (r *reader) paintEntities() error {
	terrains, err := r.defineEntities()
	if err != nil {
		return err
	}
	for _, p := range r.parts {
		for _, l := range p.layers {
			for _, e := range l.entities {
				area := p.under(l, vector{e.at.x - e.pivot.x*e.size.x, e.at.y - e.pivot.y*e.size.y}, e.size)
				if terrain, solid := terrains[e.kind]; solid {
					if err := r.block(p, area, terrain); err != nil {
						return err
					}
				}
				cell := place.Cell(p.inCells(l, e.footing(l, p.base.gridSize)))
				o := diag.Object{Name: e.name(), Class: e.kind, ID: e.id, Cell: cell, Cells: place.Including(area, cell), Properties: e.fields}
				if len(r.floors) > 1 {
					o.Cell, o.Cells = place.OnFloor(o.Cell, o.Cells, p.floor.bounds, r.size)
				}
				r.report.Objects = append(r.report.Objects, o)
			}
		}
	}
	return nil
}

// footing returns a point in the cell that an entity stands in. That is the
// cell that LDtk gives it, or on another grid the one at its pivot.
func (e entity) footing(l layer, cellSize float64) vector {
	if e.cell != nil && l.gridSize == cellSize {
		return vector{(e.cell.x + 0.5) * cellSize, (e.cell.y + 0.5) * cellSize}
	}
	return vector{e.at.x + (0.5-e.pivot.x)*min(e.size.x, cellSize), e.at.y + (0.5-e.pivot.y)*min(e.size.y, cellSize)}
}

// name returns the text in an entity's field "name", or without one its kind.
func (e entity) name() string {
	for _, field := range slices.Sorted(maps.Keys(e.fields)) {
		if strings.EqualFold(field, "name") {
			text, _ := e.fields[field].(string)
			return text
		}
	}
	return e.kind
}

// defineEntities adds a terrain for each solid kind, whether or not this level has one.
func (r *reader) defineEntities() (map[string]uint8, error) {
	names := slices.Collect(maps.Keys(r.entities))
	for _, e := range r.report.Entities {
		names = append(names, e.Name)
	}
	slices.Sort(names)
	names = slices.Compact(names)
	for _, name := range r.opts.SolidEntities {
		if find(names, name) < 0 {
			return nil, wording.Because(diag.ErrNeedsOption, "there is no entity %q: %v takes %s", name, option.SolidEntities, input.List(names))
		}
	}
	terrains := map[string]uint8{}
	for _, name := range names {
		if r.isSolidEntity(name) {
			i, err := r.define(rockNamed(name))
			if err != nil {
				return nil, err
			}
			terrains[name] = i
		}
	}
	return terrains, nil
}
