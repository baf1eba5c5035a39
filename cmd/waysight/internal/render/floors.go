package render

import (
	"fmt"
	"image"

	"github.com/waysight/waysight/internal/store"
)

// A panel is a rectangle of cells that is drawn in one piece: a floor under its
// name, or a map that has no floors.
type panel struct {
	name string
	area image.Rectangle
}

func (s *Scene) panels() (panels []panel) {
	for _, f := range s.Map.Floors() {
		panels = append(panels, panel{shortName(f.Name), f.Bounds})
	}
	if panels == nil {
		return []panel{{area: s.Map.Bounds()}}
	}
	return panels
}

func (s *Scene) world() *store.World { return store.Of(s.Map) }

func (s *Scene) hasFloors() bool { return s.world().Floors != nil }

// shelve puts boxes side by side, in rows that are at most width wide unless one
// box is wider. It returns their top left corners, and the size of the whole.
func shelve(sizes []image.Point, width int, gap image.Point) (corners []image.Point, whole image.Point) {
	var at image.Point
	for _, size := range sizes {
		if at.X > 0 && at.X+size.X > width {
			at = image.Pt(0, whole.Y+gap.Y)
		}
		corners = append(corners, at)
		whole = image.Pt(max(whole.X, at.X+size.X), max(whole.Y, at.Y+size.Y))
		at.X += size.X + gap.X
	}
	return corners, whole
}

// shelveLikeScreen shelves boxes to the width that best fills a screen.
func shelveLikeScreen(sizes []image.Point, gap image.Point) (corners []image.Point, whole image.Point) {
	screen := func(size image.Point) int { return max(2*size.X, 3*size.Y) }
	corners, whole = shelve(sizes, 0, gap)
	pitch := whole.X + gap.X
	for across := 2; across <= len(sizes) && 2*(across-1)*pitch < screen(whole); across++ {
		if c, w := shelve(sizes, across*pitch-gap.X, gap); screen(w) <= screen(whole) {
			corners, whole = c, w
		}
	}
	return corners, whole
}

// describe returns a cell as a user would write it.
func (s *Scene) describe(p image.Point) string {
	if place, ok := s.Map.Place(p); ok {
		place.Floor = shortName(place.Floor)
		return place.String()
	}
	return fmt.Sprintf("%d,%d", p.X, p.Y)
}
