package grid

import (
	"fmt"
	"image"
	"slices"
)

// FloorArea is one floor of a Map that came from [JoinFloors].
type FloorArea struct {
	Name string
	// Bounds holds its cells, as points of the whole map.
	Bounds image.Rectangle

	layout Layout
	frame  *Frame
}

// Place is a cell in the terms of its floor, whose top left is 0,0.
type Place struct {
	Floor string
	At    image.Point
}

// String returns "cellar:2,1".
func (p Place) String() string { return fmt.Sprintf("%s:%d,%d", p.Floor, p.At.X, p.At.Y) }

// Floors returns the map's floors from the top of the map down, or nil.
func (m *Map) Floors() []FloorArea { return slices.Clone(m.floors) }

// FloorNamed finds one of the map's floors.
func (m *Map) FloorNamed(name string) (FloorArea, bool) {
	i, ok := m.floorByName[name]
	if !ok {
		return FloorArea{}, false
	}
	return m.floors[i], true
}

// FloorAt returns the floor that holds p, if any does.
func (m *Map) FloorAt(p image.Point) (FloorArea, bool) {
	if len(m.floors) == 0 || !m.world().Holds(p) {
		return FloorArea{}, false
	}
	return m.floors[m.world().FloorOf(p.Y)], true
}

// Place returns where p is on its floor, if it is on one.
func (m *Map) Place(p image.Point) (Place, bool) {
	f, ok := m.FloorAt(p)
	if !ok {
		return Place{}, false
	}
	return Place{f.Name, p.Sub(f.Bounds.Min)}, true
}

// Point returns the point of the whole map at a place, which is what queries take. If that
// is off its floor, or there is no such floor, the error wraps [ErrOffMap].
func (m *Map) Point(place Place) (image.Point, error) {
	f, ok := m.FloorNamed(place.Floor)
	switch size := f.Bounds.Size(); {
	case len(m.floors) == 0:
		return image.Point{}, fmt.Errorf("%.80q is %w, which has no floors", place, ErrOffMap)
	case !ok:
		return image.Point{}, fmt.Errorf("%.80q is %w, whose floors are %s", place, ErrOffMap, m.floorNames())
	case !place.At.In(image.Rectangle{Max: size}):
		return image.Point{}, fmt.Errorf("%.80q is %w (that floor is %d×%d)", place, ErrOffMap, size.X, size.Y)
	}
	return place.At.Add(f.Bounds.Min), nil
}

func (m *Map) floorNames() string {
	const most = 12
	var names []string
	for _, f := range m.floors[:min(len(m.floors), most)] {
		names = append(names, f.Name)
	}
	if len(m.floors) > most {
		return fmt.Sprintf("%.80q and %d more", names, len(m.floors)-most)
	}
	return fmt.Sprintf("%.80q", names)
}

// describe returns p as a user would write it.
func (m *Map) describe(p image.Point) string {
	if place, ok := m.Place(p); ok {
		return fmt.Sprintf("%.80q", place)
	}
	return fmt.Sprintf("%d,%d", p.X, p.Y)
}

// Frame returns the floor's own frame, as [Map.Frame] does.
func (f FloorArea) Frame() (Frame, bool) { return frameOrCells(f.frame, f.layout) }

// CellAt returns the point of the whole map whose cell holds a point of this
// floor's world. It reports false if the floor has no such cell.
func (f FloorArea) CellAt(x, y float64) (image.Point, bool) {
	frame, _ := f.Frame()
	p := frame.cellAt(f.layout, f.Bounds.Dy(), x, y).Add(f.Bounds.Min)
	return p, p.In(f.Bounds)
}

func (f FloorArea) center(p image.Point) (x, y float64) {
	frame, _ := f.Frame()
	return frame.center(f.layout, f.Bounds.Dy(), p.Sub(f.Bounds.Min))
}

func (f FloorArea) equal(other FloorArea) bool {
	return f.Name == other.Name && f.Bounds == other.Bounds && samePointee(f.frame, other.frame)
}
