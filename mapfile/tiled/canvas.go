package tiled

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// canvas is the map as the layers are painted onto it. Of two paints in a
// cell, the one of higher rank stays.
type canvas struct {
	width, height int
	cells         []paint
	ledges        []sides   // nil until there is one
	ranks         []float64 // by paint: its cost, for those that are one
}

type paint = uint8

// The paints that every canvas has.
const (
	noTile paint = iota
	plainTile
	rock
)

func newCanvas(size image.Point) *canvas {
	return &canvas{width: size.X, height: size.Y, cells: make([]paint, size.X*size.Y), ranks: []float64{-2, -1, math.Inf(1)}}
}

func (c *canvas) bounds() image.Rectangle { return image.Rect(0, 0, c.width, c.height) }

func (c *canvas) paintOfCost(cost float64) (paint, error) {
	cost = palette.OfCost(cost).Cost
	if i := slices.Index(c.ranks, cost); i >= 0 {
		return paint(i), nil
	}
	if len(c.ranks) == grid.MaxTerrains {
		return 0, fmt.Errorf("the set of costs is %w: the limit is %d", grid.ErrTooLarge, grid.MaxTerrains-int(rock)-1)
	}
	c.ranks = append(c.ranks, cost)
	return paint(len(c.ranks) - 1), nil
}

func (c *canvas) paint(i int, p paint) {
	if c.ranks[p] > c.ranks[c.cells[i]] {
		c.cells[i] = p
	}
}

func (c *canvas) fillRock(y, from, to int) {
	if y < 0 || y >= c.height {
		return
	}
	for x := max(from, 0); x < min(to, c.width); x++ {
		c.cells[y*c.width+x] = rock
	}
}

func (c *canvas) addLedges(i int, s sides) {
	if c.ledges == nil {
		c.ledges = make([]sides, len(c.cells))
	}
	c.ledges[i] |= s
}

func (c *canvas) toMap(emptyBlocks bool) (*grid.Map, error) {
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
		}
		index[p], _ = terrains.Index(t) // there are no more terrains than paints
	}
	for i, p := range c.cells {
		c.cells[i] = index[p]
	}
	m, err := grid.FromPalette(c.width, c.height, terrains, c.cells)
	if err != nil {
		return nil, err
	}
	return m, c.buildLedges(m)
}

// buildLedges leaves out those on the border, where there is no step to stop.
func (c *canvas) buildLedges(m *grid.Map) error {
	for i, s := range c.ledges {
		for side := grid.North; s != 0; side, s = side+1, s>>1 {
			from := image.Pt(i%c.width, i/c.width).Add(side.Step())
			if s&1 == 0 || !from.In(c.bounds()) {
				continue
			}
			opposed := c.ledges[from.Y*c.width+from.X]>>side.Opposite()&1 != 0
			if err := m.SetWall(from, side.Opposite(), grid.Fence.WithSolid(true).WithOneWay(!opposed)); err != nil {
				return err
			}
		}
	}
	return nil
}
