// Package grid says what the world is: a rectangle of squares or hexagons, each
// of a [Terrain], with thin walls on the edges between them and links from one to
// another. [JoinFloors] makes one map of several.
//
// A point is x,y: x runs right, y runs down, and 0,0 is the top left. Outside
// the map is blocked and opaque.
package grid

import (
	"bytes"
	"fmt"
	"image"
	"slices"

	"github.com/waysight/waysight/internal/store"
)

// The limits of a Map.
const (
	MaxSide     = 1 << 20 // cells along one side
	MaxCells    = 1 << 27 // cells in all: 16384×8192
	MaxTerrains = 256
	MaxLinks    = 1 << 20
	MaxFloors   = 1 << 12
)

// Map is a grid of terrains, walls and links. Whatever searches or looks across a Map
// sees an edit at its next query, with no call to rebuild.
//
// As with Go's maps, any number of goroutines may read a Map at once, but an
// edit must not overlap any other use, queries included.
type Map struct {
	storage

	terrains []Terrain
	byName   map[string]uint8
	start    *image.Point
	goals    []image.Point
	frame    *Frame // with floors, that of the first
	meta     []byte

	floors      []FloorArea
	floorByName map[string]int
}

type storage = store.Handle

func (m *Map) world() *store.World { return store.Of(&m.storage) }

// CheckSize returns an error if no Map can be of this size. Call it before
// taking memory on the word of a file's header.
func CheckSize(width, height int) error {
	switch {
	case width < 1 || height < 1:
		return fmt.Errorf("a map of %d×%d has no cells", width, height)
	case width > MaxSide || height > MaxSide || int64(width)*int64(height) > MaxCells:
		return fmt.Errorf("a map of %d×%d is %w: the limits are %d cells a side and %d in all",
			width, height, ErrTooLarge, MaxSide, MaxCells)
	}
	return nil
}

// New returns a map that is all [Floor].
func New(width, height int) (*Map, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	return adopt(width, height, []Terrain{Floor}, make([]uint8, width*height))
}

// FromPalette returns the map whose cell x,y is palette[cells[y*width+x]].
// The terrains' names must differ. It keeps neither slice.
func FromPalette(width, height int, palette []Terrain, cells []uint8) (*Map, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	if len(cells) != width*height {
		return nil, fmt.Errorf("a map of %d×%d needs %d cells, not %d", width, height, width*height, len(cells))
	}
	if highest := slices.Max(cells); int(highest) >= len(palette) {
		i := slices.Index(cells, highest)
		return nil, fmt.Errorf("cell %d,%d has terrain %d, but the palette holds only %d", i%width, i/width, highest, len(palette))
	}
	return adopt(width, height, palette, slices.Clone(cells))
}

func adopt(width, height int, palette []Terrain, cells []uint8) (*Map, error) {
	m := &Map{}
	m.world().Init(width, height, cells)
	if err := m.setPalette(palette); err != nil {
		return nil, err
	}
	return m, nil
}

// Width returns the number of columns.
func (m *Map) Width() int { return m.world().Width }

// Height returns the number of rows.
func (m *Map) Height() int { return m.world().Height }

// Bounds returns the rectangle from 0,0 that holds all cells.
func (m *Map) Bounds() image.Rectangle { return image.Rect(0, 0, m.Width(), m.Height()) }

// At returns the terrain at p, or [Rock] outside the map.
func (m *Map) At(p image.Point) Terrain {
	if i := m.TerrainIndex(p); i >= 0 {
		return m.terrains[i]
	}
	return Rock
}

// TerrainIndex returns the position in [Map.Terrains] of the terrain at p, or
// -1 outside the map.
func (m *Map) TerrainIndex(p image.Point) int {
	w := m.world()
	if !w.Contains(p) {
		return -1
	}
	return int(w.Cells[p.Y*w.Width+p.X])
}

// Set puts terrain t at p, and adds it to the map's terrains if it is new. It
// is an error if the map has another terrain of that name: see [Map.Define].
func (m *Map) Set(p image.Point, t Terrain) error {
	if err := m.CheckPoint("cell", p); err != nil {
		return err
	}
	i, err := m.intern(t)
	if err != nil {
		return err
	}
	m.world().SetCell(p, i)
	return nil
}

// Meta returns what [Map.SetMeta] stored, or nil.
func (m *Map) Meta() []byte { return bytes.Clone(m.meta) }

// SetMeta stores a JSON value that is saved with the map and otherwise unread.
func (m *Map) SetMeta(json []byte) { m.meta = bytes.Clone(json) }

// Clone returns a copy that can be edited apart from m.
func (m *Map) Clone() *Map {
	c := *m // marks, frames, floors and meta are replaced, never changed, so they can be shared
	*c.world() = m.world().Clone()
	c.terrains = slices.Clone(m.terrains)
	c.byName = make(map[string]uint8, len(m.terrains))
	for i, t := range m.terrains {
		c.byName[t.Name] = uint8(i)
	}
	return &c
}

// Equal reports whether two maps have the same terrain in every cell, and the
// same layout, floors, walls, links, marks and frames. It ignores meta, and
// terrains that no cell has.
func (m *Map) Equal(other *Map) bool {
	if m.Bounds() != other.Bounds() || !samePointee(m.start, other.start) ||
		!slices.Equal(m.goals, other.goals) || !samePointee(m.frame, other.frame) {
		return false
	}
	if m.Layout() != other.Layout() || !slices.EqualFunc(m.floors, other.floors, FloorArea.equal) ||
		!slices.Equal(slices.Collect(m.Links()), slices.Collect(other.Links())) {
		return false
	}
	a, b := m.world(), other.world()
	for i, kind := range a.Cells {
		if m.terrains[kind] != other.terrains[b.Cells[i]] && !a.IsGap(kind) {
			return false
		}
	}
	return a.Walls == b.Walls &&
		(a.Walls.All == 0 || slices.Equal(a.Vertical, b.Vertical) && slices.Equal(a.Horizontal, b.Horizontal) && slices.Equal(a.HexEdges, b.HexEdges))
}

func samePointee[T comparable](a, b *T) bool {
	return a == b || a != nil && b != nil && *a == *b
}
