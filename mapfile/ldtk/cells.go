package ldtk

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// canvas is the chosen layer on its way to being a map.
type canvas struct {
	layer
	cells    []uint8 // indices into values, and so into terrains
	values   []diag.Value
	index    map[int]uint8
	terrains palette.Palette
}

func (r *reader) readCells(f *input.File, l layer) (*canvas, error) {
	if err := grid.CheckSize(l.width, l.height); err != nil {
		return nil, err
	}
	c := &canvas{layer: l, index: map[int]uint8{}}
	for _, def := range append([]valueDef{{}}, r.values[l.defUID]...) {
		if _, err := c.indexOf(def); err != nil {
			return nil, err
		}
	}
	var err error
	switch {
	case l.dense.Text != "":
		err = c.readDense(f.JSON(l.dense.At))
	case l.sparse.Text != "":
		err = c.readSparse(f.JSON(l.sparse.At))
	default:
		err = errors.New("the layer has neither intGridCsv nor intGrid")
	}
	for _, i := range c.cells {
		c.values[i].Cells++
	}
	return c, err
}

func (c *canvas) indexOf(def valueDef) (uint8, error) {
	if i, ok := c.index[def.value]; ok {
		return i, nil
	}
	if len(c.values) == grid.MaxTerrains {
		return 0, fmt.Errorf("the layer's set of values is %w: the limit is %d", grid.ErrTooLarge, grid.MaxTerrains-1)
	}
	c.index[def.value] = uint8(len(c.values))
	c.values = append(c.values, diag.Value{Value: float64(def.value), Name: def.name})
	return c.index[def.value], nil
}

func (c *canvas) readDense(s *jsonscan.Scanner) error {
	size := c.width * c.height
	c.cells = make([]uint8, 0, min(size, len(c.dense.Text)/2))
	for i := range s.Array() {
		if i == size {
			s.Fail(s.Offset(), "the layer is %d×%d, but has more than %d values", c.width, c.height, size)
		}
		// Values usually count up from 0, and are then their own index.
		value := s.Int()
		index := uint8(value)
		if value < 0 || value >= len(c.values) || c.values[value].Value != float64(value) {
			var err error
			index, err = c.indexOf(valueDef{value: value})
			s.Check(s.Offset(), err)
		}
		c.cells = append(c.cells, index)
	}
	if len(c.cells) < size {
		s.Fail(c.dense.At, "the layer is %d×%d, but has %d values", c.width, c.height, len(c.cells))
	}
	return s.Err()
}

func (c *canvas) readSparse(s *jsonscan.Scanner) error {
	c.cells = make([]uint8, c.width*c.height)
	for range s.Array() {
		at, cell, value := s.Offset(), -1, -1
		for key := range s.Object() {
			switch key {
			case "coordId":
				cell = s.Int()
			case "v":
				value = s.Int()
			default:
				s.Skip()
			}
		}
		if cell < 0 || cell >= len(c.cells) || value < 0 || value == math.MaxInt32 {
			s.Fail(at, "expected a coordId from 0 to %d, and a v from 0 up", len(c.cells)-1)
			break
		}
		var err error
		c.cells[cell], err = c.indexOf(valueDef{value: value + 1})
		s.Check(at, err)
	}
	return s.Err()
}

// nameTerrains gives each value its terrain.
func (r *reader) nameTerrains(c *canvas) error {
	var names, rock []string
	for i := range c.values {
		v := &c.values[i]
		v.Solid = len(r.opts.Solid) == 0 && i > 0 || slices.ContainsFunc(r.opts.Solid, func(word string) bool { return isCalled(*v, word) })
		name := cmp.Or(v.Name, strconv.Itoa(int(v.Value)))
		if names = append(names, name); v.Solid {
			rock = append(rock, name)
		}
		switch {
		case i > 0:
			c.terrains = append(c.terrains, c.terrain(name, v.Solid))
		case v.Solid:
			c.terrains = palette.Palette{grid.Rock}
		default:
			c.terrains = palette.Palette{grid.Floor}
		}
	}
	r.report.Values = slices.SortedFunc(slices.Values(c.values), func(a, b diag.Value) int { return cmp.Compare(a.Value, b.Value) })
	for _, word := range r.opts.Solid {
		if !slices.ContainsFunc(c.values, func(v diag.Value) bool { return isCalled(v, word) }) {
			return input.Because(diag.ErrNeedsOption, "the layer %q has no value %q: %v takes %s, or their numbers", c.name, word, option.Solid, input.List(names))
		}
	}
	if len(r.opts.Solid) == 0 && len(rock) > 0 {
		r.note("every value but 0 is read as rock: %s; %v lists fewer", input.List(rock), option.Solid)
	}
	return nil
}

func isCalled(v diag.Value, word string) bool {
	word = strings.TrimSpace(word)
	return word == strconv.Itoa(int(v.Value)) || v.Name != "" && strings.EqualFold(word, v.Name)
}

// terrain returns a new terrain, with a number after its name if that is taken.
func (c *canvas) terrain(name string, solid bool) grid.Terrain {
	t := grid.Terrain{Cost: 1}
	if solid {
		t = grid.Rock
	}
	t.Name = name
	for n := 2; slices.ContainsFunc(c.terrains, func(other grid.Terrain) bool { return other.Name == t.Name }); n++ {
		t.Name = name + " " + strconv.Itoa(n)
	}
	return t
}
