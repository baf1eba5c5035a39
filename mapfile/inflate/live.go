package inflate

import (
	"errors"
	"image"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
)

// Live keeps a map inflated while its cells change. It remembers what lies
// under the inflation, in a byte a cell, so cells must be set through it and
// not on the map. Walls, links and marks are set on the map as usual.
//
// As with any edit, [Live.Set] must not overlap another use of the map.
type Live struct{ inflation }

var errNoLive = errors.New("the Live did not come from inflate.Follow")

// Follow does what [Apply] does, and returns the means to edit m from then on.
func Follow(m *grid.Map, opts Options) (*Live, error) {
	in, err := opts.inflation(m)
	if err != nil {
		return nil, err
	}
	in.ground = slices.Clone(in.ground)
	if err := in.updateAll(); err != nil {
		return nil, err
	}
	return &Live{in}, nil
}

// At returns the terrain that p would have without the inflation, or
// [grid.Rock] outside the map.
func (l *Live) At(p image.Point) grid.Terrain {
	if l == nil || l.m == nil || !p.In(l.m.Bounds()) {
		return grid.Rock
	}
	return l.m.Terrains()[l.ground[p.Y*l.m.Width()+p.X]]
}

// Set puts terrain t at p, and leaves the cells as [Apply] would have had t been
// there all along. Its time follows the square of the larger distance, whatever
// the map's size. After an error the cells are as they were.
func (l *Live) Set(p image.Point, t grid.Terrain) error {
	if l == nil || l.m == nil {
		return errNoLive
	}
	shown := l.m.TerrainIndex(p)
	if err := l.m.Set(p, t); err != nil {
		return err
	}
	cell := &l.ground[p.Y*l.m.Width()+p.X]
	was := *cell
	*cell = uint8(l.m.TerrainIndex(p))
	changed := image.Rectangle{p, p.Add(image.Pt(1, 1))}
	if isSource := l.sources(); isSource[was] != isSource[*cell] {
		changed = l.floorOf(p.Y).around(changed)
	}
	err := l.update(changed)
	if err != nil {
		*cell = was
		store.Of(l.m).SetCell(p, uint8(shown))
	}
	return err
}
