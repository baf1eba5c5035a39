package answer

import (
	"errors"
	"fmt"
	"image"
	"strconv"

	"github.com/waysight/waysight/grid"
)

// edited is the answer to an edit.
type edited struct{ units }

func (edited) Status() Status    { return OK }
func (edited) Summary() string   { return "Done." }
func (edited) encode(e *Encoder) { e.key("status").word(string(OK)) }

func (s *Session) edit(u units, r *Request) (Answer, error) {
	at, err := u.cell("at", r.at)
	switch {
	case r.at == nil:
		err = fmt.Errorf(`%v needs "at"`, r.Op)
	case err != nil:
	case r.Op == SetCell:
		err = s.setCell(at, r.terrain)
	default:
		err = setWall(u.m, at, r)
	}
	return edited{u}, err
}

func (s *Session) setCell(at image.Point, name string) error {
	if name == "" {
		return errors.New(`set_cell needs "terrain": a name or a character`)
	}
	t, ok := s.m.Terrain(name)
	if ok {
		return s.SetCell(at, t)
	}
	if name == "S" || name == "G" {
		return fmt.Errorf(`%s is a mark, which set_cell does not move: its terrain is "floor"`, name)
	}
	var names []string
	for _, t := range s.m.Terrains() {
		names = append(names, strconv.Quote(t.Name))
	}
	return fmt.Errorf("terrain %q is not built in, and not %s", excerpt(name), orList(names))
}

func setWall(m *grid.Map, at image.Point, r *Request) error {
	switch {
	case r.side == nil:
		return errors.New(`set_wall needs "side": north, east, south or west`)
	case r.remove && r.wall != wallOptions{}:
		return errors.New(`"remove" cannot go with height, solid, opaque or one_way`)
	case r.remove:
		return m.RemoveWall(at, *r.side)
	}
	var w grid.Wall
	return m.SetWall(at, *r.side, w.
		WithHeight(valueOr(r.wall.height, w.Height())).
		WithSolid(valueOr(r.wall.solid, w.Solid())).
		WithOpaque(valueOr(r.wall.opaque, w.Opaque())).
		WithOneWay(valueOr(r.wall.oneWay, w.OneWay())))
}

func valueOr[T any](given *T, otherwise T) T {
	if given != nil {
		return *given
	}
	return otherwise
}
