package engine

import (
	"fmt"
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/js/go/internal/wire"
)

func neighbors(w *world, in *wire.Reader, out *wire.Message) error {
	var beside []image.Point
	from := in.Point()
	for _, p := range w.Layout().Neighbors(from) {
		if w.CheckPoint("", p) == nil {
			beside = append(beside, p)
		}
	}
	out.Points(beside)
	return w.CheckPoint("cell", from)
}

func distance(w *world, in *wire.Reader, out *wire.Message) error {
	out.Int(w.Layout().Distance(in.Point(), in.Point()))
	return nil
}

func cellAt(w *world, in *wire.Reader, out *wire.Message) error {
	x, y := in.Float(), in.Float()
	if !in.Bool() {
		p := w.CellAt(x, y)
		out.MaybePoint(p, w.CheckPoint("", p) == nil && (len(w.Floors()) == 0 || p.In(w.Floors()[0].Bounds)))
		return nil
	}
	name := in.Text()
	floor, ok := w.FloorNamed(name)
	if !ok {
		return fmt.Errorf("floor %q is %w: there is none of that name", name, grid.ErrOffMap)
	}
	out.MaybePoint(floor.CellAt(x, y))
	return nil
}

func center(w *world, in *wire.Reader, out *wire.Message) error {
	out.Floats(w.Center(in.Point()))
	return nil
}
