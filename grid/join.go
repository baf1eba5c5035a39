package grid

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"unicode/utf8"
)

// Floorplan is a map that is to be a floor, and its name.
type Floorplan struct {
	Name string
	Map  *Map
}

// gap is the terrain between and beside floors.
var gap = Terrain{Name: "between floors", Char: '`', Cost: 1, Blocked: true, Opaque: true}

var errGap = fmt.Errorf("the terrain %.80q is the map's own: it cannot be changed, or put on a floor", gap.Name)

// JoinFloors returns one map that has a copy of each of these as a floor, one below
// another. No step or sight passes between them until links join them: the cells
// that are on no floor count as off the map, and show as the terrain "between floors".
//
// All must have one layout. Each keeps its frame, walls, links and goals, and the
// first start is the map's. A terrain whose name an earlier floor gave to another is
// renamed "cellar:water". The floors of a map that has several become "house/cellar".
func JoinFloors(floors ...Floorplan) (*Map, error) {
	m := &Map{floorByName: map[string]int{}}
	tops, size, err := m.stack(floors)
	if err != nil {
		return nil, err
	}
	kinds := make([][MaxTerrains]uint8, len(floors))
	for i, f := range floors {
		if kinds[i], err = m.mergePalette(f); err != nil {
			return nil, fmt.Errorf("floor %.80q: %w", f.Name, err)
		}
	}
	w := m.world()
	if w.Gap, err = m.add(gap, nil); err != nil {
		return nil, err
	}
	for _, f := range m.floors {
		w.Floors = append(w.Floors, f.Bounds)
	}
	cells := slices.Repeat([]uint8{w.Gap}, size.X*size.Y)
	for i, f := range floors {
		from := f.Map.world()
		for y := range from.Height {
			for x, kind := range from.Row(y) {
				if !from.IsGap(kind) {
					cells[(tops[i]+y)*size.X+x] = kinds[i][kind]
				}
			}
		}
	}
	w.Init(size.X, size.Y, cells)
	w.SetLayout(floors[0].Map.world().Layout)
	for i, f := range floors {
		if err := m.copyFixtures(f.Map, image.Pt(0, tops[i])); err != nil {
			return nil, fmt.Errorf("floor %.80q: %w", f.Name, err)
		}
	}
	m.frame = m.floors[0].frame
	return m, nil
}

// stack gives m its floors, and returns the first row of each map and the size of all.
func (m *Map) stack(floors []Floorplan) (tops []int, size image.Point, err error) {
	if len(floors) == 0 {
		return nil, size, errors.New("there are no floors to join")
	}
	for i, f := range floors {
		switch {
		case f.Name == "" || !utf8.ValidString(f.Name):
			return nil, size, fmt.Errorf("floor number %d needs a name, in UTF-8", i+1)
		case f.Map == nil || f.Map.Bounds().Empty():
			return nil, size, fmt.Errorf("floor %.80q has no map", f.Name)
		case f.Map.Layout() != floors[0].Map.Layout():
			return nil, size, fmt.Errorf("floor %.80q is %v, but %.80q is %v", f.Name, f.Map.Layout(), floors[0].Name, floors[0].Map.Layout())
		}
		top := size.Y + min(i, 1)
		if l := f.Map.Layout(); l == HexOddR || l == HexEvenR {
			top += top % 2 // so that its odd rows stay odd
		}
		tops, size = append(tops, top), image.Pt(max(size.X, f.Map.Width()), top+f.Map.Height())
		if err := CheckSize(size.X, size.Y); err != nil {
			return nil, size, fmt.Errorf("with floor %.80q, %w", f.Name, err)
		}
		for _, area := range f.areas() {
			area.Bounds = area.Bounds.Add(image.Pt(0, top))
			if err := m.addFloor(area); err != nil {
				return nil, size, err
			}
		}
	}
	return tops, size, nil
}

// areas returns the floors that f stands for.
func (f Floorplan) areas() []FloorArea {
	if len(f.Map.floors) < 2 {
		return []FloorArea{{f.Name, f.Map.Bounds(), f.Map.Layout(), f.Map.frame}}
	}
	areas := f.Map.Floors()
	for i := range areas {
		areas[i].Name = f.Name + "/" + areas[i].Name
	}
	return areas
}

func (m *Map) addFloor(f FloorArea) error {
	if _, taken := m.floorByName[f.Name]; taken {
		return fmt.Errorf("two floors are named %.80q", f.Name)
	}
	if len(m.floors) == MaxFloors {
		return fmt.Errorf("floor %.80q: the set of floors is %w: a map holds at most %d", f.Name, ErrTooLarge, MaxFloors)
	}
	m.floorByName[f.Name] = len(m.floors)
	m.floors = append(m.floors, f)
	return nil
}

// mergePalette adds the terrains of a floor, and returns the index that each has in m.
func (m *Map) mergePalette(f Floorplan) (kinds [MaxTerrains]uint8, err error) {
	isFree := func(t Terrain) bool {
		i, taken := m.byName[t.Name]
		return t.Name != gap.Name && (!taken || m.world().Kinds[i] == t.kind())
	}
	for i, t := range f.Map.terrains {
		if f.Map.world().IsGap(uint8(i)) {
			continue
		}
		for !isFree(t) {
			t.Name = f.Name + ":" + t.Name
		}
		if kinds[i], err = m.intern(t); err != nil {
			break
		}
	}
	return kinds, err
}

// copyFixtures gives m the walls, links and marks of another map, moved.
func (m *Map) copyFixtures(from *Map, by image.Point) (err error) {
	for w := range from.Walls() {
		err = cmp.Or(err, m.SetWall(w.At.Add(by), w.Side, w.Wall))
	}
	for l := range from.Links() {
		l.From, l.To = l.From.Add(by), l.To.Add(by)
		err = cmp.Or(err, m.AddLink(l))
	}
	if start, ok := from.Start(); ok && m.start == nil {
		m.start = new(start.Add(by))
	}
	for _, p := range from.goals {
		m.goals = append(m.goals, p.Add(by))
	}
	m.world().Inflated = m.world().Inflated || from.world().Inflated
	return err
}
