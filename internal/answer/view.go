package answer

import (
	"fmt"
	"image"
	"slices"

	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/sight"
)

// ViewAnswer is a whole view, or with a Target only whether that is in it.
type ViewAnswer struct {
	Query  sight.Query
	Target *image.Point
	Traced bool // Line is that of a shot at Target
	Line   sight.Line

	units
	scene   *sight.Scene
	view    sight.View
	visible bool
}

func (a *ViewAnswer) look(scene *sight.Scene, u units, r *Request) (err error) {
	a.units, a.scene, a.Query, a.Target, a.Traced = u, scene, sight.Query{}, nil, r.trace
	if r.facing != nil {
		a.Query.Cone = &sight.Cone{Facing: r.facing.angle(u.layout()), Angle: *r.angle}
	}
	if a.Query.From, err = u.start(r); err != nil {
		return err
	}
	if a.Query.Radius, err = u.radius(r.radius, a.Query.From); err != nil {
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
	if a.visible, err = scene.Sees(a.Query, target); err != nil || !a.Traced {
		return err
	}
	return scene.Trace(a.Query.From, target, &a.Line)
}

// Status implements [Answer].
func (*ViewAnswer) Status() Status { return OK }

func (a *ViewAnswer) encode(e *Encoder) {
	if a.Target == nil {
		encodeSeq(e.key("cells"), a.view.All(), e.cell)
		encodeSeq(e.key("walls"), a.view.Walls(), e.wall)
		a.encodePoints(e, "points", a.view.All())
		return
	}
	e.key("visible").raw(fmt.Sprint(a.visible))
	if a.world {
		e.key("distance").numberOrNull(a.distance([]image.Point{a.Query.From, *a.Target}, nil))
	}
	if a.Traced {
		a.encodeLine(e)
	}
}

func (a *ViewAnswer) encodeLine(e *Encoder) {
	e.key("line").cells(a.Line.Cells())
	e.key("hit")
	if cell, ok := a.Line.HitCell(); ok {
		e.raw(`{"cell":`)
		e.cell(cell)
		e.raw("}")
	} else if wall, ok := a.Line.HitWall(); ok {
		e.raw(`{"wall":`)
		e.wall(wall)
		e.raw("}")
	} else {
		e.raw("null")
	}
	a.encodePoints(e, "points", slices.Values(a.Line.Cells()))
}

// Summary implements [Answer].
func (a *ViewAnswer) Summary() string {
	switch from := a.name(a.Query.From); {
	case a.Target == nil:
		return fmt.Sprintf("%s sees %s.", from, wording.Count(a.view.Len(), "cell"))
	case a.visible:
		return fmt.Sprintf("%s sees %s.%s", from, a.name(*a.Target), a.shot())
	default:
		return fmt.Sprintf("%s does not see %s.%s", from, a.name(*a.Target), a.shot())
	}
}

func (a *ViewAnswer) shot() string {
	if !a.Traced {
		return ""
	}
	hit := "nothing"
	if cell, ok := a.Line.HitCell(); ok {
		if hit = a.name(cell); a.Map().CheckPoint("", cell) != nil {
			hit = "the edge of its floor"
		}
	} else if wall, ok := a.Line.HitWall(); ok {
		hit = fmt.Sprintf("the wall on the %v side of %s", wall.Side, a.name(wall.At))
	}
	return fmt.Sprintf(" A shot passes %s and hits %s.", wording.Count(len(a.Line.Cells()), "cell"), hit)
}

// View returns all that the viewer sees. With a Target, the answer itself
// needed no view, so it is worked out now.
func (a *ViewAnswer) View() *sight.View {
	if a.Target != nil {
		_ = a.scene.Look(a.Query, &a.view) // Sees has checked the query
	}
	return &a.view
}
