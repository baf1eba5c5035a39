package engine

import (
	"github.com/waysight/waysight/js/go/internal/wire"
	"github.com/waysight/waysight/route"
)

func (e *engine) newOverlay(w *world, _ *wire.Reader, out *wire.Message) error {
	if err := e.afford(w.cells()); err != nil {
		return err
	}
	o, err := route.NewOverlay(w.Map)
	if err == nil {
		e.keep(o, out)
	}
	return err
}

func setExtra(o *route.Overlay, in *wire.Reader, _ *wire.Message) error {
	return o.SetExtra(in.Point(), in.Float())
}

func setAvoided(o *route.Overlay, in *wire.Reader, _ *wire.Message) error {
	return o.SetAvoided(in.Point(), in.Bool())
}

func overlaid(o *route.Overlay, in *wire.Reader, out *wire.Message) error {
	p := in.Point()
	out.Floats(o.Extra(p))
	out.Bool(o.Avoided(p))
	return nil
}

func clearOverlay(o *route.Overlay, _ *wire.Reader, _ *wire.Message) error {
	o.Clear()
	return nil
}
