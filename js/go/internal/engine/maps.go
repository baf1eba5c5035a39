package engine

import (
	"cmp"
	"image"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/js/go/internal/wire"
	"github.com/waysight/waysight/sight"
)

// world is a map, and its Scene once it has been looked across.
type world struct {
	*grid.Map
	scene *sight.Scene

	walled, linked bool // it has been given some
}

func (w *world) cells() int { return w.Width() * w.Height() }

// keepMap writes a new map's handle, and what never changes of it.
func (e *engine) keepMap(m *grid.Map, out *wire.Message) error {
	e.keep(&world{Map: m}, out)
	out.Point(m.Bounds().Max)
	out.Int(int(m.Layout()))
	wire.List(out, slices.Values(m.Floors()), func(floor grid.FloorArea) {
		out.Text(floor.Name)
		out.Point(floor.Bounds.Min)
		out.Point(floor.Bounds.Size())
	})
	out.Frame(m.Frame())
	out.MaybePoint(m.Start())
	out.Points(m.Goals())
	return nil
}

// finishMap reads the layout and frame of a new map.
func (e *engine) finishMap(m *grid.Map, err error, in *wire.Reader, out *wire.Message) error {
	if layout := grid.Layout(in.Int()); err == nil && layout != grid.Square {
		m, err = m.WithLayout(layout)
	}
	if err == nil {
		err = in.FrameInto(m)
	}
	if err != nil {
		return err
	}
	return e.keepMap(m, out)
}

func (e *engine) fromRows(in *wire.Reader, out *wire.Message) error {
	rows, width := make([]string, in.Int()), 0
	for i := range rows {
		if rows[i] = string(in.Blob()); i == 0 {
			width = len([]rune(rows[0]))
		}
	}
	if err := e.affordMap(width, len(rows)); err != nil {
		return err
	}
	terrains := make([]grid.Terrain, in.Int())
	for i := range terrains {
		char := rune(in.Int())
		t, err := readTerrain(in, builtin)
		if err != nil {
			return err
		}
		// Each character is a terrain of its own, which has that for its name if no other is free.
		if slices.ContainsFunc(terrains, func(other grid.Terrain) bool { return other.Name == t.Name }) || t.Char != 0 && t.Char != char {
			t.Name = ""
		}
		t.Char = char
		terrains[i] = t
	}
	m, err := grid.FromRows(rows, terrains...)
	return e.finishMap(m, err, in, out)
}

func (e *engine) fromCells(in *wire.Reader, out *wire.Message) error {
	size, cells := in.Point(), in.Blob()
	if err := cmp.Or(grid.CheckSize(size.X, size.Y), e.affordMap(size.X, size.Y)); err != nil {
		return err
	}
	// Several values may mean one terrain.
	var palette []grid.Terrain
	var numbers [grid.MaxTerrains]byte
	for value := range in.Int() {
		t, err := readTerrain(in, builtin)
		if err != nil {
			return err
		}
		if !slices.Contains(palette, t) {
			palette = append(palette, t)
		}
		numbers[value] = byte(slices.Index(palette, t))
	}
	for i, value := range cells {
		cells[i] = numbers[value]
	}
	if len(cells) == 0 {
		cells = make([]byte, size.X*size.Y)
	}
	m, err := grid.FromPalette(size.X, size.Y, palette, cells)
	return e.finishMap(m, err, in, out)
}

func (e *engine) fromFloors(in *wire.Reader, out *wire.Message) error {
	floors, size := make([]grid.Floorplan, in.Int()), image.Point{}
	for i := range floors {
		floors[i] = grid.Floorplan{Name: in.Text(), Map: object[*world](e, in).Map}
		size = image.Pt(max(size.X, floors[i].Map.Width()), size.Y+floors[i].Map.Height())
	}
	if err := e.affordMap(size.X, size.Y); err != nil {
		return err
	}
	m, err := grid.JoinFloors(floors...)
	if err != nil {
		return err
	}
	return e.keepMap(m, out)
}

func (e *engine) fromFile(in *wire.Reader, out *wire.Message) error {
	size := in.Point()
	if err := e.affordMap(size.X, size.Y); err != nil {
		return err
	}
	m, err := in.Map()
	if err != nil {
		return err
	}
	return e.keepMap(m, out)
}

func (e *engine) clone(w *world, _ *wire.Reader, out *wire.Message) error {
	if err := e.afford(w.cells()); err != nil {
		return err
	}
	return e.keepMap(w.Clone(), out)
}
