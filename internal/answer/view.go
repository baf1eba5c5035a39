package answer

import (
	"fmt"
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/sight"
)

// ViewAnswer is a whole view, or with a Target only whether that is in it.
type ViewAnswer struct {
	Query  sight.Query
	Target *image.Point

	units
	scene   *sight.Scene
	view    sight.View
	visible bool
}

func (a *ViewAnswer) look(scene *sight.Scene, u units, r *Request) (err error) {
	a.units, a.scene, a.Query, a.Target = u, scene, sight.Query{}, nil
	if (r.facing == nil) != (r.angle == nil) {
		return fmt.Errorf("a cone needs both %s and %s", r.spell("facing"), r.spell("angle"))
	}
	if r.facing != nil {
		a.Query.Cone = &sight.Cone{Facing: *r.facing, Angle: *r.angle}
	}
	if a.Query.From, err = u.start(r); err != nil {
		return err
	}
	if a.Query.Radius, err = u.radius(r.radius); err != nil {
		return err
	}
	if r.to == nil {
		return scene.Look(a.Query, &a.view)
	}
	target, err := u.cell("to", r.to)
	if err != nil {
		return err
	}
	a.Target = &target
	a.visible, err = scene.Sees(a.Query, target)
	return err
}

// Status implements [Answer].
func (*ViewAnswer) Status() Status { return OK }

func (a *ViewAnswer) encode(e *Encoder) {
	if a.Target != nil {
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

func (a *ViewAnswer) encodeSightLine(e *Encoder) {
	if a.world {
		e.key("distance").number(a.distance([]image.Point{a.Query.From, *a.Target}))
	}
}

// Summary implements [Answer].
func (a *ViewAnswer) Summary() string {
	switch from := a.name(a.Query.From); {
	case a.Target == nil:
		return fmt.Sprintf("%s sees %s.", from, wording.Count(a.view.Len(), "cell"))
	case a.visible:
		return fmt.Sprintf("%s sees %s.", from, a.name(*a.Target))
	default:
		return fmt.Sprintf("%s does not see %s.", from, a.name(*a.Target))
	}
}

// View returns all that the viewer sees. With a Target, the answer itself
// needed no view, so it is worked out now.
func (a *ViewAnswer) View() *sight.View {
	if a.Target != nil {
		_ = a.scene.Look(a.Query, &a.view) // Sees has checked the query
	}
	return &a.view
}
