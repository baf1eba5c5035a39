package playground

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/grid"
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
	Terrains []terrain   `json:"terrains"`
	Marks    marks       `json:"marks"`
	Frame    *grid.Frame `json:"frame"`
	Meta     []byte      `json:"meta"`
	Notes    []string    `json:"notes"`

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

type cell [2]int

func cellOf(p image.Point) cell   { return cell{p.X, p.Y} }
func (c cell) point() image.Point { return image.Pt(c[0], c[1]) }

type marks struct {
	Start cell   `json:"start"`
	Goals []cell `json:"goals"`
}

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

var errNotShown = errors.New("the playground cannot show that yet, but the commands path, field, view and guard can")

// checkShown refuses a map that a board would hold only in part.
func checkShown(m *grid.Map) error {
	switch {
	case m.Layout().Hex():
		return fmt.Errorf("the map has hexes: %w", errNotShown)
	case len(m.Floors()) > 0:
		return fmt.Errorf("the map has floors: %w", errNotShown)
	case m.LinkCount() > 0:
		return fmt.Errorf("the map has links: %w", errNotShown)
	}
	return nil
}

// newBoard adds brushes to m, and returns it as a board.
func newBoard(m *grid.Map, fileName string) (*board, error) {
	if err := cmp.Or(checkShown(m), checkSize(m.Width(), m.Height())); err != nil {
		return nil, err
	}
	addBrushes(m)
	name := filepath.Base(fileName)
	b := &board{
		Name: strings.TrimSuffix(name, filepath.Ext(name)), Width: m.Width(), Height: m.Height(), Meta: m.Meta(), Notes: []string{},
		cells: make([]byte, m.Width()*m.Height()), walls: packWalls(m),
	}
	colors := render.TerrainColors(m.Terrains())
	for i, t := range m.Terrains() {
		b.Terrains = append(b.Terrains, terrain{t.Name, t.Char, t.Cost, t.Blocked, t.Opaque, colors[i]})
	}
	for i := range b.cells {
		b.cells[i] = byte(m.TerrainIndex(image.Pt(i%b.Width, i/b.Width)))
	}
	if frame, ok := m.Frame(); ok {
		b.Frame = &frame
	}
	b.setMarks(m)
	return b, nil
}

// addBrushes adds those that the map has nothing like, while there is room.
func addBrushes(m *grid.Map) {
	for _, brush := range brushes {
		if !slices.ContainsFunc(m.Terrains(), func(t grid.Terrain) bool {
			alike := t.Blocked == brush.Blocked && t.Opaque == brush.Opaque && (t.Cost > 1) == (brush.Cost > 1)
			return t.Name == brush.Name || alike && brush != grid.Floor
		}) {
			_ = m.Define(brush) // only a full map refuses
		}
	}
}

// setMarks takes the map's marks, or else its first and last open cells.
func (b *board) setMarks(m *grid.Map) {
	first, last := -1, 0
	for i, t := range b.cells {
		if !b.Terrains[t].Blocked {
			if last = i; first < 0 {
				first = i
			}
		}
	}
	at := func(i int) cell { return cell{i % b.Width, i / b.Width} }
	b.Marks.Start = at(max(first, 0))
	if start, ok := m.Start(); ok {
		b.Marks.Start = cellOf(start)
	}
	for _, goal := range m.Goals() {
		b.Marks.Goals = append(b.Marks.Goals, cellOf(goal))
	}
	if b.Marks.Goals == nil {
		b.Marks.Goals = []cell{at(last)}
	}
}

func (b *board) message() message {
	return message{b, map[string][]byte{"cells": b.cells, "walls": b.walls}}
}

func (b *board) toMap() (*grid.Map, error) {
	if err := checkSize(b.Width, b.Height); err != nil {
		return nil, err
	}
	palette := make([]grid.Terrain, len(b.Terrains))
	for i, t := range b.Terrains {
		palette[i] = grid.Terrain{Name: t.Name, Char: t.Char, Cost: t.Cost, Blocked: t.Blocked, Opaque: t.Opaque}
	}
	m, err := grid.FromPalette(b.Width, b.Height, palette, b.cells)
	if err != nil {
		return nil, err
	}
	m.SetMeta(b.Meta)
	if b.Frame != nil {
		err = m.SetFrame(*b.Frame)
	}
	return m, errors.Join(err, unpackWalls(m, b.walls))
}

func (k marks) applyTo(m *grid.Map) error {
	goals := make([]image.Point, len(k.Goals))
	for i, goal := range k.Goals {
		goals[i] = goal.point()
	}
	return errors.Join(m.SetStart(k.Start.point()), m.SetGoals(goals...))
}
