package sight

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
)

// Merge adds the cells of other to v, which from then on keeps a bit for each
// cell of the map. Unless one is empty, both must be views of the same map. A
// loaded View passes for a view of any map of its size, and takes on the other's.
func (v *View) Merge(other *View) error {
	switch {
	case v == nil:
		return errNilView
	case other == nil || other.used.Empty():
		return nil
	}
	m, size := cmp.Or(other.m, v.m), other.mapSize()
	switch {
	case v.used.Empty():
		if v.mapSize() != size {
			m = other.m
		}
	case v.mapSize() != size:
		return fmt.Errorf("cannot merge views of different maps: one is %s, and the other %s", sizeText(v.mapSize()), sizeText(size))
	case v.m != other.m && v.m != nil && other.m != nil:
		return errors.New("cannot merge views of different maps")
	}
	if err := cmp.Or(v.checkFloors(m), other.checkFloors(m)); err != nil {
		return err
	}
	v.m, v.size = m, size
	v.widen()
	v.union(other)
	return nil
}

// Attach makes v a view of m, and keeps its cells. Call it after loading v, or
// before adding to a new View. Unless v is empty, m must be of the size of the map
// that the cells came from, and have them on its floors.
func (v *View) Attach(m *grid.Map) error {
	switch {
	case v == nil:
		return errNilView
	case m == nil || m.Width() == 0:
		return errors.New("a View needs a map with cells")
	case !v.used.Empty() && v.mapSize() != m.Bounds().Max:
		return fmt.Errorf("the view is of a map of %s, and this one is %s", sizeText(v.mapSize()), sizeText(m.Bounds().Max))
	}
	if err := v.checkFloors(m); err != nil {
		return err
	}
	v.m = m
	return nil
}

// checkFloors returns an error if v, which may become a view of m, has a cell on
// none of m's floors.
func (v *View) checkFloors(m *grid.Map) error {
	if m == nil || m == v.m || store.Of(m).Floors == nil {
		return nil
	}
	for p := range v.All() {
		if err := m.CheckPoint("the view's cell", p); err != nil {
			return err
		}
	}
	return nil
}

// Add puts cells in v, which from then on keeps a bit for each cell of the map. A
// new or loaded View first needs [View.Attach]. A point off the map is a
// [*grid.PointError], and then none is added.
func (v *View) Add(cells ...image.Point) error {
	if v == nil {
		return errNilView
	}
	if v.m == nil {
		return errors.New("the View has no map to add cells of: call Attach first")
	}
	for _, p := range cells {
		if err := v.m.CheckPoint("cell", p); err != nil {
			return err
		}
	}
	v.widen()
	for _, p := range cells {
		v.cells.set(v.index(p.X, p.Y))
		v.used = v.used.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
	}
	return nil
}

func (v *View) mapSize() image.Point {
	if v.m == nil {
		return v.size
	}
	return v.m.Bounds().Max
}

// widen gives v a bit for each cell of its map.
func (v *View) widen() {
	if whole := (image.Rectangle{Max: v.mapSize()}); v.used.Empty() {
		v.reset(v.m, whole)
	} else if v.box != whole {
		small := *v
		v.cells, v.used = nil, image.Rectangle{}
		v.reset(v.m, whole)
		v.union(&small)
	}
}

// union merges a view that lies within v's box.
func (v *View) union(other *View) {
	for at, w := range other.words {
		v.cells.orWord(v.index(at.X, at.Y), w)
	}
	v.used = v.used.Union(other.used)
}

func sizeText(size image.Point) string { return fmt.Sprintf("%d×%d", size.X, size.Y) }
