package tiled

import (
	"cmp"
	"strings"

	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// The orientations that are square grids.
const (
	orthogonal = "orthogonal"
	isometric  = "isometric"
	oblique    = "oblique"
)

// geometry is how a grid is drawn. The screen's origin is the corner of cell 0,0.
type geometry struct {
	orientation   string
	cell          vector // its size in pixels
	toScreen      affine // from an object's coordinates
	screenToCells affine
	foot          vector // where on the screen a tile in cell 0,0 has its bottom left
}

func newGeometry(orientation string, cell, skew vector) geometry {
	g := geometry{orientation: orientation, cell: cell, toScreen: identity, foot: vector{skew.x, cell.y}}
	cellsToScreen := affine{right: vector{cell.x, skew.y}, down: vector{skew.x, cell.y}}
	if orientation == isometric {
		cellsToScreen = affine{right: vector{cell.x / 2, cell.y / 2}, down: vector{-cell.x / 2, cell.y / 2}}
		g.toScreen = scaling(1/cell.y, 1/cell.y).then(cellsToScreen) // both of an object's axes count in tile heights
		g.foot.x = -cell.x / 2
	} else if skew != (vector{}) {
		g.toScreen = scaling(1/cell.x, 1/cell.y).then(cellsToScreen)
	}
	g.screenToCells = cellsToScreen.inverse()
	return g
}

func (r *reader) readGeometry(root *element) geometry {
	orientation, cell := strings.ToLower(cmp.Or(root.get("orientation"), orthogonal)), r.vector(root, "tilewidth", "tileheight")
	var skew vector
	switch orientation {
	case orthogonal, isometric:
	case oblique:
		skew = r.vector(root, "skewx", "skewy")
	default:
		r.fail(root, "%s maps are %w, only orthogonal, isometric and oblique ones", input.Clip(orientation), diag.ErrUnsupported)
	}
	if cell.x <= 0 || cell.y <= 0 {
		r.fail(root, "a map needs a tilewidth and a tileheight above 0")
	}
	if cell.x*cell.y == skew.x*skew.y {
		r.fail(root, "the map's cells have no area")
	}
	return newGeometry(orientation, cell, skew)
}

// anchor returns the point of the unit square that lies at a tile object's position.
func (g geometry) anchor(alignment string) vector {
	if alignment == "" || alignment == "unspecified" {
		if alignment = "bottomleft"; g.orientation == isometric {
			alignment = "bottom"
		}
	}
	along := func(start, end string) float64 {
		switch {
		case strings.Contains(alignment, start):
			return 0
		case strings.Contains(alignment, end):
			return 1
		}
		return 0.5
	}
	return vector{along("left", "right"), along("top", "bottom")}
}
