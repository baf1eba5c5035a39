package engine

import (
	"cmp"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/js/go/internal/wire"
)

func terrainAt(w *world, in *wire.Reader, out *wire.Message) error {
	out.Terrain(w.At(in.Point()))
	return nil
}

func terrains(w *world, _ *wire.Reader, out *wire.Message) error {
	wire.List(out, slices.Values(w.Terrains()), out.Terrain)
	return nil
}

func set(w *world, in *wire.Reader, _ *wire.Message) error {
	p := in.Point()
	t, err := readTerrain(in, w.Terrain)
	if err != nil {
		return err
	}
	return w.Set(p, t)
}

// fill sets the cells of a rectangle that are on the map.
func fill(w *world, in *wire.Reader, _ *wire.Message) error {
	area := in.Rect().Intersect(w.Bounds())
	t, err := readTerrain(in, w.Terrain)
	for p := range lattice.Points(area) {
		if err == nil && w.CheckPoint("", p) == nil {
			err = w.Set(p, t)
		}
	}
	return err
}

func define(w *world, in *wire.Reader, _ *wire.Message) error {
	t, err := readTerrain(in, w.Terrain)
	if err != nil {
		return err
	}
	return w.Define(t)
}

func wall(w *world, in *wire.Reader, out *wire.Message) error {
	p, side := in.Point(), grid.Dir(in.Int())
	if placed, ok := w.Wall(p, side); out.Bool(ok) {
		out.Wall(placed)
	}
	return w.CheckPoint("cell", p)
}

func walls(w *world, _ *wire.Reader, out *wire.Message) error {
	wire.List(out, w.Walls(), out.Wall)
	return nil
}

func (e *engine) setWall(w *world, in *wire.Reader, _ *wire.Message) error {
	if err := e.affordPart(w, &w.walled); err != nil {
		return err
	}
	placed := in.Wall()
	return w.SetWall(placed.At, placed.Side, placed.Wall)
}

func removeWall(w *world, in *wire.Reader, _ *wire.Message) error {
	return w.RemoveWall(in.Point(), grid.Dir(in.Int()))
}

func links(w *world, _ *wire.Reader, out *wire.Message) error {
	wire.List(out, w.Links(), out.Link)
	return nil
}

func (e *engine) setLink(w *world, in *wire.Reader, _ *wire.Message) error {
	if err := e.affordPart(w, &w.linked); err != nil {
		return err
	}
	return w.SetLink(in.Link())
}

func removeLink(w *world, in *wire.Reader, out *wire.Message) error {
	from, to := in.Point(), in.Point()
	out.Bool(w.RemoveLink(from, to))
	return cmp.Or(w.CheckPoint("start", from), w.CheckPoint("end", to))
}
