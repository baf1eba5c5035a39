package ldtk

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/place"
)

// paintValues paints the chosen IntGrid layers, from the top down.
func (r *reader) paintValues() error {
	if _, err := r.indexOf(valueDef{}); err != nil {
		return err
	}
	for _, p := range r.parts {
		for _, l := range p.layers {
			if err := r.paintIntGrid(p, l); err != nil {
				return p.file.WrapAt(l.at, err)
			}
		}
	}
	return r.reportValues()
}

func (r *reader) paintIntGrid(p *part, l layer) error {
	if !r.isChosen(l) {
		return nil
	}
	if err := r.budget.Work(int64(max(l.width*l.height, p.area.Dx()*p.area.Dy()) + len(r.layerDefs[l.defUID].values))); err != nil {
		return err
	}
	cells, err := r.readIntGrid(p.file, l)
	if err != nil {
		return err
	}
	for _, i := range cells {
		r.values[i].Cells++
	}
	if err := r.clearOpenTiles(p, l, cells); err != nil {
		return err
	}
	r.sample(p, l, cells)
	return nil
}

// sample gives each cell of the canvas the value at its centre. Of two values
// but 0, the first stays unless only the second is solid.
func (r *reader) sample(p *part, l layer, cells []uint8) {
	left, top := p.inCells(l, vector{})
	scale := p.base.gridSize / l.gridSize
	columns := make([]int, p.area.Dx())
	for x := range columns {
		columns[x] = place.Cell((float64(p.area.Min.X+x)+0.5-left)*scale, 0).X
	}
	for y := p.area.Min.Y; y < p.area.Max.Y; y++ {
		line := place.Cell(0, (float64(y)+0.5-top)*scale).Y
		if line < 0 || line >= l.height {
			continue
		}
		from, to := cells[line*l.width:][:l.width], p.floor.row(y)[p.area.Min.X:]
		for x, column := range columns {
			if uint(column) >= uint(len(from)) {
				continue
			}
			if v, old := from[column], to[x]; old == 0 || v != 0 && r.values[v].Solid && !r.values[old].Solid {
				to[x] = v
			}
		}
	}
}

// indexOf gives a value a terrain if it is new. Layers share one where it has
// the same number and name in both.
func (r *reader) indexOf(def valueDef) (uint8, error) {
	v := diag.Value{Value: float64(def.value), Name: def.name}
	if i := slices.IndexFunc(r.values, func(other diag.Value) bool { return other.Value == v.Value && other.Name == v.Name }); i >= 0 {
		return uint8(i), nil
	}
	if len(r.values) == grid.MaxTerrains {
		return 0, fmt.Errorf("the set of values is %w: the limit is %d", grid.ErrTooLarge, grid.MaxTerrains-1)
	}
	v.Solid = len(r.opts.Solid) == 0 && def.value != 0 || slices.ContainsFunc(r.opts.Solid, func(word string) bool { return isCalled(v, word) })
	r.values = append(r.values, v)
	switch {
	case def.value == 0 && v.Solid:
		return r.define(grid.Rock)
	case def.value == 0:
		return r.define(grid.Floor)
	case v.Solid:
		return r.define(rockNamed(nameOf(v)))
	}
	return r.define(grid.Terrain{Name: nameOf(v), Cost: 1})
}

func nameOf(v diag.Value) string { return cmp.Or(v.Name, strconv.Itoa(int(v.Value))) }

func isCalled(v diag.Value, word string) bool {
	word = strings.TrimSpace(word)
	return word == strconv.Itoa(int(v.Value)) || v.Name != "" && strings.EqualFold(word, v.Name)
}

func (r *reader) reportValues() error {
	if r.chosen == nil {
		return nil
	}
	r.report.Values = slices.SortedStableFunc(slices.Values(r.values), func(a, b diag.Value) int { return cmp.Compare(a.Value, b.Value) })
	var names, rock []string
	for _, v := range r.values {
		if names = append(names, nameOf(v)); v.Solid {
			rock = append(rock, nameOf(v))
		}
	}
	for _, word := range r.opts.Solid {
		if !slices.ContainsFunc(r.values, func(v diag.Value) bool { return isCalled(v, word) }) {
			return wording.Because(diag.ErrNeedsOption, "there is no value %q in %s: %v takes %s, or their numbers", word, input.List(r.chosen), option.Solid, input.List(names))
		}
	}
	if len(r.opts.Solid) == 0 && len(rock) > 0 {
		r.note("every value but 0 is read as rock: %s; %v lists fewer", input.List(rock), option.Solid)
	}
	return nil
}
