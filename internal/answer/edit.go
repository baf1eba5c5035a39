package answer

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/wording"
)

// edited is the answer to an edit.
type edited struct{ units }

func (edited) Status() Status    { return OK }
func (edited) Summary() string   { return "Done." }
func (edited) encode(e *Encoder) { e.key("status").word(string(OK)) }

func (s *Session) edit(u units, r *Request) error {
	switch r.Op {
	case SetCell:
		return s.setCells(u, r)
	case SetLink:
		return setLink(u, r)
	case Define:
		return s.define(r.defined)
	case SetOverlay:
		return s.overlays.edit(u, r)
	}
	return setWall(u, r)
}

func (s *Session) setCells(u units, r *Request) error {
	areas, err := editedAreas(u, r)
	if err != nil {
		return err
	}
	t, err := terrainNamed(u.m, r.terrain)
	if err != nil {
		return err
	}
	for _, area := range areas {
		for p := range lattice.Points(area) {
			if err := s.SetCell(p, t); err != nil {
				return err
			}
		}
	}
	return nil
}

// editedAreas returns the cells of a set_cell, if all are on the map. Only an area
// may have some that are on no floor, which it skips.
func editedAreas(u units, r *Request) ([]image.Rectangle, error) {
	switch {
	case r.at == nil && r.areas == nil:
		return nil, errors.New(`set_cell needs "at" or "area"`)
	case r.at != nil && r.areas != nil:
		return nil, r.refuse("at", "area")
	}
	cells, err := u.cellsOnMap("at", "cell", r.at)
	if err != nil {
		return nil, err
	}
	var areas []image.Rectangle
	for _, p := range cells {
		areas = append(areas, lattice.Square(p, 1))
	}
	for _, a := range r.areas {
		parts, err := editedArea(u, a)
		if err != nil {
			return nil, err
		}
		areas = append(areas, parts...)
	}
	return areas, nil
}

func editedArea(u units, a area) ([]image.Rectangle, error) {
	parts, err := u.rectangles(nil, "area", []area{a})
	if err != nil {
		return nil, err
	}
	for _, part := range parts {
		for _, corner := range [...]image.Point{part.Min, lastCell(part)} {
			if !corner.In(u.m.Bounds()) {
				return nil, u.m.CheckPoint("the area's corner", corner)
			}
		}
	}
	if parts = u.onFloors(parts); len(parts) == 0 {
		return nil, u.missed("area", a)
	}
	return parts, nil
}

func terrainNamed(m *grid.Map, name string) (grid.Terrain, error) {
	t, ok := m.Terrain(name)
	switch {
	case name == "":
		return t, errors.New(`set_cell needs "terrain": a name or a character`)
	case ok:
		return t, nil
	case name == "S" || name == "G":
		return t, fmt.Errorf(`%s is a mark, which set_cell does not move: its terrain is "floor"`, name)
	}
	var names []string
	for _, t := range ownTerrains(m) {
		names = append(names, strconv.Quote(t.Name))
	}
	return t, fmt.Errorf("terrain %q is not built in, and not %s", excerpt(name), wording.OneOf(names))
}

// define refuses a character that the map would replace with another unasked.
func (s *Session) define(t grid.Terrain) error {
	if t.Name == "" && t.Char == 0 {
		return errors.New(`define needs "name" or "char"`)
	}
	terrains := s.m.Terrains()
	if i := slices.IndexFunc(terrains, func(old grid.Terrain) bool { return old.Char == t.Char }); i >= 0 {
		if t.Name = cmp.Or(t.Name, terrains[i].Name); t.Name != terrains[i].Name {
			return fmt.Errorf("char %q already stands for the terrain %q", string(t.Char), excerpt(terrains[i].Name))
		}
	}
	t.Name = cmp.Or(t.Name, string(t.Char))
	if _, inRules := s.overrides[string(t.Char)]; inRules && t.Char != 0 {
		if meant, ok := s.m.Terrain(string(t.Char)); ok && meant.Name != t.Name {
			return fmt.Errorf("char %q already stands for the terrain %q in --terrain", string(t.Char), excerpt(meant.Name))
		}
	}
	for _, old := range terrains {
		if old.Name == t.Name && t.Char != 0 && t.Char != old.Char {
			return fmt.Errorf("the terrain %q has the char %q, which cannot change", excerpt(old.Name), string(old.Char))
		}
	}
	return s.Define(t)
}

func setWall(u units, r *Request) error {
	at, err := u.cell("at", r.at)
	switch {
	case r.at == nil:
		return errors.New(`set_wall needs "at"`)
	case err != nil:
		return err
	case r.side == nil:
		return errors.New(`set_wall needs "side": ` + sideNames(u.m.Layout()))
	case r.remove && r.wall != wallOptions{}:
		return errors.New(`"remove" cannot go with height, solid, opaque or one_way`)
	case r.remove:
		return u.m.RemoveWall(at, *r.side)
	}
	var w grid.Wall
	return u.m.SetWall(at, *r.side, w.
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
