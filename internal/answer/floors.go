package answer

import (
	"fmt"
	"image"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/internal/wording"
)

// A floor is what a point is measured in: one of the map's floors or, with no
// name, the whole map.
type floor struct {
	name     string
	bounds   image.Rectangle
	frame    grid.Frame
	hasFrame bool
}

func asFloor(area grid.FloorArea) floor {
	frame, hasFrame := area.Frame()
	return floor{area.Name, area.Bounds, frame, hasFrame}
}

// prefix returns what comes before X,Y in the floor's points.
func (f floor) prefix() string {
	if f.name == "" {
		return ""
	}
	return wording.Printable(f.name) + ":"
}

func (u units) hasFloors() bool { return store.Of(u.m).Floors != nil }

// floorAt returns the floor that holds a cell, or else the whole map.
func (u units) floorAt(cell image.Point) floor {
	if area, ok := u.m.FloorAt(cell); ok {
		return asFloor(area)
	}
	frame, hasFrame := u.m.Frame()
	return floor{"", u.m.Bounds(), frame, hasFrame}
}

// floorOf returns what p's numbers count from. If it names no floor, cells are
// those of the whole map, and the world is that of the first floor.
func (u units) floorOf(p point) (floor, error) {
	f := floor{bounds: u.m.Bounds()}
	if p.floor != "" {
		area, ok := u.m.FloorNamed(p.floor)
		if !ok {
			return f, fmt.Errorf("is %w (%s)", grid.ErrOffMap, u.floorChoices())
		}
		f = asFloor(area)
	} else if u.world {
		f = u.floorAt(image.Point{})
	}
	if u.world && !f.hasFrame {
		return f, fmt.Errorf("is not in a world: the floor %q has no frame to give it pixels or metres", excerpt(f.name))
	}
	return f, nil
}

func (u units) floorChoices() string {
	if !u.hasFloors() {
		return "it has no floors"
	}
	names := map[string]bool{}
	for _, f := range u.m.Floors() {
		names[f.Name] = true
	}
	return "it has no such floor: want " + choices(names)
}

// offFloor returns the end of the error for a point or an area that misses f.
func (u units) offFloor(f floor) error {
	if u.world {
		return fmt.Errorf("is %w (the floor %q covers %s)", grid.ErrOffMap, excerpt(f.name), u.extent(f))
	}
	return fmt.Errorf("is %w (the floor %q is %d×%d)", grid.ErrOffMap, excerpt(f.name), f.bounds.Dx(), f.bounds.Dy())
}

// onFloors returns the parts of the rectangles that lie on each floor. It leaves
// those of a map with no floors as they are.
func (u units) onFloors(rectangles []image.Rectangle) []image.Rectangle {
	w := store.Of(u.m)
	if w.Floors == nil {
		return rectangles
	}
	var parts []image.Rectangle
	for _, r := range rectangles {
		parts = w.AppendParts(parts, r)
	}
	return parts
}

// encodePlaces adds "places", if the map has floors.
func (u units) encodePlaces(e *Encoder, cells []image.Point) {
	if u.hasFloors() {
		u.places(e.key("places"), cells)
	}
}

func (u units) places(e *Encoder, cells []image.Point) {
	e.array(len(cells), func(i int) { e.placeOrNull(u.m.Place(cells[i])) })
}

// HasFrame reports whether m, or any of its floors, has a frame.
func HasFrame(m *grid.Map) bool {
	_, ok := m.Frame()
	return ok || slices.ContainsFunc(m.Floors(), func(f grid.FloorArea) bool { return asFloor(f).hasFrame })
}

// CellName returns a cell as a user would write it: X,Y, or on a floor NAME:X,Y.
func CellName(m *grid.Map, cell image.Point) string {
	if place, ok := m.Place(cell); ok {
		return wording.Printable(place.String())
	}
	return fmt.Sprintf("%d,%d", cell.X, cell.Y)
}
