package ldtk

import (
	"errors"
	"math"

	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// intGridReader turns one layer's values into their indices.
type intGridReader struct {
	layer
	*jsonscan.Scanner
	indexOf func(valueDef) (uint8, error)
	known   map[int]uint8
	small   [256]uint8 // known, for the usual values
}

// readIntGrid returns the index of the value in each of a layer's cells.
func (r *reader) readIntGrid(f *input.File, l layer) ([]uint8, error) {
	g := intGridReader{layer: l, indexOf: r.indexOf, known: map[int]uint8{0: 0}}
	read := g.readDense
	switch {
	case l.dense.Text != "":
		g.Scanner = f.JSON(l.dense.At)
	case l.sparse.Text != "":
		g.Scanner, read = f.JSON(l.sparse.At), g.readSparse
	default:
		return nil, errors.New("the layer has neither intGridCsv nor intGrid")
	}
	for _, def := range r.layerDefs[l.defUID].values {
		g.index(def)
	}
	cells := read()
	return cells, g.Err()
}

func (g *intGridReader) index(def valueDef) uint8 {
	i, known := g.known[def.value]
	if !known {
		var err error
		i, err = g.indexOf(def)
		g.Check(g.Offset(), err)
		if g.known[def.value] = i; uint(def.value) < uint(len(g.small)) {
			g.small[def.value] = i
		}
	}
	return i
}

func (g *intGridReader) readDense() []uint8 {
	size := g.width * g.height
	cells := make([]uint8, 0, min(size, len(g.dense.Text)/2))
	for i := range g.Array() {
		if i == size {
			g.Fail(g.Offset(), "the layer is %d×%d, but has more than %d values", g.width, g.height, size)
		}
		if value := g.Int(); uint(value) < uint(len(g.small)) && (g.small[value] != 0 || value == 0) {
			cells = append(cells, g.small[value])
		} else {
			cells = append(cells, g.index(valueDef{value: value}))
		}
	}
	if len(cells) < size {
		g.Fail(g.dense.At, "the layer is %d×%d, but has %d values", g.width, g.height, len(cells))
	}
	return cells
}

func (g *intGridReader) readSparse() []uint8 {
	cells := make([]uint8, g.width*g.height)
	for range g.Array() {
		at, cell, value := g.Offset(), -1, -1
		for key := range g.Object() {
			switch key {
			case "coordId":
				cell = g.Int()
			case "v":
				value = g.Int()
			default:
				g.Skip()
			}
		}
		if cell < 0 || cell >= len(cells) || value < 0 || value == math.MaxInt32 {
			g.Fail(at, "expected a coordId from 0 to %d, and a v from 0 up", len(cells)-1)
			break
		}
		cells[cell] = g.index(valueDef{value: value + 1})
	}
	return cells
}
