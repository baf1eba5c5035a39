package answer

import (
	"errors"
	"fmt"
	"image"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/sight"
)

// viewAnswer is a whole view, or with a target only whether that is in it.
type viewAnswer struct {
	units
	scene *sight.Scene
	query sight.Query
	view  sight.View

	target  *image.Point
	visible bool
}

func (a *viewAnswer) look(scene *sight.Scene, u units, r *Request) (err error) {
	a.units, a.scene, a.query, a.target = u, scene, sight.Query{}, nil
	if (r.facing == nil) != (r.angle == nil) {
		return errors.New("a cone needs both --facing and --angle")
	}
	if r.facing != nil {
		a.query.Cone = &sight.Cone{Facing: *r.facing, Angle: *r.angle}
	}
	if a.query.From, err = u.start(r.from); err != nil {
		return err
	}
	if a.query.Radius, err = u.radius(r.radius); err != nil {
		return err
	}
	if r.to == nil {
		return scene.Look(a.query, &a.view)
	}
	target, err := u.cell("to", r.to)
	if err != nil {
		return err
	}
	a.target = &target
	a.visible, err = scene.Sees(a.query, target)
	return err
}

func (*viewAnswer) Status() Status { return OK }

func (a *viewAnswer) encode(e *Encoder) {
	if a.target != nil {
		e.key("visible").raw(fmt.Sprint(a.visible))
		a.encodeSightLine(e)
		return
	}
	encodeSeq(e.key("cells"), a.view.All(), e.cell)
	encodeSeq(e.key("walls"), a.view.Walls(), func(w grid.PlacedWall) {
		e.raw(`{"at":`)
		e.cell(w.At)
		e.raw(`,"side":`)
		e.word(w.Side.String())
		e.raw("}")
	})
	a.encodePoints(e, "points", a.view.All())
}

func (a *viewAnswer) encodeSightLine(e *Encoder) {
	if a.world {
		e.key("distance").number(a.distance([]image.Point{a.query.From, *a.target}))
	}
}

func (a *viewAnswer) Summary() string {
	switch from := a.name(a.query.From); {
	case a.target == nil:
		return fmt.Sprintf("%s sees %s.", from, Count(a.view.Len(), "cell"))
	case a.visible:
		return fmt.Sprintf("%s sees %s.", from, a.name(*a.target))
	default:
		return fmt.Sprintf("%s does not see %s.", from, a.name(*a.target))
	}
}

func (a *viewAnswer) Scene() *render.Scene {
	s := &render.Scene{Map: a.m, Viewers: []image.Point{a.query.From}, Lit: a.view.Has}
	if a.target != nil {
		// The test needed no view, but a picture does. Sees has checked the query.
		_ = a.scene.Look(a.query, &a.view)
		s.Goals = []image.Point{*a.target}
	}
	return s
}
