package playground

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
)

// The largest map that a browser is asked to draw.
const (
	maxCells = 4096 * 4096
	maxSide  = 8192
)

// A board is a map as the page holds it: see page/board.js.
type board struct {
	Name     string      `json:"name"`
	Width    int         `json:"width"`
	Height   int         `json:"height"`
	Layout   grid.Layout `json:"layout"`
	Terrains []terrain   `json:"terrains"`
	Floors   []floor     `json:"floors"`
	Links    links       `json:"links"`
	Marks    marks       `json:"marks"`
	Frame    *grid.Frame `json:"frame"`
	Meta     []byte      `json:"meta"`

	cells, walls []byte
}

type terrain struct {
	Name    string  `json:"name"`
	Char    rune    `json:"char"`
	Cost    float64 `json:"cost"`
	Blocked bool    `json:"blocked"`
	Opaque  bool    `json:"opaque"`
	Color   string  `json:"color"`
}

type floor struct {
	Name   string      `json:"name"`
	Top    int         `json:"top"`
	Width  int         `json:"width"`
	Height int         `json:"height"`
	Frame  *grid.Frame `json:"frame"`
}

type cell [2]int

func cellOf(p image.Point) cell   { return cell{p.X, p.Y} }
func (c cell) point() image.Point { return image.Pt(c[0], c[1]) }

func pointAt(index, width int) image.Point { return image.Pt(index%width, index/width) }

// brushes are terrains that every board can be painted with.
var brushes = []grid.Terrain{
	grid.Floor,
	grid.Rock,
	{Name: "water", Char: '~', Cost: 1, Blocked: true},
	{Name: "mud", Char: ',', Cost: 3},
	{Name: "thicket", Char: 'f', Cost: 2, Opaque: true},
}

func checkSize(width, height int) error {
	if width > maxSide || height > maxSide || width*height > maxCells {
		return fmt.Errorf("a map of %d×%d is %w for the playground, which takes %d cells a side and %d in all",
			width, height, grid.ErrTooLarge, maxSide, maxCells)
	}
	return grid.CheckSize(width, height)
}

// newBoard adds brushes to m, and returns it as a board.
func newBoard(m *grid.Map, fileName string) (_ *board, err error) {
	if err := checkSize(m.Width(), m.Height()); err != nil {
		return nil, err
	}
	addBrushes(m)
	name := filepath.Base(fileName)
	b := &board{
		Name: strings.TrimSuffix(name, filepath.Ext(name)), Width: m.Width(), Height: m.Height(), Layout: m.Layout(),
		Floors: []floor{}, Links: linksOf(m), Frame: orNil(m.Frame()), Meta: m.Meta(), walls: packWalls(m),
	}
	for _, f := range m.Floors() {
		b.Floors = append(b.Floors, floor{f.Name, f.Bounds.Min.Y, f.Bounds.Dx(), f.Bounds.Dy(), orNil(f.Frame())})
	}
	b.setCells(m)
	b.Marks, err = marksOf(m)
	return b, err
}

func orNil(frame grid.Frame, ok bool) *grid.Frame {
	if !ok {
		return nil
	}
	return &frame
}

// addBrushes adds those that the map has nothing like, while there is room.
func addBrushes(m *grid.Map) {
	for _, brush := range brushes {
		if !slices.ContainsFunc(paints(m), func(t grid.Terrain) bool {
			alike := t.Blocked == brush.Blocked && t.Opaque == brush.Opaque && (t.Cost > 1) == (brush.Cost > 1)
			return t.Name == brush.Name || alike && brush != grid.Floor
		}) {
			_ = m.Define(brush) // only a full map refuses
		}
	}
}

// paints returns m's terrains, but for that of the gaps between floors.
func paints(m *grid.Map) []grid.Terrain {
	if w := store.Of(m); w.Floors != nil {
		return slices.Delete(m.Terrains(), int(w.Gap), int(w.Gap)+1)
	}
	return m.Terrains()
}

func (b *board) setCells(m *grid.Map) {
	const between = 255 // a map with floors has at most 255 other terrains
	var numbers [grid.MaxTerrains]byte
	colors := render.TerrainColors(m.Terrains())
	for i, t := range m.Terrains() {
		if numbers[i] = between; !store.Of(m).IsGap(uint8(i)) {
			numbers[i] = byte(len(b.Terrains))
			b.Terrains = append(b.Terrains, terrain{t.Name, t.Char, t.Cost, t.Blocked, t.Opaque, colors[i]})
		}
	}
	b.cells = make([]byte, b.Width*b.Height)
	for i := range b.cells {
		b.cells[i] = numbers[m.TerrainIndex(pointAt(i, b.Width))]
	}
}

func (b *board) files() map[string][]byte {
	return map[string][]byte{"cells": b.cells, "walls": b.walls}
}

func (b *board) palette() []grid.Terrain {
	palette := make([]grid.Terrain, len(b.Terrains))
	for i, t := range b.Terrains {
		palette[i] = grid.Terrain{Name: t.Name, Char: t.Char, Cost: t.Cost, Blocked: t.Blocked, Opaque: t.Opaque}
	}
	return palette
}

func (b *board) toMap() (*grid.Map, error) {
	if err := checkSize(b.Width, b.Height); err != nil {
		return nil, err
	}
	m, err := b.ground()
	if err != nil {
		return nil, err
	}
	m.SetMeta(b.Meta)
	return m, errors.Join(unpackWalls(m, b.walls), b.Links.applyTo(m))
}

// ground returns the map with no walls, links or marks.
func (b *board) ground() (_ *grid.Map, err error) {
	if len(b.cells) != b.Width*b.Height {
		return nil, fmt.Errorf("a board of %d×%d cannot have %d cells", b.Width, b.Height, len(b.cells))
	}
	if len(b.Floors) == 0 {
		return b.part(floor{Width: b.Width, Height: b.Height, Frame: b.Frame})
	}
	plans, top := make([]grid.Floorplan, len(b.Floors)), 0
	for i, f := range b.Floors {
		if f.Top < top || f.Height < 1 || f.Height > b.Height-f.Top || f.Width < 1 || f.Width > b.Width {
			return nil, fmt.Errorf("the floor %q does not fit the board", f.Name)
		}
		top, plans[i].Name = f.Top+f.Height, f.Name
		if plans[i].Map, err = b.part(f); err != nil {
			return nil, err
		}
	}
	return grid.JoinFloors(plans...)
}

func (b *board) part(f floor) (*grid.Map, error) {
	cells := make([]byte, 0, f.Width*f.Height)
	for y := range f.Height {
		cells = append(cells, b.cells[(f.Top+y)*b.Width:][:f.Width]...)
	}
	m, err := grid.FromPalette(f.Width, f.Height, b.palette(), cells)
	if err == nil && b.Layout.Hex() {
		m, err = m.WithLayout(b.Layout)
	}
	if err == nil && f.Frame != nil {
		err = m.SetFrame(*f.Frame)
	}
	return m, err
}
