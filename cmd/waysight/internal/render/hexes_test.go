package render

import (
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

// walledHexes is a scene with a ring of plain walls that a path jumps out of, a ring
// of ledges, and a ring with one wall of six other kinds.
func walledHexes(l grid.Layout) *Scene {
	m := maptest.Rows(l, ".........", ".........", ".........", "..3...##.", "......#..")
	plain := grid.Wall{}
	others := []grid.Wall{plain.WithHeight(2), plain.WithSolid(true), grid.Fence, grid.Fence.WithSolid(true), grid.Curtain, grid.Fence.WithHeight(0)}
	for i, side := range l.Sides() {
		must(0, m.SetWall(image.Pt(1, 1), side, plain))
		must(0, m.SetWall(image.Pt(4, 1), side, grid.Ledge))
		must(0, m.SetWall(image.Pt(7, 1), side, others[i]))
	}
	path := []image.Point{{1, 1}}
	for _, side := range []grid.Dir{grid.SouthEast, grid.SouthEast, grid.SouthEast, grid.NorthEast} {
		path = append(path, l.Neighbor(path[len(path)-1], side))
	}
	return &Scene{Map: m, Path: path, Jumps: []int{0}, Starts: path[:1], Goals: path[4:]}
}
