package tiled

import (
	"fmt"
	"image"
	"iter"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// canvas is the map as the layers are painted onto it. Of two paints in a
// cell, the one of higher rank stays.
type canvas struct {
	layout        lattice.Layout
	steps         [grid.NorthWest + 1]image.Point // see axialSteps
	width, height int
	cells         []paint
	ledges, cuts  []sides   // each nil until there is one
	ranks         []float64 // by paint: its cost, for those that are one
}

type paint = uint8

// The paints that every canvas has.
const (
	noTile paint = iota
	plainTile
	rock
)

func newCanvas(layout lattice.Layout, size image.Point) *canvas {
	return &canvas{
		layout: layout, steps: axialSteps(layout), width: size.X, height: size.Y,
		cells: make([]paint, size.X*size.Y), ranks: []float64{-2, -1, math.Inf(1)},
	}
}

func (c *canvas) bounds() image.Rectangle { return image.Rect(0, 0, c.width, c.height) }

// index returns where in cells some axial coordinates are.
func (c *canvas) index(axial image.Point) int {
	cell := c.layout.FromAxial(axial)
	return cell.Y*c.width + cell.X
}

func (c *canvas) paintOfRank(rank float64) (paint, error) {
	if i := slices.Index(c.ranks, rank); i >= 0 {
		return paint(i), nil
	}
	if len(c.ranks) == grid.MaxTerrains {
		return 0, fmt.Errorf("the set of costs is %w: the limit is %d", grid.ErrTooLarge, grid.MaxTerrains-int(rock)-1)
	}
	c.ranks = append(c.ranks, rank)
	return paint(len(c.ranks) - 1), nil
}

func (c *canvas) paint(i int, p paint) {
	if c.ranks[p] > c.ranks[c.cells[i]] {
		c.cells[i] = p
	}
}

func (c *canvas) fill(y, from, to int) {
	first, stride := c.index(image.Pt(from, y)), 1
	if c.layout.Flat() {
		stride = c.width
	}
	for x := range to - from {
		c.cells[first+x*stride] = rock
	}
}

func (c *canvas) cut(axial image.Point, side grid.Dir) {
	if cell := c.layout.FromAxial(axial); cell.In(c.bounds()) {
		c.mark(&c.cuts, cell.Y*c.width+cell.X, 1<<side)
	}
}

func (c *canvas) mark(plane *[]sides, i int, s sides) {
	if *plane == nil {
		*plane = make([]sides, len(c.cells))
	}
	(*plane)[i] |= s
}

func (c *canvas) toMap(emptyBlocks bool, gaps iter.Seq[int]) (_ *grid.Map, err error) {
	const voidRank = -3
	var void paint
	for i := range gaps {
		if void == noTile {
			if void, err = c.paintOfRank(voidRank); err != nil {
				return nil, err
			}
		}
		c.cells[i] = void
	}
	var used [grid.MaxTerrains]bool
	for _, p := range c.cells {
		used[p] = true
	}
	used[noTile] = used[noTile] || emptyBlocks // so that one rule about it serves all of a game's maps
	var terrains palette.Palette
	var index [grid.MaxTerrains]uint8
	fixed := [...]grid.Terrain{noTile: {Name: "empty", Cost: 1, Blocked: emptyBlocks}, plainTile: grid.Floor, rock: grid.Rock}
	for p, rank := range c.ranks {
		if !used[p] {
			continue
		}
		t := palette.OfCost(rank)
		if p < len(fixed) {
			t = fixed[p]
		} else if rank == voidRank {
			t = palette.Void
		}
		index[p], _ = terrains.Index(t) // there are no more terrains than paints
	}
	for i, p := range c.cells {
		c.cells[i] = index[p]
	}
	m, err := grid.FromPalette(c.width, c.height, terrains, c.cells)
	if err != nil || !c.layout.Hex() {
		return m, err
	}
	return m.WithLayout(grid.Layout(c.layout))
}
