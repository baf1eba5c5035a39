package engine

import (
	"github.com/waysight/waysight/js/go/internal/wire"
	"github.com/waysight/waysight/sight"
)

func (w *world) sight() *sight.Scene {
	if w.scene == nil {
		w.scene, _ = sight.New(w.Map) // which fails only for no map
	}
	return w.scene
}

func readViewer(in *wire.Reader) sight.Query {
	q := sight.Query{From: in.Point()}
	for range in.Int() {
		switch string(in.Option()) {
		case "radius":
			q.Radius = new(in.Float())
		case "cone":
			q.Cone = &sight.Cone{Facing: in.Float(), Angle: in.Float()}
		}
	}
	return q
}

func (e *engine) look(w *world, in *wire.Reader, out *wire.Message) (err error) {
	if err := e.afford(w.cells() / 16); err != nil {
		return err
	}
	if q := readViewer(in); in.Bool() {
		err = w.sight().SeenFrom(q, &e.view)
	} else {
		err = w.sight().Look(q, &e.view)
	}
	numbers := append(out.Numbers, 0)
	for p := range e.view.All() {
		numbers = append(numbers, float64(p.X), float64(p.Y))
	}
	out.Numbers, numbers[0] = numbers, float64(len(numbers)/2)
	return err
}

func (e *engine) sees(w *world, in *wire.Reader, out *wire.Message) error {
	if err := e.affordScene(w); err != nil {
		return err
	}
	seen, err := w.sight().Sees(readViewer(in), in.Point())
	out.Bool(seen)
	return err
}

func (e *engine) trace(w *world, in *wire.Reader, out *wire.Message) error {
	if err := e.affordScene(w); err != nil {
		return err
	}
	err := w.sight().Trace(in.Point(), in.Point(), &e.line)
	out.Points(e.line.Cells())
	out.MaybePoint(e.line.HitCell())
	if wall, ok := e.line.HitWall(); out.Bool(ok) {
		out.Wall(wall)
	}
	return err
}
